"""What a signed-in player's own pages show."""

from dataclasses import dataclass

from sqlalchemy import Connection

from cuttle.accounts.blocks import blocked_names
from cuttle.accounts.links import unconfirmed_email
from cuttle.accounts.users import User
from cuttle.db.transaction import Moment
from cuttle.fairplay.cooldowns import Cooldown, cooldown_of
from cuttle.fairplay.log import Notice, unread_notices
from cuttle.games.activity import has_played
from cuttle.games.archive import GameSummary, summary_of
from cuttle.games.correspondence import CorrespondenceGame, correspondence_of
from cuttle.games.game import Game
from cuttle.games.history import latest_game_by_opponent, open_games
from cuttle.lobby.challenges import Challenge, open_challenges_of
from cuttle.lobby.queue import OwnSeek, seek_of
from cuttle.lobby.rematches import game_with_offer
from cuttle.notifications.inbox import Notification, inbox_of, unread_count
from cuttle.social.friends import Friend, friends_of, requests_waiting
from cuttle.social.rivalries import Versus, versus_each

RECENT_OPPONENTS = 8


@dataclass(frozen=True, slots=True)
class OwnGame:
    game: GameSummary
    seat: int
    opponent_ready: bool
    """The opponent has offered the next game."""


@dataclass(frozen=True, slots=True)
class Me:
    username: str
    guest: bool
    game_id: str | None
    """The unfinished game against a person, or else the one against the computer."""
    moderator: bool
    organiser: bool
    """True for a moderator too."""
    avatar: str | None
    game: OwnGame | None
    """The game of `game_id`."""
    series: list[OwnGame]
    """The last game of each series that is between games."""
    offer: OwnGame | None
    """The latest game, if its opponent is waiting for a rematch or another series."""
    seek: OwnSeek | None
    cooldown: Cooldown | None
    challenges: list[Challenge]
    """Open ones, from this player and to them."""
    has_played: bool
    """Has finished a game, against anybody."""
    friend_requests: int
    notices: list[Notice]
    correspondence: list[CorrespondenceGame]
    unread_notifications: int
    pressing_notifications: list[Notification]
    """Those that are important and unread."""


@dataclass(frozen=True, slots=True)
class Circle:
    friends: list[Friend]
    recent: list[OwnGame]
    """The latest game against each recent opponent."""
    records: dict[str, Versus]
    """My record against each of those whom I have played, by username."""


@dataclass(frozen=True, slots=True)
class Account:
    username: str
    created_at: float
    email: str | None
    unconfirmed_email: str | None
    blocked: list[str]
    avatar: str | None
    organiser: bool


def _own(game: Game, user_id: int) -> OwnGame:
    seat = game.require_seat(user_id)
    return OwnGame(summary_of(game), seat, game.offered_by(1 - seat))


def me_of(conn: Connection, user: User, now: Moment) -> Me:
    games = open_games(conn, user.id)
    by_slot = {game.policy.slot: game for game in games if game.status != "over"}
    current = by_slot.get("live") or by_slot.get("computer")
    unread = unread_count(conn, user.id)
    offered = game_with_offer(conn, user.id, now.wall)
    return Me(
        username=user.username,
        guest=user.kind == "guest",
        game_id=current.id if current else None,
        moderator=user.moderator,
        organiser=user.organises,
        avatar=user.avatar,
        game=_own(current, user.id) if current else None,
        series=[_own(game, user.id) for game in games if game.status == "over"],
        offer=_own(offered, user.id) if offered and not offered.series.awaits_more_games else None,
        seek=seek_of(conn, user.id, now.site),
        cooldown=cooldown_of(conn, user.id, now.wall),
        challenges=open_challenges_of(conn, user.id, now.wall),
        has_played=has_played(conn, user.id),
        friend_requests=requests_waiting(conn, user.id),
        notices=unread_notices(conn, user.id),
        correspondence=correspondence_of(conn, user.id, now),
        unread_notifications=unread,
        pressing_notifications=inbox_of(conn, user.id, only_pressing=True) if unread else [],
    )


def circle_of(conn: Connection, user_id: int, wall: float) -> Circle:
    blocked = set(blocked_names(conn, user_id))
    recent = [
        _own(game, user_id)
        for game in latest_game_by_opponent(conn, user_id, RECENT_OPPONENTS)
        if not any(each.kind == "deleted" or each.username in blocked for each in game.players)
    ]
    friends = friends_of(conn, user_id, wall)
    others = [each.player for each in friends] + [own.game.players[1 - own.seat] for own in recent]
    return Circle(friends, recent, versus_each(conn, user_id, [each.username for each in others]))


def account_of(conn: Connection, user: User, wall: float) -> Account:
    pending = unconfirmed_email(conn, user.id, wall)
    return Account(
        user.username,
        user.created_at,
        user.email,
        pending,
        blocked_names(conn, user.id),
        user.avatar,
        user.organiser,
    )
