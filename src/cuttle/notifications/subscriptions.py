"""The browsers that have asked for pushes. Each belongs to one sign-in, and goes with it."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

from sqlalchemy import Connection, bindparam, delete, select

from cuttle.accounts.sign_ins import IN_FORCE, SignIn
from cuttle.accounts.tables import sign_ins, users
from cuttle.db.locks import lock_players
from cuttle.db.schema import insert_new
from cuttle.db.transaction import Transaction
from cuttle.errors import Unauthenticated
from cuttle.notifications.delivery_tables import push_subscriptions as subscriptions

# Past this, a player's oldest one is dropped.
MAX_SUBSCRIPTIONS = 20

# So strict that no two URL parsers can disagree over its host.
_ENDPOINT = re.compile(
    r"(https?)://([a-z0-9.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?([/?][!-~]*)?", re.IGNORECASE | re.ASCII
)
_DEFAULT_PORTS = {"https": ":443", "http": ":80"}


@dataclass(frozen=True, slots=True)
class Subscription:
    endpoint: str = field(repr=False)
    p256dh: str
    auth: str = field(repr=False)
    site_host: str


@dataclass(frozen=True, slots=True)
class PushDevice:
    service: str
    """The origin of the browser maker's push service."""
    created_at: float


_COLUMNS = subscriptions.c["endpoint", "p256dh", "auth", "site_host"]
# Locked, so that signing out cannot remove one under the message that is being queued for it.
_OF_USER = (
    select(subscriptions.c.id, subscriptions.c.endpoint)
    .where(subscriptions.c.user_id == bindparam("owner"))
    .with_for_update(read=True, key_share=True)
)


def origin_of(endpoint: str) -> str:
    """Empty if it is no plain URL."""
    match = _ENDPOINT.fullmatch(endpoint)
    if match is None:
        return ""
    scheme, host, port = (part.lower() for part in match.groups("")[:3])
    return f"{scheme}://{host}{'' if port == _DEFAULT_PORTS[scheme] else port}"


def is_allowed(endpoint: str, origins: Collection[str]) -> bool:
    """An origin may start with `*.`, for any name under a domain."""
    origin = origin_of(endpoint)
    return any(origin == each or ("*" in each and fnmatchcase(origin, each)) for each in origins)


def subscribe(tx: Transaction, current: SignIn, subscription: Subscription) -> None:
    """A subscription is known by its endpoint, and passes to whoever names it last."""
    user_id = current.user.id
    lock_players(tx, user_id)
    signed_in = select(sign_ins.c.id).filter_by(id=current.id)
    if tx.conn.scalar(signed_in.with_for_update(read=True, key_share=True)) is None:
        raise Unauthenticated("signed_out")
    row = {column.name: getattr(subscription, column.name) for column in _COLUMNS}
    row |= {"user_id": user_id, "sign_in_id": current.id}
    if tx.conn.scalar(select(subscriptions.c.id).filter_by(**row)) is not None:
        return
    tx.conn.execute(delete(subscriptions).filter_by(endpoint=subscription.endpoint))
    insert_new(tx.conn, subscriptions, **row, created_at=tx.now.wall)
    own = select(subscriptions.c.id).filter_by(user_id=user_id).order_by(subscriptions.c.id.desc())
    tx.conn.execute(
        delete(subscriptions).where(subscriptions.c.id.in_(own.offset(MAX_SUBSCRIPTIONS)))
    )


def unsubscribe(tx: Transaction, sign_in_id: int) -> None:
    tx.conn.execute(delete(subscriptions).filter_by(sign_in_id=sign_in_id))


def drop_subscription(tx: Transaction, subscription_id: int | None) -> None:
    tx.conn.execute(delete(subscriptions).filter_by(id=subscription_id))


def services_of(conn: Connection, user_id: int) -> dict[int, str]:
    """The origin of each of a player's subscriptions, by its id."""
    return {row.id: origin_of(row.endpoint) for row in conn.execute(_OF_USER, {"owner": user_id})}


def live_subscription(
    conn: Connection, subscription_id: int | None, wall: float
) -> Subscription | None:
    """None if its sign-in is no longer in force."""
    query = (
        select(*_COLUMNS)
        .join_from(subscriptions, sign_ins)
        .join(users, users.c.id == sign_ins.c.user_id)
        .where(subscriptions.c.id == subscription_id, IN_FORCE)
    )
    row = conn.execute(query, {"wall": wall}).first()
    return None if row is None else Subscription(*row)


def is_subscribed(conn: Connection, sign_in_id: int) -> bool:
    query = select(subscriptions.c.id).filter_by(sign_in_id=sign_in_id)
    return conn.scalar(query.limit(1)) is not None


def devices_of(conn: Connection, user_id: int) -> list[PushDevice]:
    rows = conn.execute(select(subscriptions).filter_by(user_id=user_id).order_by("id"))
    return [PushDevice(origin_of(row.endpoint), row.created_at) for row in rows]
