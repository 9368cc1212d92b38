"""What the home page shows to someone who has played."""

from dataclasses import dataclass

from sqlalchemy import Connection

from cuttle.accounts.users import User
from cuttle.games.history import Score, records_of
from cuttle.ratings.leaderboard import NextPlace, Standing, next_place, standing_of
from cuttle.ratings.ledger import rating_history

TREND_POINTS = 20


@dataclass(frozen=True, slots=True)
class Home:
    standing: Standing
    next_place: NextPlace | None
    trend: list[float]
    """The rating after each of its latest changes, oldest first."""
    unrated_score: Score | None
    """Of all their games, until one of those is rated."""


def _whole_score(conn: Connection, user_id: int) -> Score:
    records = records_of(conn, user_id)
    return Score(
        wins=sum(each.wins for each in records),
        losses=sum(each.losses for each in records),
        draws=sum(each.draws for each in records),
    )


def home_of(conn: Connection, user: User, wall: float) -> Home:
    standing = standing_of(conn, user, wall)
    return Home(
        standing=standing,
        next_place=next_place(conn, user.id, wall) if standing.rank else None,
        trend=[point.rating for point in rating_history(conn, user.id, TREND_POINTS)],
        unrated_score=None if standing.rated_games else _whole_score(conn, user.id),
    )
