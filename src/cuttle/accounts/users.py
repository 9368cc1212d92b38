"""Finding, making, renaming and retiring users."""

import math
from collections.abc import Collection
from dataclasses import dataclass, field, fields
from typing import Literal

from sqlalchemy import ColumnElement, Connection, bindparam, delete, or_, select, update
from sqlalchemy.exc import IntegrityError

from cuttle.accounts.aliases import add_alias, alias_holder, drop_alias, referenced_id
from cuttle.accounts.names import name_key, placeholder_name, plain_key, skeleton
from cuttle.accounts.tables import aliases, former_names, users
from cuttle.db.locks import lock_players
from cuttle.db.schema import among, insert_new
from cuttle.db.transaction import Transaction
from cuttle.errors import Forbidden, NotFound, Refusal, Unauthenticated

Kind = Literal["member", "guest", "deleted"]

SEARCH_RESULTS = 20
_LAST_CHARACTER = chr(0x10FFFF)


@dataclass(frozen=True, slots=True)
class User:
    """Never sent to anyone as it is: answers list their own fields."""

    id: int
    username: str
    kind: Kind
    moderator: bool
    suspended_until: float | None
    suspension_reason: str | None
    created_at: float
    password_hash: str | None = field(repr=False)
    email: str | None = field(repr=False)
    organiser: bool = False
    avatar: str | None = None
    bot: bool = False
    language: str | None = None
    language_chosen: bool = False

    @property
    def organises(self) -> bool:
        """A moderator is an organiser too."""
        return self.organiser or self.moderator

    def is_suspended(self, wall: float) -> bool:
        return self.suspended_until is not None and self.suspended_until > wall

    def require_not_suspended(self, wall: float) -> None:
        if self.suspended_until is not None and self.is_suspended(wall):
            left = math.ceil(self.suspended_until - wall)
            raise Forbidden("suspended", seconds=left, reason=self.suspension_reason or "")


USER_COLUMNS = [users.c[each.name] for each in fields(User)]

# Takes the parameter `wall`.
MAY_PLAY = (users.c.kind != "deleted") & (
    users.c.suspended_until.is_(None) | (users.c.suspended_until <= bindparam("wall"))
)

_BY_ID = select(*USER_COLUMNS).where(users.c.id == bindparam("id"))
_STILL_PLAYS = select(users.c.id).where(users.c.id == bindparam("id"), MAY_PLAY)
_BY_NAME = select(*USER_COLUMNS).where(users.c.name_key == bindparam("key"))
# Rows are locked in order, so that two transactions about the same two users cannot deadlock.
_BUMP = (
    update(users)
    .values(version=users.c.version + 1)
    .where(
        users.c.id.in_(
            select(users.c.id)
            .where(among(users.c.id))
            .order_by(users.c.id)
            .with_for_update(key_share=True)
        )
    )
)


def get_user(conn: Connection, user_id: int) -> User:
    row = conn.execute(_BY_ID, {"id": user_id}).first()
    if row is None:
        raise NotFound("player")
    return User(*row)


def lock_user(tx: Transaction, user_id: int) -> User:
    lock_players(tx, user_id)
    return get_user(tx.conn, user_id)


def lock_actor(tx: Transaction, user_id: int, other_id: int | None = None) -> None:
    """Lock whoever is acting, and whom they act on. Either may have been removed meanwhile."""
    lock_players(tx, user_id, other_id)
    if tx.conn.scalar(_STILL_PLAYS, {"id": user_id, "wall": tx.now.wall}) is None:
        raise Unauthenticated("signed_out")
    if other_id is not None and get_user(tx.conn, other_id).kind == "deleted":
        raise NotFound("player")


def find_for_sign_in(conn: Connection, typed_name: str) -> User | None:
    if user := find_user(conn, typed_name):
        return user
    former_holder = _former_holder(conn, typed_name)
    return None if former_holder is None else get_user(conn, former_holder)


def _former_holder(conn: Connection, name: str) -> int | None:
    user_id: int | None = conn.scalar(
        select(former_names.c.user_id).filter_by(name_key=name_key(name))
    )
    return user_id


def find_user(conn: Connection, typed_name: str) -> User | None:
    """By their present name alone."""
    row = conn.execute(_BY_NAME, {"key": name_key(typed_name)}).first()
    return None if row is None or row.kind == "deleted" else User(*row)


def user_named(
    conn: Connection, typed: str, *, even_deleted: bool = False, even_retired: bool = False
) -> User:
    """By name, reference or alias.

    A name that moderators took away may be a slur or somebody else's, so it leads on only where
    the caller says `even_retired`: to report, block or moderate its owner.
    """
    if (user_id := referenced_id(typed)) is None:
        row = conn.execute(_BY_NAME, {"key": name_key(typed)}).first()
    else:
        row = conn.execute(_BY_ID, {"id": user_id}).first()
    if row is None or row.kind == "deleted":
        holder = alias_holder(conn, typed) or (even_retired and _former_holder(conn, typed))
        row = conn.execute(_BY_ID, {"id": holder}).first() if holder else row
    if row is None or (row.kind == "deleted" and not even_deleted):
        raise NotFound("player")
    return User(*row)


