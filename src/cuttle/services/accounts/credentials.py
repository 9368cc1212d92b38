"""What takes a password or a mailed link: changing either, and deleting the account."""

import asyncio

import structlog
from sqlalchemy import Connection

from cuttle.accounts import limits, links, sign_ins, users
from cuttle.accounts.mail import checked_email, email_as_stored, link_mail
from cuttle.accounts.passwords import hash_new_password
from cuttle.accounts.provider_links import forget_provider_links
from cuttle.accounts.sign_ins import SignIn
from cuttle.accounts.tokens import new_token
from cuttle.accounts.users import User
from cuttle.club.details import club_details
from cuttle.db.transaction import Transaction
from cuttle.errors import Forbidden, Refusal
from cuttle.games.history import lock_with_opponents
from cuttle.games.referee import Referee
from cuttle.mail import MailError, send_mail
from cuttle.notifications import outbox
from cuttle.notifications.outbox import Outgoing
from cuttle.services.accounts.account_deletion import erase_account
from cuttle.services.accounts.guest_merge import GuestGames
from cuttle.services.accounts.sign_in import (
    SignedInUser,
    enter_account,
    lock_for_sign_in,
    verify_password,
)
from cuttle.services.site import Site

log = structlog.get_logger()


async def require_confirmation(site: Site, current: SignIn, password: str, address: str) -> None:
    """By the password, or for a member with none, by having just come back from a provider."""
    user = current.user
    if user.password_hash is None:
        if not await site.read(sign_ins.is_confirmed, current.id, site.wall):
            raise Forbidden("confirmation_needed")
    elif not await verify_password(site, user, user.username, password, address):
        raise Forbidden("wrong_password")


def _require_same_password(tx: Transaction, checked: User) -> None:
    """Checking a password is slow, and a reset meanwhile must win. It locks the user."""
    if users.lock_user(tx, checked.id).password_hash != checked.password_hash:
        raise Forbidden("wrong_password")


def _set_password(tx: Transaction, user_id: int, password_hash: str, keep: int | None) -> None:
    """An address that another device asked to confirm may be an intruder's, so it goes too."""
    users.update_user(tx, user_id, password_hash=password_hash)
    sign_ins.sign_out_everywhere(tx, user_id, keep)
    links.revoke_links(tx, user_id, keep)


def _change_password(tx: Transaction, current: SignIn, password_hash: str) -> None:
    _require_same_password(tx, current.user)
    _set_password(tx, current.user.id, password_hash, current.id)


async def change_password(site: Site, current: SignIn, old: str, new: str, address: str) -> None:
    await require_confirmation(site, current, old, address)
    await site.run(_change_password, current, await hash_new_password(new))


def _delete(tx: Transaction, referee: Referee, user: User) -> None:
    lock_with_opponents(tx, user.id)
    _require_same_password(tx, user)
    erase_account(tx, referee, user.id)


async def delete_account(site: Site, current: SignIn, password: str, address: str) -> None:
    if current.user.kind != "guest":
        await require_confirmation(site, current, password, address)
    await site.run(_delete, site.referee, current.user)


def _require_mail(site: Site) -> None:
    if not site.settings.smtp_url:
        raise Refusal("no_mail")


async def _mail_confirmation(site: Site, user: User, email: str, token: str) -> bool:
    """False if the mail server said "not now", which is worth trying again."""
    settings, club = site.settings, await site.read(club_details)
    url = f"{settings.public_url}{links.link_path('confirm', token)}"
    mail = link_mail(club.name, user.username, "confirm", url)
    try:
        await asyncio.to_thread(send_mail, settings, email, *mail)
    except MailError as error:
        log.error("mail not sent", kind="confirm", cause=str(error))
        if not error.deferred:
            raise Refusal("mail_failed") from None
        return False
    return True


def _queue_link(tx: Transaction, user_id: int, purpose: links.Purpose, delay: float = 0) -> None:
    key, lifetime = f"{purpose}:{user_id}", links.LIFETIMES[purpose]
    outbox.cancel(tx, key)
    outbox.enqueue(tx, "mail", purpose, key=key, user_id=user_id, delay=delay, lifetime=lifetime)


def _remove_email(tx: Transaction, user: User) -> None:
    _require_same_password(tx, user)
    users.update_user(tx, user.id, email=None)
    links.revoke_links(tx, user.id)


def _await_confirmation(
    tx: Transaction, current: SignIn, token: str, email: str, sent: bool
) -> None:
    _require_same_password(tx, current.user)
    links.store_link(tx, current.user.id, "confirm", token, email, current.id)
    if sent:
        outbox.cancel(tx, f"confirm:{current.user.id}")
    else:
        _queue_link(tx, current.user.id, "confirm", outbox.FIRST_RETRY_SECONDS)


async def set_email(
    site: Site, current: SignIn, typed: str | None, password: str, address: str
) -> None:
    """A new address counts once its link is opened. None removes the address."""
    user = current.user
    await require_confirmation(site, current, password, address)
    if typed is None:
        await site.run(_remove_email, user)
        return
    _require_mail(site)
    email, token = checked_email(typed), new_token()
    await site.count(limits.LINKS_BY_ADDRESS, address)
    await site.count(limits.MAILS_BY_RECIPIENT, (email, "confirm"))
    # Stored only afterwards, so that a failure leaves any earlier link as it was.
    sent = await _mail_confirmation(site, user, email, token)
    await site.run(_await_confirmation, current, token, email, sent)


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


def queue_resets(tx: Transaction, job: Outgoing, *, limited: bool) -> None:
    """The job that finds whose reset was asked for."""
    for user in _accounts_meant(tx.conn, job.params["name_or_email"]):
        email = users.lock_user(tx, user.id).email
        recipient = (email, "reset")
        if email is not None and (
            not limited
            or limits.within_limit(tx.conn, limits.MAILS_BY_RECIPIENT, recipient, tx.now.wall)
        ):
            links.issue_link(tx, user.id, "reset", email)
            _queue_link(tx, user.id, "reset")


async def request_reset(site: Site, name_or_email: str, address: str) -> None:
    """Answers before looking, so that neither the answer nor its timing says who has an account."""
    _require_mail(site)
    await site.count(limits.LINKS_BY_ADDRESS, address)
    params, lifetime = {"name_or_email": name_or_email}, links.LIFETIMES["reset"]
    await site.run(outbox.enqueue, "job", "reset", params=params, lifetime=lifetime)


async def reset_password(
    site: Site, token: str, password: str, current: SignIn | None, address: str, wish: GuestGames
) -> SignedInUser:
    await site.count(limits.LINKS_BY_ADDRESS, address)
    password_hash = await hash_new_password(password)

    def reset(tx: Transaction) -> SignedInUser:
        user = lock_for_sign_in(tx, links.link_owner(tx.conn, token), current)
        links.redeem_link(tx, token, "reset")
        _set_password(tx, user.id, password_hash, None)
        forget_provider_links(tx, user.id)  # one of them may be an intruder's way back in
        for limit, who in limits.guess_limits(user.username, address):
            limits.forget_requests(tx.conn, limit, who)
        return enter_account(tx, site.referee, user, current, wish)

    return await site.run(reset)
