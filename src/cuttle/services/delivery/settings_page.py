"""What a player sees and changes on the page for notifications."""

from dataclasses import asdict, dataclass, replace

from sqlalchemy import Connection

from cuttle.accounts.limits import SUBSCRIPTIONS_BY_USER
from cuttle.accounts.sign_ins import SignIn
from cuttle.accounts.users import get_user, lock_actor
from cuttle.club.details import checked_zone
from cuttle.db.transaction import Transaction
from cuttle.errors import Invalid, Refusal
from cuttle.games.turns import reschedule_reminders
from cuttle.notifications import outbox, subscriptions, web_push
from cuttle.notifications.choices import Choices, choices_of, save_choices
from cuttle.notifications.subscriptions import Subscription
from cuttle.services.site import Site
from cuttle.settings import Settings


@dataclass(frozen=True, slots=True)
class NotificationSettings:
    choices: Choices
    subscribed: bool
    """This sign-in gets pushes."""
    devices: int
    """How many of the player's browsers do."""
    mail: bool
    """The site sends mail."""
    email_confirmed: bool
    webhook: bool
    """The site has a webhook."""


def settings_of(conn: Connection, current: SignIn, settings: Settings) -> NotificationSettings:
    return NotificationSettings(
        choices=choices_of(conn, current.user.id),
        subscribed=subscriptions.is_subscribed(conn, current.id),
        devices=len(subscriptions.devices_of(conn, current.user.id)),
        mail=settings.smtp_url is not None,
        email_confirmed=current.user.email is not None,
        webhook=settings.webhook_url is not None,
    )


def choose(tx: Transaction, user_id: int, choices: Choices, settings: Settings) -> None:
    lock_actor(tx, user_id)
    user, before = get_user(tx.conn, user_id), asdict(choices_of(tx.conn, user_id))
    if any(way == "mail" != before[name] for name, way in asdict(choices).items()):
        if not settings.smtp_url:
            raise Refusal("no_mail")
        if user.email is None:
            raise Refusal("no_email")
    if quiet := choices.quiet_hours:
        if quiet.start == quiet.end:
            raise Invalid("quiet_hours_empty")
        quiet = replace(quiet, time_zone=checked_zone(quiet.time_zone))
    save_choices(tx, user_id, replace(choices, quiet_hours=quiet))
    reschedule_reminders(tx, user_id)
    outbox.reconsider(tx, user_id)


async def public_key(site: Site) -> str:
    return (await site.read(web_push.stored_keys) or await site.run(web_push.site_keys)).public


async def subscribe(site: Site, current: SignIn, subscription: Subscription) -> None:
    if not subscriptions.is_allowed(subscription.endpoint, site.settings.push_origins):
        raise Invalid("push_service_unknown")
    web_push.require_usable_keys(subscription)
    await site.count(SUBSCRIPTIONS_BY_USER, current.user.id)
    await site.run(subscriptions.subscribe, current, subscription)
