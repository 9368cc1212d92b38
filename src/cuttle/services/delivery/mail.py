"""Mail from the outbox: links, the digest and the reminder."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field

from sqlalchemy import select, update

from cuttle.accounts import links
from cuttle.accounts.mail import link_mail
from cuttle.accounts.users import User, get_user
from cuttle.club.details import club_details
from cuttle.db.transaction import Transaction
from cuttle.i18n import in_language, text
from cuttle.mail import MailError, send_mail
from cuttle.notifications.choices import choices_of
from cuttle.notifications.delivery_tables import notification_choices
from cuttle.notifications.outbox import Outgoing, SendError
from cuttle.notifications.routing import DAY, REMINDER, ROUTES, Told, queue_mail, unread_since
from cuttle.services.delivery.sender import Channel, NotYet
from cuttle.settings import Settings

UNSUBSCRIBE_PATH = "/api/notifications/unsubscribe"
MOST_ITEMS = 100


@dataclass(frozen=True, slots=True, repr=False)
class Mail:
    to: str
    subject: str
    text: str
    headers: Mapping[str, str] = field(default_factory=dict)
    up_to: int | None = None
    """The newest notification that it tells of."""


def _untold(tx: Transaction, user_id: int, kind: str) -> list[Told]:
    """What the next digest, or the next reminder, would list."""
    choices = choices_of(tx.conn, user_id)
    mailed = {each for each, route in ROUTES.items() if choices.way(route.category) == "mail"}
    kinds = mailed & {REMINDER} if kind == "reminder" else mailed - {REMINDER}
    last_id = select(notification_choices.c[f"{kind}_up_to"]).filter_by(user_id=user_id)
    return unread_since(tx.conn, user_id, tx.conn.scalar(last_id) or 0, kinds)


class MailChannel(Channel[Mail]):
    at_once = 4
    lease_seconds = 120

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def prepare(self, tx: Transaction, message: Outgoing) -> Mail | NotYet | None:
        if message.user_id is None or not self._settings.smtp_url:
            return None
        user = get_user(tx.conn, message.user_id)
        with in_language(user.language or self._settings.language):
            if message.kind in links.LIFETIMES:
                return self._link(tx, user, message.kind)
            if user.email is None or user.is_suspended(tx.now.wall):
                return None
            return self._news(tx, user, user.email, message.kind)

    def _link(self, tx: Transaction, user: User, purpose: links.Purpose) -> Mail | None:
        """Each attempt has a new token, so that the outbox never holds one."""
        if (link := links.renew_link(tx, user.id, purpose)) is None:
            return None
        to, path = link
        url = f"{self._settings.public_url}{path}"
        return Mail(to, *link_mail(club_details(tx.conn).name, user.username, purpose, url))

    def _news(self, tx: Transaction, user: User, to: str, kind: str) -> Mail | NotYet | None:
        items = _untold(tx, user.id, kind)
        if not items:
            return None
        row = tx.conn.execute(select(notification_choices).filter_by(user_id=user.id)).one()
        if kind == "digest":
            quiet_until = choices_of(tx.conn, user.id).quiet_until(tx.now.wall)
            if (until := max(row.digest_at + DAY, quiet_until or 0)) > tx.now.wall:
                return NotYet(until)
        site = self._settings.public_url
        many = text(f"mail.{kind}.subject", count=len(items))
        subject = items[0].title if len(items) == 1 else many
        body = text(
            f"mail.{kind}.text",
            username=user.username,
            items="\n\n".join(f"{each.title}\n{site}{each.path}" for each in items[-MOST_ITEMS:]),
            settings=f"{site}/settings/notifications",
            unsubscribe=f"{site}/unsubscribe#{row.unsubscribe_token}",
        )
        headers = {
            "List-Unsubscribe": f"<{site}{UNSUBSCRIBE_PATH}?token={row.unsubscribe_token}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
            "Auto-Submitted": "auto-generated",
        }
        subject = text("mail.subject", club=club_details(tx.conn).name, subject=subject)
        return Mail(to, subject, body, headers, items[-1].id)

    async def send(self, prepared: Mail) -> None:
        parts = (prepared.to, prepared.subject, prepared.text, prepared.headers)
        try:
            await asyncio.to_thread(send_mail, self._settings, *parts)
        except MailError as error:
            raise SendError(str(error), final=error.permanent) from None

    def sent(self, tx: Transaction, message: Outgoing, prepared: Mail) -> None:
        if prepared.up_to is None or message.user_id is None:
            return
        marks: dict[str, float] = {f"{message.kind}_up_to": prepared.up_to}
        if message.kind == "digest":
            marks["digest_at"] = tx.now.wall
        tx.conn.execute(update(notification_choices).filter_by(user_id=message.user_id), marks)
        if _untold(tx, message.user_id, message.kind):  # it came while this was on its way
            queue_mail(tx, message.user_id, message.kind)

    def given_up(self, tx: Transaction, message: Outgoing, *, refused: bool) -> None:
        if message.kind == "confirm" and message.user_id is not None:
            links.drop_confirmation(tx, message.user_id)
