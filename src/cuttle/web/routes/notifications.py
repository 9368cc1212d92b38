from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field

from cuttle.notifications.inbox import SHOWN, Notification, inbox_of, mark_read
from cuttle.web.context import AnyPlayer, TheSite
from cuttle.web.schemas.answers import Done
from cuttle.web.schemas.requests import Payload

router = APIRouter(prefix="/api/notifications", tags=["Notifications"])


class Inbox(BaseModel):
    notifications: list[Notification]


class NotificationIds(Payload):
    ids: list[Annotated[int, Field(ge=1, lt=2**53)]] | None = Field(
        default=None, max_length=SHOWN, description="All of them, if left out."
    )


@router.get("")
async def notifications(site: TheSite, user: AnyPlayer) -> Inbox:
    """The newest 100, newest first. The `me:changed` event says when to ask again."""
    return Inbox(notifications=await site.read(inbox_of, user.id))


@router.post("/read")
async def read_notifications(site: TheSite, user: AnyPlayer, body: NotificationIds) -> Done:
    await site.run(mark_read, user.id, body.ids)
    return Done()
