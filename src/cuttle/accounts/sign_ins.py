"""Server-side sign-ins, each named by a cookie or a personal token."""

from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from cuttle.accounts.tables import personal_tokens, sign_ins, users
from cuttle.accounts.tokens import new_token, token_hash
from cuttle.accounts.users import MAY_PLAY, USER_COLUMNS, User, lock_actor
from cuttle.db.transaction import Transaction
from cuttle.errors import Unauthenticated

LIFETIME = 90 * 86400
RENEW_AFTER = 86400
CONFIRMED_SECONDS = 600


@dataclass(frozen=True, slots=True)
class SignIn:
    id: int
    expires_at: float
    user: User
    by_token: bool = False
    """It is a personal token, which may only play and read."""
    token_used_at: float | None = None

    def wants_renewal(self, wall: float) -> bool:
        return self.expires_at < wall + LIFETIME - RENEW_AFTER


# For `sign_ins` joined to `users`. Takes the parameter `wall`.
IN_FORCE = (sign_ins.c.expires_at > bindparam("wall")) & MAY_PLAY

_BY_TOKEN = (
    select(sign_ins.c.id, sign_ins.c.expires_at, *USER_COLUMNS)
    .add_columns(personal_tokens.c.sign_in_id.is_not(None), personal_tokens.c.last_used_at)
    .join_from(sign_ins, users)
    .outerjoin(personal_tokens, personal_tokens.c.sign_in_id == sign_ins.c.id)
    .where(sign_ins.c.token_hash == bindparam("hash"), IN_FORCE)
)


def authenticate(conn: Connection, token: str, wall: float) -> SignIn | None:
    """Who a request or a socket is. Nobody, if the account is suspended or deleted."""
    row = conn.execute(_BY_TOKEN, {"hash": token_hash(token), "wall": wall}).first()
    return None if row is None else SignIn(row[0], row[1], User(*row[2:-2]), *row[-2:])


def lock_signed_in(tx: Transaction, current: SignIn) -> None:
    """Like `lock_actor`, and a password reset that crossed with the request wins."""
    lock_actor(tx, current.user.id)
    if tx.conn.scalar(select(sign_ins.c.id).filter_by(id=current.id)) is None:
        raise Unauthenticated("signed_out")


def sign_in(tx: Transaction, user_id: int) -> str:
    token = new_token()
    row = {"token_hash": token_hash(token), "user_id": user_id}
    tx.conn.execute(insert(sign_ins), {**row, "expires_at": tx.now.wall + LIFETIME})
    return token


def replace_token(tx: Transaction, sign_in_id: int) -> str:
    """Retire a sign-in's token. Its open sockets stay open."""
    token = new_token()
    tx.conn.execute(
        update(sign_ins).where(sign_ins.c.id == sign_in_id).values(token_hash=token_hash(token))
    )
    return token


def id_of(conn: Connection, token: str) -> int:
    query = select(sign_ins.c.id).filter_by(token_hash=token_hash(token))
    return int(conn.execute(query).scalar_one())


def confirm(tx: Transaction, sign_in_id: int) -> bool:
    """A provider has just vouched for this browser. False if its sign-in has ended."""
    until = tx.now.wall + CONFIRMED_SECONDS
    confirming = update(sign_ins).filter_by(id=sign_in_id).values(confirmed_until=until)
    return tx.conn.scalar(confirming.returning(sign_ins.c.id)) is not None


def is_confirmed(conn: Connection, sign_in_id: int, wall: float) -> bool:
    until = conn.scalar(select(sign_ins.c.confirmed_until).filter_by(id=sign_in_id))
    return until is not None and bool(until > wall)


def renew(tx: Transaction, sign_in_id: int) -> None:
    tx.conn.execute(
        update(sign_ins)
        .where(sign_ins.c.id == sign_in_id)
        .values(expires_at=tx.now.wall + LIFETIME)
    )


def sign_out(tx: Transaction, current: SignIn) -> None:
    tx.conn.execute(delete(sign_ins).where(sign_ins.c.id == current.id))
    tx.tell(current.user.id)


def sign_out_everywhere(tx: Transaction, user_id: int, keep: int | None = None) -> None:
    tx.conn.execute(delete(sign_ins).where(sign_ins.c.user_id == user_id, sign_ins.c.id != keep))
    tx.tell(user_id)


def clear_expired(tx: Transaction) -> None:
    tx.conn.execute(delete(sign_ins).where(sign_ins.c.expires_at <= tx.now.wall))
