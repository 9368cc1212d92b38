"""Single-use, expiring links that confirm an address or reset a password."""

from typing import Literal

from sqlalchemy import Connection, delete, select

from cuttle.accounts.tables import mailed_links
from cuttle.accounts.tokens import new_token, token_hash
from cuttle.db.schema import upsert
from cuttle.db.transaction import Transaction
from cuttle.errors import Invalid

Purpose = Literal["confirm", "reset"]

LIFETIMES: dict[Purpose, int] = {"confirm": 24 * 3600, "reset": 3600}


def issue_link(tx: Transaction, user_id: int, purpose: Purpose, email: str | None = None) -> str:
    """The path of a new link, which replaces any earlier one for the same purpose."""
    token = new_token()
    link = {
        "token_hash": token_hash(token),
        "email": email,
        "expires_at": tx.now.wall + LIFETIMES[purpose],
    }
    tx.conn.execute(
        upsert(tx.conn, mailed_links)
        .values(user_id=user_id, purpose=purpose, **link)
        .on_conflict_do_update(index_elements=["user_id", "purpose"], set_=link)
    )
    # A browser never sends the fragment, so the token stays out of every proxy's log.
    return f"/{purpose}#{token}"


def redeem_link(tx: Transaction, token: str, purpose: Purpose) -> tuple[int, str | None]:
    """Use a link up, and return its user and the address that it was to confirm."""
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


def revoke_links(tx: Transaction, user_id: int) -> None:
    tx.conn.execute(delete(mailed_links).where(mailed_links.c.user_id == user_id))


def clear_expired(tx: Transaction) -> None:
    tx.conn.execute(delete(mailed_links).where(mailed_links.c.expires_at <= tx.now.wall))
