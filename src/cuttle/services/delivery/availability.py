"""Telling those who asked that a friend has arrived, or that someone wants a ranked game.

Each waits a moment as a job, since most seeks are paired at once. It is taken back when it ends.
"""

from collections.abc import Collection

from sqlalchemy import Select, delete, exists, func, or_, select

from cuttle.accounts.limits import Limit, within_limit
from cuttle.accounts.tables import blocks, users
from cuttle.accounts.users import get_user
from cuttle.db.transaction import Transaction
from cuttle.games.seats import is_seated
from cuttle.lobby.events import SeeksEnded, SeekStarted
from cuttle.lobby.queue import seek_of
from cuttle.lobby.tables import seeks
from cuttle.notifications.choices import choices_of
from cuttle.notifications.club_news import announce
from cuttle.notifications.delivery_tables import notification_choices as choices
from cuttle.notifications.inbox import Message, notify
from cuttle.notifications.outbox import Outgoing, enqueue
from cuttle.notifications.tables import notifications
from cuttle.presence.connections import socket_count
from cuttle.presence.events import Arrived, Departed
from cuttle.social.friend_ids import select_friend_ids

DELAY_SECONDS = 3
LIFETIME_SECONDS = 60
MOST_TOLD = 50

TOLD_BY_KIND = Limit("told_by_kind", 4, 86400)
# A page that is reloaded arrives again, and a seeker may leave the queue and come back.
TOLD_OF_ONE_PLAYER = Limit("told_of_one_player", 1, 3 * 3600)
ANNOUNCED_SEEKS_BY_USER = Limit("announced_seeks_by_user", 1, 3600)
ANNOUNCED_SEEKS = Limit("announced_seeks", 4, 3600)

_HEARS_OF_SEEKS = choices.c.seeking.in_(("inbox", "push"))


def _later(tx: Transaction, kind: str, user_id: int) -> None:
    key = f"{kind}:{user_id}"
    enqueue(
        tx, "job", kind, key=key, user_id=user_id, delay=DELAY_SECONDS, lifetime=LIFETIME_SECONDS
    )


def _friends_who_asked(user_id: int) -> Select[int]:
    return select(choices.c.user_id).where(
        choices.c.user_id.in_(select_friend_ids(user_id)), choices.c.friend_online != "off"
    )


def note_arrival(tx: Transaction, arrived: Arrived) -> None:
    if tx.conn.scalar(_friends_who_asked(arrived.user_id).limit(1)) is not None:
        _later(tx, "friend_online", arrived.user_id)


def note_seek(tx: Transaction, started: SeekStarted) -> None:
    own = (choices.c.user_id == started.user_id) & choices.c.announce_seeks
    if tx.conn.scalar(select(exists().where(_HEARS_OF_SEEKS | own))):
        _later(tx, "seeking", started.user_id)


def _tell(tx: Transaction, kind: str, player_id: int, audience: Select[int]) -> None:
    conn, wall = tx.conn, tx.now.wall
    some = conn.scalars(audience.order_by(func.random()).limit(MOST_TOLD))
    for user_id in sorted(some):
        if (
            choices_of(conn, user_id).quiet_until(wall) is None
            and within_limit(conn, TOLD_OF_ONE_PLAYER, (kind, user_id, player_id), wall)
            and within_limit(conn, TOLD_BY_KIND, (kind, user_id), wall)
        ):
            notify(tx, user_id, Message(kind, f"{kind}:{player_id}", player_id=player_id))


def tell_of_arrival(tx: Transaction, job: Outgoing) -> None:
    if job.user_id is not None and socket_count(tx.conn, job.user_id):
        _tell(tx, "friend_online", job.user_id, _friends_who_asked(job.user_id))


def tell_of_seek(tx: Transaction, job: Outgoing) -> None:
    conn, seeker_id, other_id = tx.conn, job.user_id, choices.c.user_id
    if seeker_id is None or (seek := seek_of(conn, seeker_id, tx.now.site)) is None:
        return
    blocked = exists().where(
        or_(
            (blocks.c.blocker_id == seeker_id) & (blocks.c.blocked_id == other_id),
            (blocks.c.blocked_id == seeker_id) & (blocks.c.blocker_id == other_id),
        )
    )
    could_play = (
        select(other_id)
        .join(users)
        .where(
            _HEARS_OF_SEEKS,
            users.c.kind.in_(("member",) if seek.rated_only else ("member", "guest")),
            other_id.not_in(select(seeks.c.user_id)),
            ~is_seated(other_id),
            ~blocked,
        )
    )
    _tell(tx, "seeking", seeker_id, could_play)
    if (
        choices_of(conn, seeker_id).announce_seeks
        and within_limit(conn, ANNOUNCED_SEEKS_BY_USER, seeker_id, tx.now.wall)
        and within_limit(conn, ANNOUNCED_SEEKS, "site", tx.now.wall)
    ):
        announce(tx, "seeking", "/", name=get_user(conn, seeker_id).username, user_id=seeker_id)


def _take_back(tx: Transaction, kind: str, player_ids: Collection[int]) -> None:
    untrue = delete(notifications).where(
        notifications.c.player_id.in_(player_ids), notifications.c.kind == kind
    )
    tx.tell(*tx.conn.scalars(untrue.returning(notifications.c.user_id)))


def take_back_arrivals(tx: Transaction, departed: Departed) -> None:
    _take_back(tx, "friend_online", departed.user_ids)


def take_back_seeks(tx: Transaction, ended: SeeksEnded) -> None:
    _take_back(tx, "seeking", ended.user_ids)
