"""A browser's trip to a provider. It is a row, so that any process can see it home."""

from dataclasses import asdict, dataclass
from typing import Literal

from sqlalchemy import Connection, delete, insert, select, update

from cuttle.accounts.oauth import Authorization
from cuttle.accounts.provider_tables import provider_attempts as attempts
from cuttle.accounts.providers import Identity, Provider
from cuttle.accounts.tokens import token_hash
from cuttle.db.schema import AnyRow
from cuttle.db.transaction import Transaction
from cuttle.errors import Invalid

LIFETIME = 1800

AttemptPurpose = Literal["sign_in", "link", "confirm"]


@dataclass(frozen=True, slots=True)
class Attempt:
    purpose: AttemptPurpose
    next_path: str
    sign_in_id: int | None
    sent: Authorization
    identity: Identity | None = None


def attempt_key(provider: Provider, browser: str, state: str) -> str:
    """A state counts only from its provider, and in the browser whose cookie is `browser`."""
    return token_hash(repr((provider.issuer, browser, state)))


def store_attempt(tx: Transaction, key: str, attempt: Attempt) -> None:
    tx.conn.execute(
        insert(attempts).values(
            key_hash=key,
            purpose=attempt.purpose,
            next_path=attempt.next_path,
            sign_in_id=attempt.sign_in_id,
            expires_at=tx.now.wall + LIFETIME,
            **asdict(attempt.sent),
        )
    )


def _attempt(row: AnyRow | None, wall: float) -> Attempt:
    if row is None or row.expires_at <= wall:
        raise Invalid("provider_expired")
    sent = Authorization(row.redirect_uri, row.code_verifier, row.nonce)
    identity = None if row.subject is None else Identity(row.subject, row.handle)
    return Attempt(row.purpose, row.next_path, row.sign_in_id, sent, identity)


def load_attempt(conn: Connection, key: str, wall: float) -> Attempt:
    return _attempt(conn.execute(select(attempts).filter_by(key_hash=key)).first(), wall)


def store_identity(tx: Transaction, key: str, identity: Identity) -> None:
    tx.conn.execute(update(attempts).filter_by(key_hash=key).values(asdict(identity)))


def use_attempt(tx: Transaction, key: str) -> tuple[Attempt, Identity]:
    """It works once. A refusal later in the step rolls this back, to be tried again."""
    row = tx.conn.execute(delete(attempts).filter_by(key_hash=key).returning(attempts)).first()
    attempt = _attempt(row, tx.now.wall)
    if attempt.identity is None:
        raise Invalid("provider_expired")
    return attempt, attempt.identity


def clear_expired(tx: Transaction) -> None:
    tx.conn.execute(delete(attempts).where(attempts.c.expires_at <= tx.now.wall))
