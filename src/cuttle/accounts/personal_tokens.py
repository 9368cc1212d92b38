"""Tokens that a member makes for their own programs.

Each is a sign-in that never expires, so whatever signs a player out everywhere ends it too.
"""

from dataclasses import dataclass

from sqlalchemy import Connection, delete, insert, select, update

from cuttle.accounts.sign_ins import SignIn, lock_signed_in
from cuttle.accounts.tables import personal_tokens, sign_ins
from cuttle.accounts.tokens import new_token, token_hash
from cuttle.accounts.users import lock_actor
from cuttle.db.transaction import Transaction
from cuttle.errors import NotFound, Refusal

# Tells a token from what a proxy may put in the same header, and lets scanners spot a leaked one.
PREFIX = "cuttle_"
MAX_TOKENS = 20
MAX_NAME = 60
NEVER = 1e12
# A use is written down at most this often.
USE_SECONDS = 60


@dataclass(frozen=True, slots=True)
class PersonalToken:
    token_id: int
    name: str
    created_at: float
    last_used_at: float | None
    """To within a minute."""


@dataclass(frozen=True, slots=True)
class IssuedToken:
    token_id: int
    token: str
    """Shown this once. The site keeps only its hash."""


def tokens_of(conn: Connection, user_id: int) -> list[PersonalToken]:
    """Newest first."""
    own = select(personal_tokens).join(sign_ins).where(sign_ins.c.user_id == user_id)
    return [PersonalToken(*row) for row in conn.execute(own.order_by(sign_ins.c.id.desc()))]


def issue_token(tx: Transaction, current: SignIn, name: str) -> IssuedToken:
    user_id = current.user.id
    lock_signed_in(tx, current)
    if len(tokens_of(tx.conn, user_id)) >= MAX_TOKENS:
        raise Refusal("too_many.tokens", limit=MAX_TOKENS)
    token = PREFIX + new_token()
    row = {"token_hash": token_hash(token), "user_id": user_id, "expires_at": NEVER}
    token_id = tx.conn.execute(insert(sign_ins).returning(sign_ins.c.id), row).scalar_one()
    tx.conn.execute(
        insert(personal_tokens).values(sign_in_id=token_id, name=name, created_at=tx.now.wall)
    )
    tx.tell(user_id)
    return IssuedToken(token_id, token)


def revoke_token(tx: Transaction, user_id: int, token_id: int) -> None:
    lock_actor(tx, user_id)
    if all(each.token_id != token_id for each in tokens_of(tx.conn, user_id)):
        raise NotFound("token")
    tx.conn.execute(delete(sign_ins).filter_by(id=token_id))
    tx.tell(user_id)


def use_is_news(last_used_at: float | None, wall: float) -> bool:
    return last_used_at is None or last_used_at <= wall - USE_SECONDS


def note_use(tx: Transaction, token_id: int) -> None:
    tx.conn.execute(
        update(personal_tokens).filter_by(sign_in_id=token_id).values(last_used_at=tx.now.wall)
    )
