from fastapi import APIRouter

from cuttle.services.social.rivalry import Rivalry, rivalry_of, versus_of
from cuttle.social.rivalries import Versus
from cuttle.web.context import TheSite, Viewer

router = APIRouter(prefix="/api/users/{username}", tags=["Players"])


@router.get("/versus/{other}")
async def versus(site: TheSite, username: str, other: str) -> Versus:
    """Two players' record over all their finished games, rated or not."""
    return await site.read(versus_of, username, other)


@router.get("/rivalry/{other}")
async def rivalry(site: TheSite, username: str, other: str, viewer: Viewer) -> Rivalry:
    """The same record in detail. Their games are at `/api/users/{username}/games?opponent=`."""
    return await site.read(rivalry_of, username, other, viewer, site.wall)
