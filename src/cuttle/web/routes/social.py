from fastapi import APIRouter

from cuttle.accounts.limits import FRIEND_REQUESTS_BY_USER, REPORTS_BY_USER
from cuttle.fairplay.reports import file_report
from cuttle.games.ids import checked_id
from cuttle.lobby.challenges import Challenge, get_challenge
from cuttle.lobby.overview import Lobby, lobby_overview
from cuttle.services.accounts.me import Circle, circle_of
from cuttle.services.social import blocking
from cuttle.social.friends import befriend
from cuttle.web.context import AnyPlayer, Member, TheSite
from cuttle.web.schemas.answers import Done, FriendshipState
from cuttle.web.schemas.requests import NewReport

router = APIRouter(prefix="/api", tags=["Lobby and friends"])


@router.get("/lobby")
async def lobby(site: TheSite) -> Lobby:
    """The `lobby:watch` event keeps this up to date."""
    return await site.read(lobby_overview, site.wall)


@router.get("/challenges/{challenge_id}")
async def challenge(site: TheSite, challenge_id: str) -> Challenge:
    return await site.read(get_challenge, checked_id(challenge_id, "invitation"), site.wall)


@router.get("/friends")
async def friends(site: TheSite, user: AnyPlayer) -> Circle:
    """Friends, requests either way, and recent opponents."""
    return await site.read(circle_of, user.id, site.heartbeat.estimate())


@router.put("/friends/{username}")
async def add_friend(site: TheSite, user: Member, username: str) -> FriendshipState:
    """Send a request, or accept theirs."""
    await site.count(FRIEND_REQUESTS_BY_USER, user.id)
    return FriendshipState(friendship=await site.run(befriend, user.id, username))


@router.delete("/friends/{username}")
async def remove_friend(site: TheSite, user: Member, username: str) -> FriendshipState:
    """Remove a friend, or decline or withdraw a request."""
    await site.run(blocking.unfriend, user.id, username)
    return FriendshipState(friendship="none")


@router.put("/blocks/{username}")
async def block(site: TheSite, user: AnyPlayer, username: str) -> Done:
    await site.run(blocking.block, user.id, username)
    return Done()


@router.delete("/blocks/{username}")
async def unblock(site: TheSite, user: AnyPlayer, username: str) -> Done:
    await site.run(blocking.unblock, user.id, username)
    return Done()


@router.post("/reports")
async def report(site: TheSite, user: AnyPlayer, body: NewReport) -> Done:
    await site.count(REPORTS_BY_USER, user.id)
    await site.run(file_report, user.id, body.username, body.reason, body.details, body.game_id)
    return Done()
