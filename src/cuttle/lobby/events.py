"""What the queue records on a transaction, for the listeners that `app.py` names."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class SeekStarted:
    user_id: int


@dataclass(frozen=True, slots=True)
class SeeksEnded:
    user_ids: list[int]
