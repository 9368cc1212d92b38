from fastapi import APIRouter

from cuttle.club.details import ClubDetails, checked_details, save_details
from cuttle.services.moderation.organisers import set_organiser_named
from cuttle.web.context import Moderator, Organiser, TheSite
from cuttle.web.schemas.answers import Done
from cuttle.web.schemas.requests import Payload, Typed

router = APIRouter(prefix="/api", tags=["The site"])


class NewClubDetails(Payload):
    name: Typed | None = None
    line: Typed | None = None
    chat_url: Typed | None = None
    time_zone: Typed | None = None


@router.put("/club")
async def describe_club(site: TheSite, _: Organiser, body: NewClubDetails) -> ClubDetails:
    """For organisers. Replaces `club` in `/api/site`; what is left out returns to its default."""
    typed = (body.name, body.line, body.chat_url, body.time_zone)
    details = checked_details(*(each or "" for each in typed))
    await site.run(save_details, details)
    return details


@router.put("/moderation/organisers/{username}", tags=["Moderation"])
async def appoint_organiser(site: TheSite, moderator: Moderator, username: str) -> Done:
    await site.run(set_organiser_named, moderator.id, username, True)
    return Done()


@router.delete("/moderation/organisers/{username}", tags=["Moderation"])
async def dismiss_organiser(site: TheSite, moderator: Moderator, username: str) -> Done:
    await site.run(set_organiser_named, moderator.id, username, False)
    return Done()
