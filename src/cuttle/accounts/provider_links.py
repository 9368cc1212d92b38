"""Which account at a provider signs which member in. Only its id counts, never an address."""

from collections.abc import Iterable
from dataclasses import dataclass

from sqlalchemy import Connection, delete, select

from cuttle.accounts.provider_tables import provider_links as links
from cuttle.accounts.providers import Identity, Provider
from cuttle.accounts.sign_ins import SignIn, lock_signed_in
from cuttle.accounts.users import get_user
from cuttle.db.schema import insert_new
from cuttle.db.transaction import Transaction
from cuttle.errors import Refusal


@dataclass(frozen=True, slots=True)
class ProviderLink:
    issuer: str
    subject: str
    handle: str
    created_at: float


def links_of(conn: Connection, user_id: int) -> list[ProviderLink]:
    own = select(*links.c["issuer", "subject", "handle", "created_at"]).filter_by(user_id=user_id)
    return [ProviderLink(*row) for row in conn.execute(own.order_by(links.c.created_at))]


def linked_user_id(conn: Connection, provider: Provider, identity: Identity) -> int | None:
    query = select(links.c.user_id).filter_by(issuer=provider.issuer, subject=identity.subject)
    user_id: int | None = conn.scalar(query)
    return user_id


def link(tx: Transaction, user_id: int, provider: Provider, identity: Identity) -> None:
    row = {"issuer": provider.issuer, "subject": identity.subject, "handle": identity.handle}
    if not insert_new(tx.conn, links, user_id=user_id, created_at=tx.now.wall, **row):
        holder = linked_user_id(tx.conn, provider, identity)
        if holder != user_id:
            whose = "own" if holder is None else "other"
            raise Refusal(f"provider_linked.{whose}", provider=provider.name)
    tx.tell(user_id)


def unlink(
    tx: Transaction, current: SignIn, provider: Provider, offered: Iterable[Provider]
) -> None:
    """A link to a provider that the site no longer offers is no way in."""
    lock_signed_in(tx, current)
    user_id = current.user.id
    has_password = get_user(tx.conn, user_id).password_hash is not None
    tx.conn.execute(delete(links).filter_by(user_id=user_id, issuer=provider.issuer))
    left = {each.issuer for each in links_of(tx.conn, user_id)}
    if not has_password and left.isdisjoint(each.issuer for each in offered):
        raise Refusal("last_way_in")
    tx.tell(user_id)


def forget_provider_links(tx: Transaction, user_id: int) -> None:
    tx.conn.execute(delete(links).filter_by(user_id=user_id))
