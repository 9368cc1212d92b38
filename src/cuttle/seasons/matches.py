"""The matches of a week, read from the games' results."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import tzinfo

from sqlalchemy import ColumnElement, Connection, select

from cuttle.db.schema import among
from cuttle.games.tables import results
from cuttle.ratings.tables import ratings
from cuttle.seasons.calendar import Week
from cuttle.seasons.scoring import Match, match_of

RATED = results.c.category == "rated"


@dataclass(frozen=True, slots=True)
class GameMatch:
    """Where a week's match stood after one of its games, from one player's side."""

    wins: int
    losses: int
    counted: bool
    """False for a game played after the match was settled."""
    this_week: bool


def _in_week(week: Week, zone: tzinfo) -> ColumnElement[bool]:
    at = results.c.finished_at
    return RATED & (at >= week.starts_at(zone)) & (at < week.ends_at(zone))


def _removed(conn: Connection, user_ids: Collection[int]) -> set[int]:
    query = select(ratings.c.user_id).where(among(ratings.c.user_id), ratings.c.removed)
    return set(conn.scalars(query, {"ids": list(user_ids)}))


def matches_of(
    conn: Connection, user_ids: Collection[int], week: Week, zone: tzinfo
) -> dict[int, dict[int, Match]]:
    """By player and then by opponent, leaving out those whom a moderator removed."""
    games = conn.execute(
        select(results.c.user_id, results.c.opponent_id, results.c.result)
        .where(among(results.c.user_id), _in_week(week, zone))
        .order_by(results.c.finished_at, results.c.id),
        {"ids": list(user_ids)},
    ).all()
    removed = _removed(conn, {*user_ids, *(game.opponent_id for game in games)})
    matches: defaultdict[int, dict[int, Match]] = defaultdict(dict)
    for user_id, opponent_id, result in games:
        if user_id not in removed and opponent_id not in removed:
            own = matches[user_id]
            own[opponent_id] = own.get(opponent_id, Match()).after(result)
    return dict(matches)


def match_after(
    conn: Connection, game_id: str, user_id: int, zone: tzinfo, wall: float
) -> GameMatch | None:
    """None unless this is a finished rated game of the user's, and it is part of a match."""
    own = results.c.user_id == user_id
    game = conn.execute(select(results).where(own, RATED, results.c.game_id == game_id)).first()
    if game is None or _removed(conn, [user_id, game.opponent_id]):
        return None
    week = Week.at(game.finished_at, zone)
    earlier = select(results.c.result).where(
        own, _in_week(week, zone), results.c.opponent_id == game.opponent_id, results.c.id < game.id
    )
    before = match_of(conn.scalars(earlier.order_by(results.c.finished_at, results.c.id)))
    wins, losses = before.after(game.result)
    return GameMatch(wins, losses, not before.settled, week == Week.at(wall, zone))
