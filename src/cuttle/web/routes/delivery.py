from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Query, Request
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, Field, StringConstraints

from cuttle.notifications.choices import Choices, OptionalWay, QuietHours, Way, stop_mail
from cuttle.notifications.subscriptions import Subscription, unsubscribe
from cuttle.services.delivery import settings_page
from cuttle.services.delivery.settings_page import NotificationSettings
from cuttle.web.context import SignedIn, TheSite
from cuttle.web.schemas.answers import Done
from cuttle.web.schemas.requests import Payload, Typed

router = APIRouter(prefix="/api", tags=["Notifications"])

TimeOfDay = Annotated[str, StringConstraints(pattern=r"^([01][0-9]|2[0-3]):[0-5][0-9]$")]
Key = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9+/_-]+={0,2}$", max_length=100)]
Token = Annotated[str, Query(max_length=100, pattern=r"^[A-Za-z0-9_ -]*$")]


class PushKey(BaseModel):
    key: str


class SubscriptionKeys(Payload):
    p256dh: Key
    auth: Key


class NewSubscription(Payload):
    endpoint: str = Field(max_length=2000)
    keys: SubscriptionKeys


class NewQuietHours(Payload):
    start: TimeOfDay
    end: TimeOfDay
    time_zone: Typed


class NewChoices(Payload):
    your_turn: Way
    challenge: Way
    tournament: Way
    friend_online: OptionalWay
    seeking: OptionalWay
    announce_seeks: bool
    quiet_hours: NewQuietHours | None


@router.get("/push/key")
async def push_key(site: TheSite) -> PushKey:
    """The site's VAPID public key, in base64url."""
    return PushKey(key=await settings_page.public_key(site))


@router.post("/push/subscriptions")
async def subscribe_to_push(
    site: TheSite, current: SignedIn, body: NewSubscription, request: Request
) -> Done:
    """Takes a browser's `PushSubscription.toJSON()`. It lasts as long as this sign-in."""
    host = request.url.hostname or ""
    subscription = Subscription(body.endpoint, body.keys.p256dh, body.keys.auth, host)
    await settings_page.subscribe(site, current, subscription)
    return Done()


@router.delete("/push/subscriptions")
async def unsubscribe_from_push(site: TheSite, current: SignedIn) -> Done:
    """Those of this sign-in alone."""
    await site.run(unsubscribe, current.id)
    return Done()


@router.get("/notifications/settings")
async def notification_settings(site: TheSite, current: SignedIn) -> NotificationSettings:
    return await site.read(settings_page.settings_of, current, site.settings)


@router.put("/notifications/settings")
async def choose_notifications(
    site: TheSite, current: SignedIn, body: NewChoices
) -> NotificationSettings:
    quiet_hours = body.quiet_hours and QuietHours(**body.quiet_hours.model_dump())
    choices = Choices(**{**body.model_dump(), "quiet_hours": quiet_hours})
    await site.run(settings_page.choose, current.user.id, choices, site.settings)
    return await site.read(settings_page.settings_of, current, site.settings)


@router.post("/notifications/unsubscribe")
async def unsubscribe_from_mail(site: TheSite, token: Token) -> Done:
    """One-click unsubscribing (RFC 8058), by a mail's token. Any body is ignored."""
    await site.run(stop_mail, token)
    return Done()


@router.get("/notifications/unsubscribe", include_in_schema=False)
async def unsubscribing_page(token: Token) -> RedirectResponse:
    """Mail scanners fetch every link, so this only leads to a page with a button."""
    return RedirectResponse(f"/unsubscribe#{quote(token)}", 303)
