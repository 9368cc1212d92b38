"""Offers of an unrated game: an open table, a link to send, or a challenge to one player."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import ColumnElement, Connection, delete, insert, or_, select, update

from cuttle.accounts import repeats
from cuttle.accounts.blocks import require_no_block
from cuttle.accounts.tables import users
from cuttle.accounts.users import lock_actor, user_named
from cuttle.db.locks import lock_players
from cuttle.db.schema import AnyRow, among
from cuttle.db.transaction import Transaction
from cuttle.errors import Forbidden, Invalid, NotFound, Refusal
from cuttle.games.creation import Terms, create_game
from cuttle.games.days import Days
from cuttle.games.events import GameCreated, GameEnded
from cuttle.games.game import Game, Player, RulesId
from cuttle.games.ids import new_id
from cuttle.games.players import PLAYER_COLUMNS, player_from
from cuttle.games.policy import policy_for
from cuttle.games.seats import is_seated, require_able
from cuttle.games.series import BestOf
from cuttle.games.tables import games
from cuttle.lobby.notices import Closed, tell_of_acceptance, tell_of_challenge, tell_of_closing
from cuttle.lobby.tables import challenges
from cuttle.presence.connections import is_online
from cuttle.ratings.tables import ratings
from cuttle.time_control import TimeControl

Kind = Literal["table", "link", "direct"]
ChallengeStatus = Literal["open", "used", "cancelled", "declined", "expired"]

LIFETIMES: dict[Kind, int] = {"table": 86400, "link": 86400, "direct": 3600}
CORRESPONDENCE_LIFETIME = 7 * 86400
# Long enough for the host of an open table to send its link from another app.
HOST_GRACE_SECONDS = 600
KEPT_SECONDS = 30 * 86400
HOST_SEAT = 0
MAX_OPEN = 20
TABLES_SHOWN = 30

_OPEN = challenges.c.status == "open"
_LIVE = challenges.c.days.is_(None)
_TABLE = challenges.c.kind == "table"
_CHALLENGED_BY = select(challenges.c.opponent_id).where(among(challenges.c.host_id), _OPEN, _LIVE)
_challenged = users.alias("challenged")
_CHALLENGES = (
    select(
        *challenges.c["id", "host_id", "rules", "best_of", "clock", "days", "status", "game_id"],
        challenges.c.kind.label("challenge_kind"),
        _challenged.c.username.label("opponent"),
        _challenged.c.bot.label("opponent_bot"),
        is_online(challenges.c.host_id).label("host_online"),
        (_LIVE & is_seated(challenges.c.host_id)).label("host_playing"),
        games.c.series_id,
        *PLAYER_COLUMNS,
    )
    .join_from(challenges, users, challenges.c.host_id == users.c.id)
    .outerjoin(ratings, ratings.c.user_id == users.c.id)
    .outerjoin(_challenged, challenges.c.opponent_id == _challenged.c.id)
    .outerjoin(games, challenges.c.game_id == games.c.id)
    .order_by(challenges.c.deadline.desc())
)


@dataclass(frozen=True, slots=True)
class Proposal:
    rules: RulesId
    best_of: BestOf
    clock: TimeControl | None
    opponent: str | None
    open_to_all: bool
    days: Days | None = None


@dataclass(frozen=True, slots=True)
class Challenge:
    challenge_id: str
    kind: Kind
    status: ChallengeStatus
    host: Player
    host_online: bool
    host_playing: bool
    """The host is in another game, so it cannot be accepted until that ends."""
    opponent: str | None
    opponent_bot: bool
    rules: RulesId
    best_of: BestOf
    clock: str | None
    days: Days | None
    game_id: str | None
    series_id: str | None


def _challenge(row: AnyRow, wall: float) -> Challenge:
    names = ("status", "host_online", "opponent", "rules", "best_of", "clock", "days", "game_id")
    return Challenge(
        challenge_id=row.id,
        kind=row.challenge_kind,
        series_id=row.series_id,
        host_playing=row.host_playing,
        opponent_bot=bool(row.opponent_bot),
        host=player_from(row, wall),
        **{name: getattr(row, name) for name in names},
    )


def get_challenge(conn: Connection, challenge_id: str, wall: float) -> Challenge:
    row = conn.execute(_CHALLENGES.where(challenges.c.id == challenge_id)).first()
    if row is None:
        raise NotFound("invitation")
    return _challenge(row, wall)


def _involving(user_id: int) -> ColumnElement[bool]:
    return or_(challenges.c.host_id == user_id, challenges.c.opponent_id == user_id)


def open_challenges_of(conn: Connection, user_id: int, wall: float) -> list[Challenge]:
    rows = conn.execute(_CHALLENGES.where(_OPEN, _involving(user_id)))
    return [_challenge(row, wall) for row in rows]


def open_tables(conn: Connection, wall: float) -> list[Challenge]:
    return _tables(conn, _LIVE & is_online(challenges.c.host_id), wall)


def correspondence_tables(conn: Connection, wall: float) -> list[Challenge]:
    return _tables(conn, ~_LIVE, wall)


def _tables(conn: Connection, which: ColumnElement[bool], wall: float) -> list[Challenge]:
    tables = _CHALLENGES.where(_OPEN, _TABLE, which)
    return [_challenge(row, wall) for row in conn.execute(tables.limit(TABLES_SHOWN))]


def _close(tx: Transaction, which: ColumnElement[bool], status: Closed) -> None:
    closing = update(challenges).where(_OPEN, which).values(status=status)
    _tell_of_closed(tx, tx.conn.execute(closing.returning(challenges)), status)


def _tell_of_closed(tx: Transaction, closed: Iterable[AnyRow], status: Closed) -> None:
    for row in list(closed):
        tx.tell(row.host_id, row.opponent_id)
        tell_of_closing(tx, row, status)


def create_challenge(tx: Transaction, host_id: int, proposal: Proposal) -> str:
    """A new table replaces the host's last, and so does a new challenge to the same player.

    Live offers and those by correspondence do not replace each other.
    """
    opponent = None if proposal.opponent is None else user_named(tx.conn, proposal.opponent)
    opponent_id = opponent.id if opponent else None
    lock_actor(tx, host_id, opponent_id)
    require_able(tx.conn, host_id, policy_for("challenge", days=proposal.days))
    hosted = challenges.c.host_id == host_id
    alike = hosted & (~_LIVE if proposal.days else _LIVE)
    kind: Kind = "link"
    if opponent is not None:
        kind = "direct"
        if opponent.is_suspended(tx.now.wall):
            raise Refusal("opponent_unavailable")
        if opponent_id == host_id:
            raise Invalid("yourself.challenge")
        require_no_block(tx.conn, host_id, opponent.id)
        repeats.require_may_ask(tx, "challenge", host_id, opponent)
        _close(tx, alike & (challenges.c.opponent_id == opponent_id), "cancelled")
    elif proposal.open_to_all:
        kind = "table"
        _close(tx, alike & _TABLE, "cancelled")
    if len(tx.conn.execute(select(challenges.c.id).where(_OPEN, hosted)).all()) >= MAX_OPEN:
        raise Refusal("too_many.invitations", limit=MAX_OPEN)
    challenge_id = new_id()
    row = tx.conn.execute(
        insert(challenges)
        .returning(challenges)
        .values(
            id=challenge_id,
            host_id=host_id,
            opponent_id=opponent_id,
            kind=kind,
            rules=proposal.rules,
            best_of=proposal.best_of,
            clock=proposal.clock and str(proposal.clock),
            status="open",
            deadline=tx.now.site + (CORRESPONDENCE_LIFETIME if proposal.days else LIFETIMES[kind]),
            days=proposal.days,
        )
    ).one()
    tx.tell(host_id, opponent_id)
    tell_of_challenge(tx, row)
    return challenge_id


def _lock_open(tx: Transaction, challenge_id: str, user_id: int) -> AnyRow:
    host_id = tx.conn.scalar(select(challenges.c.host_id).filter_by(id=challenge_id))
    lock_players(tx, host_id, user_id)
    query = select(challenges).where(challenges.c.id == challenge_id).with_for_update()
    row = tx.conn.execute(query).first()
    if row is None:
        raise NotFound("invitation")
    if row.status != "open":
        raise Refusal(f"challenge_{row.status}")
    return row


def accept_challenge(tx: Transaction, challenge_id: str, user_id: int) -> Game:
    row = _lock_open(tx, challenge_id, user_id)
    if user_id == row.host_id:
        raise Invalid("yourself.invitation")
    if row.opponent_id not in (None, user_id):
        raise Forbidden("not_invited")
    require_no_block(tx.conn, row.host_id, user_id)
    require_able(tx.conn, user_id, policy_for("challenge", days=row.days))
    clock = TimeControl.parse(row.clock) if row.clock else None
    terms = Terms("challenge", row.rules, "challenge", clock, row.best_of, days=row.days)
    game = create_game(tx, [row.host_id, user_id], terms)
    tx.conn.execute(
        update(challenges).filter_by(id=challenge_id).values(status="used", game_id=game.id)
    )
    repeats.note_accepted(tx, "challenge", row.host_id, user_id)
    tell_of_acceptance(tx, row, game)
    return game


_DISPLACE = (
    update(challenges)
    .where(_OPEN, _LIVE, among(challenges.c.host_id), _TABLE | among(challenges.c.opponent_id))
    .values(status="cancelled")
    .returning(challenges)
)


def close_offers_of_players(tx: Transaction, created: GameCreated) -> None:
    """A live game ends its players' live tables, and their live challenges to each other."""
    if created.game.policy.slot == "live":
        _tell_of_closed(tx, tx.conn.execute(_DISPLACE, {"ids": created.game.people}), "cancelled")


