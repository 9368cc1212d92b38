"""Time out of the queue for letting opponents down, worked out from finished games."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, select

from cuttle.db.schema import one_of
from cuttle.errors import TooSoon
from cuttle.games.finisher import Lapse
from cuttle.games.policy import LAPSE_LABELS
from cuttle.games.tables import results

GAMES_COUNTED = 12
SECONDS_COUNTED = 14 * 86400
LAPSES_FOR_WARNING = 2
FIRST_SECONDS = 600
GROWTH = 3
LONGEST_SECONDS = 3 * 86400
WARNING_SHOWN_SECONDS = 86400

_RECENT = (
    select(results.c.finished_at, results.c.lapse)
    .where(
        results.c.user_id == bindparam("user_id"),
        results.c.finished_at > bindparam("since"),
        one_of(results.c.pairing, LAPSE_LABELS),
    )
    .order_by(results.c.finished_at.desc())
    .limit(GAMES_COUNTED)
)


@dataclass(frozen=True, slots=True)
class Cooldown:
    reason: Lapse
    seconds_left: float
    """0 for a warning: the next lapse will cost time out of the queue."""


def cooldown_after(games: Sequence[tuple[float, Lapse | None]], wall: float) -> Cooldown | None:
    """`games` are the player's latest queue games, newest first: when each ended, and how."""
    lapses = [(at, lapse) for at, lapse in games[:GAMES_COUNTED] if lapse is not None]
    if len(lapses) < LAPSES_FOR_WARNING:
        return None
    latest_at, reason = lapses[0]
    beyond_warning = len(lapses) - LAPSES_FOR_WARNING
    length = beyond_warning and min(FIRST_SECONDS * GROWTH ** (beyond_warning - 1), LONGEST_SECONDS)
    if latest_at + length > wall and length:
        return Cooldown(reason, latest_at + length - wall)
    unanswered = games[0][1] is not None and wall < latest_at + length + WARNING_SHOWN_SECONDS
    return Cooldown(reason, 0.0) if unanswered else None


def cooldown_of(conn: Connection, user_id: int, wall: float) -> Cooldown | None:
    rows = conn.execute(_RECENT, {"user_id": user_id, "since": wall - SECONDS_COUNTED})
    return cooldown_after([(row.finished_at, row.lapse) for row in rows], wall)


def require_no_cooldown(conn: Connection, user_id: int, wall: float) -> None:
    cooldown = cooldown_of(conn, user_id, wall)
    if cooldown is not None and cooldown.seconds_left > 0:
        raise TooSoon(f"cooldown.{cooldown.reason}", cooldown.seconds_left)
