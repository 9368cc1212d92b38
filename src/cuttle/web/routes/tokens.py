from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, StringConstraints

from cuttle.accounts import personal_tokens
from cuttle.accounts.limits import TOKENS_BY_USER
from cuttle.accounts.personal_tokens import MAX_NAME, IssuedToken, PersonalToken
from cuttle.engine.record import MOVE_CAP
from cuttle.games.frames import own_frames
from cuttle.services.accounts import bot_accounts
from cuttle.social.online_bots import OnlineBots, online_bots
from cuttle.web.context import (
    Address,
    AnyPlayer,
    GameId,
    Member,
    RowId,
    SignedIn,
    TheSite,
    Viewer,
)
from cuttle.web.routes.correspondence import Recap
from cuttle.web.schemas.answers import Done
from cuttle.web.schemas.requests import Confirmation, OneLine, Payload

router = APIRouter(prefix="/api", tags=["Tokens and bot accounts"])


class TokenRequest(Payload):
    name: Annotated[str, StringConstraints(min_length=1, max_length=MAX_NAME), OneLine]


class PersonalTokens(BaseModel):
    tokens: list[PersonalToken]


@router.get("/me/tokens")
async def list_tokens(site: TheSite, user: Member) -> PersonalTokens:
    """Newest first."""
    return PersonalTokens(tokens=await site.read(personal_tokens.tokens_of, user.id))


@router.post("/me/tokens")
async def create_token(
    user: Member, body: TokenRequest, site: TheSite, current: SignedIn
) -> IssuedToken:
    """A token can play and read, as `Authorization: Bearer TOKEN`."""
    await site.count(TOKENS_BY_USER, user.id)
    return await site.run(personal_tokens.issue_token, current, body.name)


@router.delete("/me/tokens/{token_id}")
async def revoke_token(site: TheSite, user: Member, token_id: RowId) -> Done:
    """Its sockets are closed."""
    await site.run(personal_tokens.revoke_token, user.id, token_id)
    return Done()


@router.post("/me/bot")
async def become_bot(
    _: Member, body: Confirmation, site: TheSite, current: SignedIn, address: Address
) -> Done:
    """Make an account with no rated games a bot account, for good."""
    await bot_accounts.become_bot(site, current, body.password, address)
    return Done()


@router.get("/bots")
async def bots_online(site: TheSite, viewer: Viewer) -> OnlineBots:
    """Up to 20 bot accounts connected by token. A block, either way, leaves one out."""
    return await site.read(online_bots, viewer.id if viewer else None, site.wall)


@router.get("/games/{game_id}/frames")
async def frames(
    site: TheSite,
    user: AnyPlayer,
    game_id: GameId,
    since: Annotated[int, Query(ge=0, le=MOVE_CAP)] = 0,
) -> Recap:
    """What my seat saw at ply `since`, and after each of the next 200 moves."""
    return Recap.model_validate(await site.read(own_frames, game_id, user.id, since))
