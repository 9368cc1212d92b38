from fastapi import APIRouter, Depends

from cuttle.fairplay.log import LogEntry, log_entries
from cuttle.fairplay.reports import Report, close_report, report_page
from cuttle.services.moderation.rulings import Dossier, Ruling, dossier_of, moderate
from cuttle.services.moderation.search import FoundPlayer, search_players
from cuttle.web.context import Moderator, Page, RowId, TheSite, require_moderator
from cuttle.web.routes.players import Search
from cuttle.web.schemas.answers import Done, Named
from cuttle.web.schemas.requests import NewRuling

router = APIRouter(
    prefix="/api/moderation", tags=["Moderation"], dependencies=[Depends(require_moderator)]
)


@router.get("/reports")
async def reports(
    site: TheSite, moderator: Moderator, closed: bool = False, page: Page = 1
) -> list[Report]:
    """Newest first, 50 to a page. Reports about the reader are left out."""
    return await site.read(report_page, moderator.id, closed, page)


@router.post("/reports/{report_id}/close")
async def close(site: TheSite, moderator: Moderator, report_id: RowId) -> Done:
    await site.run(close_report, moderator.id, report_id)
    return Done()


@router.get("/players")
async def find_anyone(site: TheSite, search: Search) -> list[FoundPlayer]:
    """Members and guests, by a name that they have or had."""
    return await site.read(search_players, search)


@router.get("/players/{username}")
async def dossier(site: TheSite, moderator: Moderator, username: str) -> Dossier:
    return await site.read(dossier_of, moderator.id, username, site.wall)


@router.post("/players/{username}/actions")
async def act(site: TheSite, moderator: Moderator, username: str, body: NewRuling) -> Named:
    """Answers with the player's name afterwards."""
    ruling = Ruling(body.action, body.note, body.days, body.new_name)
    return Named(username=await site.run(moderate, site.referee, moderator.id, username, ruling))


@router.get("/log")
async def moderation_log(site: TheSite, moderator: Moderator, page: Page = 1) -> list[LogEntry]:
    """Newest first, 50 to a page."""
    return await site.read(log_entries, moderator.id, page)
