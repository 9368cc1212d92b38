"""What a signed-in player's own pages show."""

from collections.abc import Collection, Container
from dataclasses import dataclass

from sqlalchemy import Connection

from cuttle.accounts.blocks import blocked_names
from cuttle.accounts.links import unconfirmed_email
from cuttle.accounts.users import User, bots_among
from cuttle.db.transaction import Moment
from cuttle.fairplay.cooldowns import Cooldown, cooldown_of
from cuttle.fairplay.log import Notice, unread_notices
from cuttle.games.activity import has_played
from cuttle.games.archive import GameSummary, summary_of
from cuttle.games.correspondence import CorrespondenceGame, correspondence_of
from cuttle.games.game import Game
from cuttle.games.history import (
    latest_game_by_opponent,
    latest_game_with_a_person,
    open_games,
    records_of,
)
from cuttle.games.seats import unfinished_game_ids
from cuttle.games.snapshot import Waiting, waiting_of
from cuttle.lobby.challenges import Challenge, open_challenges_of
from cuttle.lobby.offers import offered_to
from cuttle.lobby.queue import OwnSeek, seek_of
from cuttle.notifications.inbox import Notification, inbox_of, unread_count
from cuttle.social.friends import Friend, friends_of, requests_waiting
from cuttle.social.rivalries import Versus, versus_each
from cuttle.tournaments.answers import TournamentEntry
from cuttle.tournaments.listings import entries_of

RECENT_OPPONENTS = 8


@dataclass(frozen=True, slots=True)
class OwnGame:
    game: GameSummary
    seat: int
    opponent_ready: bool
    """The opponent has offered the next game, and it can be started now."""
    waiting: Waiting | None
    """Until the game begins."""


@dataclass(frozen=True, slots=True)
class Me:
    username: str
    player_id: int
    guest: bool
    has_password: bool
    game_id: str | None
    """The unfinished game against a person, or else the one against the computer."""
    moderator: bool
    organiser: bool
    """True for a moderator too."""
    avatar: str | None
    bot: bool
    language: str | None
    language_chosen: bool
    """False if `language` is only what their browser last asked for."""
    game: OwnGame | None
    """The game of `game_id`."""
    series: list[OwnGame]
    """The last game of each series that is between games."""
    offer: OwnGame | None
    """The latest game, if its opponent is waiting for a rematch or another series."""
    offered_after: list[str]
    """Every finished game whose opponent has offered the next one, which can be started now."""
    seek: OwnSeek | None
    cooldown: Cooldown | None
    challenges: list[Challenge]
    """Open ones, from this player and to them."""
    has_played: bool
    """Has finished a game, against anybody."""
    friend_requests: int
    notices: list[Notice]
    correspondence: list[CorrespondenceGame]
    tournaments: list[TournamentEntry]
    """The open and running ones that this player is in, or invited to."""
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
    games: int
    """How many they have played or are playing."""
    avatar: str | None
    organiser: bool
    language: str | None
    language_chosen: bool
    bot: bool
    blocked_bots: list[str]
    """Those of `blocked` that are bot accounts."""


def _own(game: Game, user_id: int, offered: Container[str], now: Moment) -> OwnGame:
    seat = game.require_seat(user_id)
    return OwnGame(summary_of(game), seat, game.id in offered, waiting_of(game, now.site))


def _game_with_offer(conn: Connection, user_id: int, offered: Collection[str]) -> Game | None:
    game = latest_game_with_a_person(conn, user_id) if offered else None
    if game and game.id in offered and game.policy.needs_presence:
        return None if game.series.awaits_more_games else game
    return None


def me_of(conn: Connection, user: User, now: Moment) -> Me:
    games = open_games(conn, user.id, correspondence=False)
    by_slot = {game.policy.slot: game for game in games if game.status != "over"}
    current = by_slot.get("live") or by_slot.get("computer")
    unread = unread_count(conn, user.id)
    offered = offered_to(conn, user.id, now)
    with_offer = _game_with_offer(conn, user.id, offered)
    return Me(
        username=user.username,
        player_id=user.id,
        guest=user.kind == "guest",
        has_password=user.password_hash is not None,
        game_id=current.id if current else None,
        moderator=user.moderator,
        organiser=user.organises,
        avatar=user.avatar,
        language=user.language,
        language_chosen=user.language_chosen,
        bot=user.bot,
        game=_own(current, user.id, offered, now) if current else None,
        series=[_own(game, user.id, offered, now) for game in games if game.status == "over"],
        offer=_own(with_offer, user.id, offered, now) if with_offer else None,
        offered_after=sorted(offered),
        seek=seek_of(conn, user.id, now.site),
        cooldown=cooldown_of(conn, user.id, now.wall),
        challenges=open_challenges_of(conn, user.id, now.wall),
        has_played=has_played(conn, user.id),
        friend_requests=requests_waiting(conn, user.id),
        notices=unread_notices(conn, user.id),
        correspondence=correspondence_of(conn, user.id, now),
        tournaments=entries_of(conn, user.id, now),
        unread_notifications=unread,
        pressing_notifications=inbox_of(conn, user.id, only_pressing=True) if unread else [],
    )


def recent_games(conn: Connection, user_id: int, now: Moment) -> list[OwnGame]:
    """The latest game against each recent opponent."""
    offered = offered_to(conn, user_id, now)
    blocked = set(blocked_names(conn, user_id))
    return [
        _own(game, user_id, offered, now)
        for game in latest_game_by_opponent(conn, user_id, RECENT_OPPONENTS)
        if not any(each.kind == "deleted" or each.username in blocked for each in game.players)
    ]


def circle_of(conn: Connection, user_id: int, now: Moment) -> Circle:
    recent = recent_games(conn, user_id, now)
    friends = friends_of(conn, user_id, now.wall)
    others = [each.player for each in friends] + [own.game.players[1 - own.seat] for own in recent]
    return Circle(friends, recent, versus_each(conn, user_id, others))


def _game_count(conn: Connection, user_id: int) -> int:
    finished = sum(each.wins + each.losses + each.draws for each in records_of(conn, user_id))
    return finished + len(unfinished_game_ids(conn, user_id))


def account_of(conn: Connection, user: User, wall: float) -> Account:
    pending = unconfirmed_email(conn, user.id, wall)
    blocked = blocked_names(conn, user.id)
    return Account(
        user.username,
        user.created_at,
        user.email,
        pending,
        blocked,
        _game_count(conn, user.id),
        user.avatar,
        user.organiser,
        user.language,
        user.language_chosen,
        user.bot,
        bots_among(conn, blocked),
    )
