"""The site's latest games between people, when such games are played, and who has played at all."""

from collections import Counter
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, exists, func, select

from cuttle.games.archive import GameSummary, summary_of
from cuttle.games.store import games_in_order
from cuttle.games.tables import results

# Every time zone is a whole number of these from UTC.
PERIOD_SECONDS = 900
USUAL_SECONDS = 28 * 86400
GAMES_COUNTED = 300
# So that a site where nearly all games are against the computer is not searched to its start.
RESULTS_SEARCHED = 10_000

_newest = select(func.max(results.c.id)).correlate(None).scalar_subquery()
_LATEST = (
    select(results.c.game_id, results.c.finished_at)
    .where(
        results.c.id > _newest - RESULTS_SEARCHED,
        results.c.user_id < results.c.opponent_id,  # one of the game's two rows
        results.c.result != "aborted",
    )
    .order_by(results.c.id.desc())
    .limit(bindparam("limit"))
)


@dataclass(frozen=True, slots=True)
class Period:
    """A quarter of an hour in which games between people ended."""

    starts_at: int
    games: int


def latest_results(conn: Connection, limit: int) -> list[GameSummary]:
    game_ids = list(conn.scalars(_LATEST, {"limit": limit}))
    return [summary_of(game) for game in games_in_order(conn, game_ids)]


def busy_periods(conn: Connection, wall: float) -> list[Period]:
    """Of the last four weeks, or the latest 300 games if that is less. Oldest first."""
    counts = Counter(
        int(game.finished_at // PERIOD_SECONDS) * PERIOD_SECONDS
        for game in conn.execute(_LATEST, {"limit": GAMES_COUNTED})
        if game.finished_at > wall - USUAL_SECONDS
    )
    return [Period(*each) for each in sorted(counts.items())]


def has_played(conn: Connection, user_id: int) -> bool:
    """Whether they have finished a game, against anybody."""
    played = exists().where(results.c.user_id == user_id, results.c.result != "aborted")
    return bool(conn.scalar(select(played)))
