"""What the home page shows to someone who has played."""

from dataclasses import dataclass

from sqlalchemy import Connection

from cuttle.accounts.users import User
from cuttle.db.transaction import Moment
from cuttle.games.history import Score
from cuttle.ratings.glicko import Rating
from cuttle.ratings.leaderboard import NextPlace, Standing, next_place, standing_of
from cuttle.ratings.ledger import rating_history
from cuttle.services.accounts.me import OwnGame, recent_games
from cuttle.services.social.profiles import whole_score
from cuttle.social.rivalries import Versus, versus_each

TREND_POINTS = 20


@dataclass(frozen=True, slots=True)
class Home:
    standing: Standing
    next_place: NextPlace | None
    trend: list[float]
    """The rating's latest values, oldest first."""
    unrated_score: Score | None
    """Of all their games, until one of those is rated."""


@dataclass(frozen=True, slots=True)
class Opponents:
    recent: list[OwnGame]
    """The latest game against each."""
    records: dict[str, Versus]
    """By username."""


def home_of(conn: Connection, user: User, wall: float) -> Home:
    standing = standing_of(conn, user, wall)
    history = rating_history(conn, user.id, TREND_POINTS)
    start = [Rating().rating] if 0 < len(history) < TREND_POINTS else []
    return Home(
        standing=standing,
        next_place=next_place(conn, user.id, wall) if standing.rank else None,
        trend=[*start, *(point.rating for point in history)],
        unrated_score=None if standing.rated_games else whole_score(conn, user.id),
    )


def opponents_of(conn: Connection, user_id: int, now: Moment) -> Opponents:
    recent = recent_games(conn, user_id, now)
    players = [own.game.players[1 - own.seat] for own in recent]
    return Opponents(recent, versus_each(conn, user_id, players))
