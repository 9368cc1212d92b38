"""The ranked queue."""

from dataclasses import dataclass

from sqlalchemy import Connection, delete, func, select

from cuttle.accounts.blocks import pairs_kept_apart
from cuttle.accounts.tables import users
from cuttle.accounts.users import get_user, lock_actor
from cuttle.db.locks import lock_players
from cuttle.db.schema import upsert
from cuttle.db.transaction import Moment, Transaction
from cuttle.errors import Forbidden, Refusal
from cuttle.fairplay.cooldowns import require_no_cooldown
from cuttle.games.creation import Terms, create_game
from cuttle.games.events import GameEnded
from cuttle.games.game import Game, RatedReason, RulesId
from cuttle.games.pair_cap import capped_pairs, may_rate_pairing
from cuttle.games.seats import is_seated, require_free
from cuttle.lobby.events import SeekStarted
from cuttle.lobby.pairing import Pair, Seek, choose_pairs
from cuttle.lobby.starting import end_seeks
from cuttle.lobby.tables import last_pairings, seeks
from cuttle.presence.connections import is_online
from cuttle.ratings.glicko import Rating
from cuttle.ratings.tables import ratings
from cuttle.time_control import TimeControl

# After a no-show, the player who came counts as having waited this long already.
HEAD_START_SECONDS = 60

_STRAY = is_seated(seeks.c.user_id) | ~is_online(seeks.c.user_id)
_SEEKS = (
    select(
        seeks.c.user_id,
        func.coalesce(ratings.c.rating, Rating().rating),
        users.c.kind == "guest",
        seeks.c.rated_only,
        seeks.c.since,
        last_pairings.c.opponent_id,
    )
    .join_from(seeks, users)
    .outerjoin(ratings, ratings.c.user_id == seeks.c.user_id)
    .outerjoin(last_pairings, last_pairings.c.user_id == seeks.c.user_id)
    .where(~_STRAY)
)


@dataclass(frozen=True, slots=True)
class OwnSeek:
    rated_only: bool
    seconds: float
    """How long it has waited."""


def _put_seek(tx: Transaction, user_id: int, rated_only: bool, since: float) -> None:
    tx.conn.execute(
        upsert(tx.conn, seeks).on_conflict_do_update(
            index_elements=["user_id"], set_={"rated_only": rated_only}
        ),
        {"user_id": user_id, "rated_only": rated_only, "since": since},
    )
    tx.tell(user_id)
    tx.record(SeekStarted(user_id))


def join_queue(tx: Transaction, user_id: int, rated_only: bool) -> None:
    """Joining again changes the terms and keeps the place."""
    lock_actor(tx, user_id)
    user = get_user(tx.conn, user_id)
    if user.bot:
        raise Forbidden("no_bots.queue")
    if rated_only and user.kind == "guest":
        raise Forbidden("members_only.rated")
    require_free(tx.conn, user_id)
    require_no_cooldown(tx.conn, user_id, tx.now.wall)
    _put_seek(tx, user_id, rated_only, tx.now.site)


def leave_queue(tx: Transaction, user_id: int) -> None:
    end_seeks(tx, [user_id])


def forget_seeker(tx: Transaction, user_id: int) -> None:
    leave_queue(tx, user_id)
    tx.conn.execute(delete(last_pairings).where(last_pairings.c.user_id == user_id))


def stray_seekers(conn: Connection) -> list[int]:
    """Those whose seek crossed with a game's start, or with their last socket closing."""
    return list(conn.scalars(select(seeks.c.user_id).where(_STRAY)))


def seek_of(conn: Connection, user_id: int, now: float) -> OwnSeek | None:
    row = conn.execute(select(seeks).where(seeks.c.user_id == user_id)).first()
    return None if row is None else OwnSeek(row.rated_only, max(0.0, now - row.since))


def seeking_count(conn: Connection) -> int:
    return conn.execute(select(func.count()).select_from(seeks)).scalar_one()


def plan_pairs(conn: Connection, now: Moment, cap: int) -> list[Pair]:
    """Whoever wants only rated games is kept from those with whom they have reached the cap."""
    waiting = [Seek(*row) for row in conn.execute(_SEEKS) if cap or not row.rated_only]
    if len(waiting) < 2:
        return []
    seekers = select(seeks.c.user_id)
    kept_apart = pairs_kept_apart(conn, seekers)
    if any(seek.rated_only for seek in waiting):
        kept_apart |= capped_pairs(conn, seekers.where(seeks.c.rated_only), now.wall, cap)
    return choose_pairs(waiting, now.site, kept_apart)


def _rated_reason(tx: Transaction, pair: Pair, cap: int) -> RatedReason:
    if any(seek.guest for seek in pair):
        return "guest"
    if may_rate_pairing(tx.conn, pair[0].user_id, pair[1].user_id, tx.now.wall, cap):
        return "queue"
    if any(seek.rated_only for seek in pair):  # they reached the cap after being paired
        raise Refusal("seek_changed")
    return "pair_cap"


def start_pair(tx: Transaction, pair: Pair, rules: RulesId, clock: TimeControl, cap: int) -> Game:
    """Refuses if either seek has changed since the plan, as when another process got there."""
    ids = [seek.user_id for seek in pair]
    lock_players(tx, *ids)
    if end_seeks(tx, ids) != {seek.user_id: seek.rated_only for seek in pair}:
        raise Refusal("seek_changed")
    remember = upsert(tx.conn, last_pairings)
    tx.conn.execute(
        remember.on_conflict_do_update(
            index_elements=["user_id"],
            set_={name: remember.excluded[name] for name in ("opponent_id", "rated_only")},
        ),
        [
            {"user_id": seek.user_id, "opponent_id": other.user_id, "rated_only": seek.rated_only}
            for seek, other in (pair, pair[::-1])
        ],
    )
    return create_game(tx, ids, Terms("queue", rules, _rated_reason(tx, pair, cap), clock))


def requeue_after_no_show(tx: Transaction, ended: GameEnded) -> None:
    """Send the player who did arrive for an aborted game to the front of the queue."""
    if ended.game.policy.no_show != "requeue" or not ended.game.no_shows:
        return
    for seat, user_id in enumerate(ended.game.people):
        # A guest who was waiting may have signed in to a bot account.
        if seat not in ended.game.no_shows and not ended.game.players[seat].bot:
            rated_only = tx.conn.scalar(
                select(last_pairings.c.rated_only).filter_by(user_id=user_id)
            )
            _put_seek(tx, user_id, bool(rated_only), tx.now.site - HEAD_START_SECONDS)
