"""Signing in, linking and confirming through a provider, in three steps.

`start` sends the browser away. `come_back` learns who it is, and changes no account, so that the
page can still ask for a name or about a guest's games. `finish` acts.
"""

from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

import structlog
from sqlalchemy import Connection

from cuttle.accounts import limits, oauth, provider_attempts, provider_links, sign_ins, users
from cuttle.accounts.names import checked_name
from cuttle.accounts.provider_attempts import Attempt, AttemptPurpose, attempt_key
from cuttle.accounts.provider_links import linked_user_id
from cuttle.accounts.providers import Identity, Provider, ProviderId, configured_providers
from cuttle.accounts.sign_ins import SignIn
from cuttle.accounts.users import User
from cuttle.db.transaction import Transaction
from cuttle.errors import Forbidden, Invalid, Refusal, Unauthenticated
from cuttle.games.referee import Referee
from cuttle.services.accounts.credentials import require_confirmation
from cuttle.services.accounts.guest_merge import GuestGames
from cuttle.services.accounts.sign_in import (
    SignedInUser,
    create_account,
    enter_account,
    lock_for_sign_in,
)
from cuttle.services.site import Site

log = structlog.get_logger()


@dataclass(frozen=True, slots=True)
class ProviderVerdict:
    status: Literal["known", "unknown", "declined", "failed"]
    """`known` if the provider's account is linked to a member."""
    provider_name: str
    purpose: AttemptPurpose
    next: str
    suggested_name: str | None = None


@dataclass(frozen=True, slots=True)
class OwnProvider:
    id: ProviderId
    name: str
    linked_as: str | None
    """What the provider calls the linked account, which may be nothing. Null if there is none."""


@dataclass(frozen=True, slots=True)
class OwnProviders:
    providers: list[OwnProvider]
    confirmed: bool
    """This browser has just come back from a provider, which stands in for a missing password."""


def own_providers(
    conn: Connection, current: SignIn, offered: list[Provider], wall: float
) -> OwnProviders:
    handles = {each.issuer: each.handle for each in provider_links.links_of(conn, current.user.id)}
    return OwnProviders(
        providers=[OwnProvider(each.id, each.name, handles.get(each.issuer)) for each in offered],
        confirmed=sign_ins.is_confirmed(conn, current.id, wall),
    )


async def start(
    site: Site,
    provider: Provider,
    current: SignIn | None,
    *,
    purpose: AttemptPurpose,
    next_path: str,
    password: str,
    origin: str,
    browser: str,
    address: str,
) -> str:
    """The provider's page to go to."""
    await site.count(limits.SIGN_INS_BY_ADDRESS, address)
    if purpose != "sign_in":
        if current is None:
            raise Unauthenticated("signed_out")
        if current.user.kind != "member":
            raise Forbidden("members_only")
        if purpose == "link":  # or whoever found the browser open could let themselves in for good
            await require_confirmation(site, current, password, address)
    redirect_uri = f"{origin}/login/{provider.id}"
    url, state, sent = await oauth.authorize(provider, redirect_uri, afresh=purpose != "sign_in")
    attempt = Attempt(purpose, next_path, current.id if current else None, sent)
    await site.run(provider_attempts.store_attempt, attempt_key(provider, browser, state), attempt)
    return url


def _as_name(handle: str) -> str | None:
    with suppress(Invalid):
        return checked_name(handle)
    return None


async def come_back(
    site: Site, provider: Provider, key: str, code: str | None, error: str | None, address: str
) -> ProviderVerdict:
    """Asking again, as a reloaded page does, gives the same answer."""
    await site.count(limits.SIGN_INS_BY_ADDRESS, address)
    attempt = await site.read(provider_attempts.load_attempt, key, site.wall)
    about, identity = (provider.name, attempt.purpose, attempt.next_path), attempt.identity
    if identity is None:
        if error == "access_denied":
            return ProviderVerdict("declined", *about)
        if not code:
            log.error("provider failed", provider=provider.id, cause=repr(error)[:100])
            return ProviderVerdict("failed", *about)
        try:
            identity = await oauth.identify(provider, attempt.sent, code)
        except Refusal:
            return ProviderVerdict("failed", *about)
        await site.run(provider_attempts.store_identity, key, identity)
    if await site.read(linked_user_id, provider, identity) is None:
        return ProviderVerdict("unknown", *about, _as_name(identity.handle))
    return ProviderVerdict("known", *about)


def _member_who_set_out(tx: Transaction, attempt: Attempt, current: SignIn | None) -> SignIn:
    if current is None or current.id != attempt.sign_in_id:
        raise Invalid("provider_expired")
    users.lock_actor(tx, current.user.id)
    return current


def _sign_in(
    tx: Transaction,
    referee: Referee,
    provider: Provider,
    identity: Identity,
    current: SignIn | None,
    name: str | None,
    wish: GuestGames,
) -> SignedInUser:
    user_id = linked_user_id(tx.conn, provider, identity)
    if user_id is not None:
        user = lock_for_sign_in(tx, user_id, current)
        if linked_user_id(tx.conn, provider, identity) == user_id:  # still, now that it is locked
            return enter_account(tx, referee, user, current, wish)
    if name is None:
        raise Invalid("username_needed")
    user, token = create_account(tx, name, None, current)
    provider_links.link(tx, user.id, provider, identity)
    return user, token


async def finish(
    site: Site,
    provider: Provider,
    key: str,
    current: SignIn | None,
    username: str | None,
    wish: GuestGames,
    address: str,
) -> tuple[User, str | None]:
    """Who the browser now is, and its new cookie if it needs one."""
    name = None if username is None else checked_name(username)
    await site.count(
        limits.REGISTRATIONS_BY_ADDRESS if name else limits.SIGN_INS_BY_ADDRESS, address
    )

    def act(tx: Transaction) -> tuple[User, str | None]:
        attempt, identity = provider_attempts.use_attempt(tx, key)
        if attempt.purpose == "sign_in":
            user, token = _sign_in(tx, site.referee, provider, identity, current, name, wish)
            sign_ins.confirm(tx, sign_ins.id_of(tx.conn, token))
            return user, token
        member = _member_who_set_out(tx, attempt, current)
        if attempt.purpose == "link":
            provider_links.link(tx, member.user.id, provider, identity)
        elif linked_user_id(tx.conn, provider, identity) != member.user.id:
            raise Forbidden("provider_not_yours", provider=provider.name)
        if not sign_ins.confirm(tx, member.id):  # ended meanwhile, as by a password reset
            raise Unauthenticated("signed_out")
        return member.user, None

    return await site.run(act)


async def unlink(
    site: Site, provider: Provider, current: SignIn, password: str, address: str
) -> None:
    await require_confirmation(site, current, password, address)
    offered = configured_providers(site.settings)
    await site.run(provider_links.unlink, current, provider, offered)
