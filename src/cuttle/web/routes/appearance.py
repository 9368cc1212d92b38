from fastapi import APIRouter

from cuttle.accounts.avatars import Colour, Creature
from cuttle.accounts.limits import APPEARANCES_BY_USER
from cuttle.services.social.appearance import change_avatar, change_nickname
from cuttle.web.context import AnyPlayer, Member, TheSite
from cuttle.web.schemas.answers import Done, Named
from cuttle.web.schemas.requests import Payload, Typed

router = APIRouter(prefix="/api/me", tags=["My account"])


class NewAvatar(Payload):
    creature: Creature
    colour: Colour


class NewNickname(Payload):
    nickname: Typed


@router.put("/avatar")
async def choose_avatar(site: TheSite, user: Member, body: NewAvatar) -> Done:
    """Wherever a player is listed, `avatar` is then `creature:colour`."""
    await site.count(APPEARANCES_BY_USER, user.id)
    await site.run(change_avatar, user.id, (body.creature, body.colour))
    return Done()


@router.delete("/avatar")
async def remove_avatar(site: TheSite, user: Member) -> Done:
    await site.count(APPEARANCES_BY_USER, user.id)
    await site.run(change_avatar, user.id, None)
    return Done()


@router.put("/nickname")
async def choose_nickname(site: TheSite, user: AnyPlayer, body: NewNickname) -> Named:
    """For a guest, whose `username` it becomes. It is checked as a member's name is."""
    await site.count(APPEARANCES_BY_USER, user.id)
    return Named(username=await site.run(change_nickname, user.id, body.nickname))
