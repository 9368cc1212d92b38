"""Single-use, expiring links that confirm an address or reset a password."""

from typing import Literal

from sqlalchemy import Connection, delete, select, update

from cuttle.accounts.tables import mailed_links
from cuttle.accounts.tokens import new_token, token_hash
from cuttle.accounts.users import lock_user
from cuttle.db.schema import upsert
from cuttle.db.transaction import Transaction
from cuttle.errors import Invalid

Purpose = Literal["confirm", "reset"]

LIFETIMES: dict[Purpose, int] = {"confirm": 24 * 3600, "reset": 3600}


def link_path(purpose: Purpose, token: str) -> str:
    # A browser never sends the fragment, so the token stays out of every proxy's log.
    return f"/{purpose}#{token}"


def issue_link(tx: Transaction, user_id: int, purpose: Purpose, email: str | None = None) -> str:
    """The path of a new link."""
    token = new_token()
    store_link(tx, user_id, purpose, token, email)
    return link_path(purpose, token)


def store_link(
    tx: Transaction,
    user_id: int,
    purpose: Purpose,
    token: str,
    email: str | None,
    sign_in_id: int | None = None,
) -> None:
    """It replaces any earlier link for the same purpose."""
    link = {
        "token_hash": token_hash(token),
        "email": email,
        "sign_in_id": sign_in_id,
        "expires_at": tx.now.wall + LIFETIMES[purpose],
    }
    tx.conn.execute(
        upsert(tx.conn, mailed_links)
        .values(user_id=user_id, purpose=purpose, **link)
        .on_conflict_do_update(index_elements=["user_id", "purpose"], set_=link)
    )


def renew_link(tx: Transaction, user_id: int, purpose: Purpose) -> tuple[str, str] | None:
    """The address and a new path for a link that is still to be mailed. None if it is revoked."""
    token = new_token()
    renewing = (
        update(mailed_links)
        .filter_by(user_id=user_id, purpose=purpose)
        .where(mailed_links.c.email.is_not(None))  # one with no address is the operator's
        .values(token_hash=token_hash(token), expires_at=tx.now.wall + LIFETIMES[purpose])
    )
    email = tx.conn.scalar(renewing.returning(mailed_links.c.email))
    return None if email is None else (email, link_path(purpose, token))


def drop_confirmation(tx: Transaction, user_id: int) -> None:
    tx.conn.execute(delete(mailed_links).filter_by(user_id=user_id, purpose="confirm"))
    tx.tell(user_id)


def link_owner(conn: Connection, token: str) -> int:
    query = select(mailed_links.c.user_id).filter_by(token_hash=token_hash(token.strip()))
    user_id: int | None = conn.scalar(query)
    if user_id is None:
        raise Invalid("link_invalid")
    return user_id


def redeem_link(tx: Transaction, token: str, purpose: Purpose) -> tuple[int, str | None]:
    """Use a link up, and return its user and the address that it was to confirm."""
    lock_user(tx, link_owner(tx.conn, token))
    link = tx.conn.execute(
        delete(mailed_links)
        .where(
            mailed_links.c.token_hash == token_hash(token.strip()),
            mailed_links.c.purpose == purpose,
            mailed_links.c.expires_at > tx.now.wall,
        )
        .returning(mailed_links.c.user_id, mailed_links.c.email)
    ).first()
    if link is None:
        raise Invalid("link_invalid")
    return link.user_id, link.email


def unconfirmed_email(conn: Connection, user_id: int, wall: float) -> str | None:
    email: str | None = conn.scalar(
        select(mailed_links.c.email).where(
            mailed_links.c.user_id == user_id,
            mailed_links.c.purpose == "confirm",
            mailed_links.c.expires_at > wall,
        )
    )
    return email


def revoke_links(tx: Transaction, user_id: int, keep: int | None = None) -> None:
    """`keep` is a sign-in, whose request to confirm an address stands."""
    revoking = delete(mailed_links).where(mailed_links.c.user_id == user_id)
    if keep is not None:
        revoking = revoking.where(mailed_links.c.sign_in_id.is_distinct_from(keep))
    tx.conn.execute(revoking)


def clear_expired(tx: Transaction) -> None:
    tx.conn.execute(delete(mailed_links).where(mailed_links.c.expires_at <= tx.now.wall))
