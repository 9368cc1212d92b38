"""Players coming and going, for the listeners that `app.py` names."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Arrived:
    """A player's first socket has opened."""

    user_id: int


@dataclass(frozen=True, slots=True)
class Departed:
    """These players' last sockets have closed."""

    user_ids: list[int]
