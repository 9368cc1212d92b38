"""What anyone may read about a player."""

from dataclasses import asdict, dataclass, replace

from sqlalchemy import Connection

from cuttle.accounts.blocks import has_blocked
from cuttle.accounts.users import User, user_named
from cuttle.games.accuracy import AccuracyTrend, accuracy_trend
from cuttle.games.history import (
    Filters,
    GamePage,
    Record,
    Score,
    game_page,
    records_of,
)
from cuttle.games.seats import seated_game_id
from cuttle.presence.connections import socket_count
from cuttle.presence.listing import is_listed_online
from cuttle.ratings.leaderboard import Standing, standing_of
from cuttle.ratings.ledger import RatingPoint, rating_history
from cuttle.social.friends import Friendship, friendship_between
from cuttle.social.rivalries import versus


@dataclass(frozen=True, slots=True)
class Relation:
    friendship: Friendship
    blocked: bool
    """By the viewer."""
    head_to_head: Score
    """The viewer's wins and losses against this player."""
    series: tuple[int, int]
    """The series that the viewer has won and lost against them."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Profile(Standing):
    player_id: int
    guest: bool
    bot: bool
    moderator: bool
    organiser: bool
    """True for a moderator too."""
    suspended: bool
    created_at: float
    online: bool
    """Only for their friends, if they have chosen not to be listed."""
    game_id: str | None
    """The game that they are playing against a person."""
    records: list[Record]
    history: list[RatingPoint]
    relation: Relation | None
    """Null for a signed-out viewer, and on one's own profile."""


def whole_score(conn: Connection, user_id: int) -> Score:
    """Over games of every kind."""
    records = records_of(conn, user_id)
    return Score(
        wins=sum(each.wins for each in records),
        losses=sum(each.losses for each in records),
        draws=sum(each.draws for each in records),
    )


def _relation(conn: Connection, viewer_id: int, user_id: int) -> Relation:
    record = versus(conn, viewer_id, user_id)
    return Relation(
        friendship_between(conn, viewer_id, user_id),
        has_blocked(conn, viewer_id, user_id),
        Score(*record.games),
        record.series,
    )


def profile_of(conn: Connection, username: str, viewer: User | None, wall: float) -> Profile:
    return profile_for(conn, user_named(conn, username), viewer, wall)


def profile_for(conn: Connection, user: User, viewer: User | None, wall: float) -> Profile:
    relation = _relation(conn, viewer.id, user.id) if viewer and viewer.id != user.id else None
    close = relation.friendship == "friends" if relation else viewer is not None
    return Profile(
        **asdict(standing_of(conn, user, wall)),
        player_id=user.id,
        guest=user.kind == "guest",
        bot=user.bot,
        moderator=user.moderator,
        organiser=user.organises,
        suspended=user.is_suspended(wall),
        created_at=user.created_at,
        online=socket_count(conn, user.id) > 0 and (close or is_listed_online(conn, user.id)),
        game_id=seated_game_id(conn, user.id),
        records=records_of(conn, user.id),
        history=rating_history(conn, user.id),
        relation=relation,
    )


def games_of(
    conn: Connection, username: str, filters: Filters, opponent: str | None, page: int
) -> GamePage:
    if opponent:
        filters = replace(filters, opponent_id=user_named(conn, opponent).id)
    return game_page(conn, user_named(conn, username).id, filters, page)


def accuracy_of(conn: Connection, username: str) -> AccuracyTrend:
    return accuracy_trend(conn, user_named(conn, username).id)
