"""Changing and recovering the means of signing in."""

import asyncio
from contextlib import suppress

import structlog
from sqlalchemy import Connection

from cuttle.accounts import limits, links, sign_ins, users
from cuttle.accounts.mail import checked_email, email_as_stored, send_link
from cuttle.accounts.passwords import hash_new_password
from cuttle.accounts.sign_ins import SignIn
from cuttle.accounts.users import User
from cuttle.db.transaction import Transaction
from cuttle.errors import Forbidden, Refusal, TooSoon
from cuttle.runtime.background import Tasks
from cuttle.services.accounts.sign_in import SignedInUser, switch_to, verify_password
from cuttle.services.site import Site

log = structlog.get_logger()


async def require_password(site: Site, user: User, password: str, address: str) -> None:
    if not await verify_password(site, user, user.username, password, address):
        raise Forbidden("wrong_password")


def _set_password(tx: Transaction, user_id: int, password_hash: str, keep: int | None) -> None:
    users.update_user(tx, user_id, password_hash=password_hash)
    sign_ins.sign_out_everywhere(tx, user_id, keep)
    links.revoke_links(tx, user_id)


async def change_password(site: Site, current: SignIn, old: str, new: str, address: str) -> None:
    await require_password(site, current.user, old, address)
    await site.run(_set_password, current.user.id, await hash_new_password(new), current.id)


def _require_mail(site: Site) -> None:
    if not site.settings.smtp_url:
        raise Refusal("no_mail")


async def _mail_link(site: Site, user: User, email: str, purpose: links.Purpose) -> bool:
    await site.count(limits.MAILS_BY_RECIPIENT, (email, purpose))
    path = await site.run(links.issue_link, user.id, purpose, email)
    try:
        await asyncio.to_thread(send_link, site.settings, email, user.username, purpose, path)
    except OSError as error:
        # The error's own text may quote the address.
        log.error(
            "mail not sent", cause=type(error).__name__, code=getattr(error, "smtp_code", None)
        )
        return False
    return True


def _remove_email(tx: Transaction, user_id: int) -> None:
    users.update_user(tx, user_id, email=None)
    links.revoke_links(tx, user_id)


async def set_email(site: Site, user: User, typed: str | None, password: str, address: str) -> None:
    """A new address counts once its link is opened. None removes the address."""
    await require_password(site, user, password, address)
    if typed is None:
        await site.run(_remove_email, user.id)
        return
    _require_mail(site)
    email = checked_email(typed)
    await site.count(limits.LINKS_BY_ADDRESS, address)
    if not await _mail_link(site, user, email, "confirm"):
        raise Refusal("mail_failed")


def _confirm_email(tx: Transaction, token: str) -> None:
    user_id, email = links.redeem_link(tx, token, "confirm")
    users.update_user(tx, user_id, email=email)
    links.revoke_links(tx, user_id)  # a reset link may be lying in the old mailbox


async def confirm_email(site: Site, token: str, address: str) -> None:
    await site.count(limits.LINKS_BY_ADDRESS, address)
    await site.run(_confirm_email, token)


def _accounts_meant(conn: Connection, name_or_email: str) -> list[User]:
    if "@" in name_or_email:
        return users.users_with_email(conn, email_as_stored(name_or_email))
    user = users.find_for_sign_in(conn, name_or_email)
    return [user] if user else []


async def _mail_resets(site: Site, name_or_email: str) -> None:
    for user in await site.read(_accounts_meant, name_or_email):
        if user.email is not None:
            with suppress(TooSoon):
                await _mail_link(site, user, user.email, "reset")


async def request_reset(site: Site, tasks: Tasks, name_or_email: str, address: str) -> None:
    """Answers before looking, so that neither the answer nor its timing says who has an account."""
    _require_mail(site)
    await site.count(limits.LINKS_BY_ADDRESS, address)
    tasks.spawn(_mail_resets(site, name_or_email))


def _reset(
    tx: Transaction, token: str, password_hash: str, current: SignIn | None, address: str
) -> SignedInUser:
    user_id, _ = links.redeem_link(tx, token, "reset")
    user = users.lock_user(tx, user_id)
    user.require_not_suspended(tx.now.wall)
    _set_password(tx, user_id, password_hash, None)
    for limit, who in limits.guess_limits(user.username, address):
        limits.forget_requests(tx.conn, limit, who)
    return switch_to(tx, user, current)


async def reset_password(
    site: Site, token: str, password: str, current: SignIn | None, address: str
) -> SignedInUser:
    await site.count(limits.LINKS_BY_ADDRESS, address)
    return await site.run(_reset, token, await hash_new_password(password), current, address)
