from fastapi import APIRouter

from cuttle.presence.listing import set_listed_online
from cuttle.services.lobby.activity import Activity, club_activity
from cuttle.services.social.home import Home, Opponents, home_of, opponents_of
from cuttle.social.online import Online, online_for
from cuttle.web.context import AnyPlayer, Member, TheSite
from cuttle.web.schemas.answers import Done
from cuttle.web.schemas.requests import Payload

router = APIRouter(prefix="/api", tags=["The home page"])


class Listing(Payload):
    listed: bool


@router.get("/home")
async def home(site: TheSite, user: AnyPlayer) -> Home:
    """My rating, rank and recent trend."""
    return await site.read(home_of, user, site.wall)


@router.get("/opponents")
async def recent_opponents(site: TheSite, user: AnyPlayer) -> Opponents:
    """As in `/api/friends`, without the cost of the friends."""
    return await site.read(opponents_of, user.id, site.heartbeat.estimate())


@router.get("/activity")
async def activity(site: TheSite) -> Activity:
    """The leaders, the latest results, and when people have been playing."""
    return await site.read(club_activity, site.wall)


@router.get("/online")
async def who_is_online(site: TheSite, user: AnyPlayer) -> Online:
    """Up to 20 other members. A block, either way, leaves a member out."""
    return await site.read(online_for, user, site.wall)


@router.put("/me/listing")
async def choose_listing(site: TheSite, user: Member, body: Listing) -> Done:
    """Whether the home page and the leaderboard may say that I am online."""
    await site.run(set_listed_online, user.id, body.listed)
    return Done()