def reopen_link(tx: Transaction, ended: GameEnded) -> None:
    """A link is not spent on a game that never began, unless its host backed out."""
    game = ended.game
    if game.source == "challenge" and game.aborted and ended.by != game.user_ids[HOST_SEAT]:
        spent = update(challenges).filter_by(
            host_id=game.user_ids[HOST_SEAT], game_id=game.id, kind="link"
        )
        unexpired = spent.where(challenges.c.deadline > tx.now.site)
        tx.conn.execute(unexpired.values(status="open", game_id=None))


def cancel_challenge(tx: Transaction, challenge_id: str, user_id: int) -> None:
    """The host cancels, or the challenged player declines."""
    row = _lock_open(tx, challenge_id, user_id)
    if user_id not in (row.host_id, row.opponent_id):
        raise Forbidden("not_invited.cancel")
    status: Closed = "cancelled" if user_id == row.host_id else "declined"
    if status == "declined":
        repeats.count_repeat(tx, "challenge", row.host_id, user_id)
    _close(tx, challenges.c.id == challenge_id, status)


def cancel_challenges_of(tx: Transaction, user_id: int) -> None:
    _close(tx, _involving(user_id), "cancelled")


def cancel_challenges_between(tx: Transaction, one: int, other: int) -> None:
    _close(tx, _involving(one) & _involving(other), "cancelled")