def users_with_email(conn: Connection, email: str) -> list[User]:
    return [User(*row) for row in conn.execute(select(*USER_COLUMNS).where(users.c.email == email))]


def name_starts_with(typed: str) -> ColumnElement[bool]:
    """The accents may be left out."""
    prefixes = ((users.c.name_key, name_key(typed)), (users.c.plain_key, plain_key(typed)))
    # Not BETWEEN, in which Postgres refuses these columns' collation.
    return or_(*((key >= start) & (key < start + _LAST_CHARACTER) for key, start in prefixes))


def search_members(conn: Connection, typed: str) -> list[str]:
    query = select(users.c.username).where(name_starts_with(typed), users.c.kind == "member")
    return list(conn.scalars(query.order_by(users.c.name_key).limit(SEARCH_RESULTS)))


def bots_among(conn: Connection, names: Collection[str]) -> list[str]:
    """Those of the names that are bot accounts'."""
    named = users.c.name_key.in_([name_key(each) for each in names])
    query = select(users.c.username).where(named, users.c.bot).order_by(users.c.name_key)
    return list(conn.scalars(query)) if names else []


def _name_columns(name: str) -> dict[str, str | None]:
    key = name_key(name)
    plain = None if key.isascii() else plain_key(name)
    return {"username": name, "name_key": key, "skeleton": skeleton(name), "plain_key": plain}


def name_resembles(name: str) -> ColumnElement[bool]:
    """A skeleton alone would not do: some letters look like different ones in each case."""
    same = (users.c.name_key == name_key(name)) | (users.c.plain_key == plain_key(name))
    return same | (users.c.skeleton == skeleton(name))


def _name_taken(holder: str, name: str) -> Refusal:
    if name_key(holder) == name_key(name):
        return Refusal("username_taken")
    return Refusal("username_lookalike", name=holder)


def _require_free(conn: Connection, name: str, user_id: int | None = None) -> None:
    holder = conn.scalar(
        select(users.c.username).where(name_resembles(name), users.c.id != user_id)
    )
    if holder is not None:
        raise _name_taken(holder, name)
    if _former_holder(conn, name) not in (None, user_id):
        raise _name_taken(name, name)


def require_not_retired(conn: Connection, name: str) -> None:
    """Refuse a name that moderators took away, even to whoever had it."""
    if _former_holder(conn, name) is not None:
        raise _name_taken(name, name)


def _insert(tx: Transaction, name: str, kind: Kind, password_hash: str | None) -> bool:
    return insert_new(
        tx.conn,
        users,
        kind=kind,
        password_hash=password_hash,
        created_at=tx.now.wall,
        **_name_columns(name),
    )


def create_member(tx: Transaction, name: str, password_hash: str | None) -> User:
    _require_free(tx.conn, name)
    if not _insert(tx, name, "member", password_hash):
        raise _name_taken(name, name)
    drop_alias(tx, name)
    return user_named(tx.conn, name)


def create_guest(tx: Transaction) -> User:
    """A name that still leads to an earlier guest is not given out again."""
    name = placeholder_name("Guest", digits := 5)
    while alias_holder(tx.conn, name) or not _insert(tx, name, "guest", None):
        name = placeholder_name("Guest", digits := digits + 1)
    return user_named(tx.conn, name)


def update_user(tx: Transaction, user_id: int, **columns: object) -> None:
    lock_players(tx, user_id)
    tx.conn.execute(update(users).where(users.c.id == user_id).values(columns))
    tx.tell(user_id)


def rename(tx: Transaction, user_id: int, name: str) -> None:
    """The old name becomes an alias."""
    _require_free(tx.conn, name, user_id)
    old_name = lock_user(tx, user_id).username
    try:
        update_user(tx, user_id, **_name_columns(name))
    except IntegrityError:
        raise _name_taken(name, name) from None
    add_alias(tx, user_id, old_name)
    drop_alias(tx, name)


def retire_name(tx: Transaction, user: User) -> None:
    """Keep the name that the user had from everybody else, and stop it leading to their profile."""
    drop_alias(tx, user.username)
    insert_new(tx.conn, former_names, name_key=name_key(user.username), user_id=user.id)


def anonymise(tx: Transaction, user_id: int) -> None:
    """Keep the row, which opponents' games point to, and nothing that says whose it was."""
    rename(tx, user_id, placeholder_name("Deleted", 12))
    for names in (former_names, aliases):
        tx.conn.execute(delete(names).filter_by(user_id=user_id))
    update_user(tx, user_id, language=None, language_chosen=False)
    cleared = dict.fromkeys(("password_hash", "email", "suspended_until", "suspension_reason"))
    roles = dict.fromkeys(("moderator", "organiser", "bot"), False)
    update_user(tx, user_id, kind="deleted", avatar=None, **roles, **cleared)


def bump_versions(conn: Connection, user_ids: Collection[int]) -> None:
    if user_ids:
        conn.execute(_BUMP, {"ids": list(user_ids)})