def _keep_tables(tx: Transaction, which: ColumnElement[bool], seconds: int) -> None:
    tables = update(challenges).where(_OPEN, _TABLE, _LIVE, which)
    tx.conn.execute(tables.values(deadline=tx.now.site + seconds))


def tell_those_challenged(tx: Transaction, host_ids: Collection[int]) -> None:
    """For when these players come, go, or start or finish a game, which their challenges show."""
    tx.tell(*tx.conn.scalars(_CHALLENGED_BY, {"ids": list(host_ids)}))


def note_hosts_playing(tx: Transaction, event: GameCreated | GameEnded) -> None:
    if event.game.policy.slot == "live":
        tell_those_challenged(tx, event.game.people)


def note_hosts_gone(tx: Transaction, host_ids: Collection[int]) -> None:
    tell_those_challenged(tx, host_ids)
    _keep_tables(tx, challenges.c.host_id.in_(host_ids), HOST_GRACE_SECONDS)


def any_overdue(conn: Connection, now: float) -> bool:
    overdue = select(challenges.c.id).where(_OPEN, challenges.c.deadline <= now)
    return conn.execute(overdue.limit(1)).first() is not None


def expire_challenges(tx: Transaction) -> None:
    """A live table lasts for as long as its host is connected."""
    overdue = challenges.c.deadline <= tx.now.site
    _keep_tables(tx, overdue & is_online(challenges.c.host_id), LIFETIMES["table"])
    _close(tx, overdue, "expired")


def clear_old(tx: Transaction) -> None:
    tx.conn.execute(delete(challenges).where(challenges.c.deadline < tx.now.site - KEPT_SECONDS))
