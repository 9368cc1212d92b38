from fastapi import APIRouter
from pydantic import BaseModel, Field

from cuttle.accounts.limits import HOLIDAYS_BY_USER
from cuttle.games.archive import GameSummary
from cuttle.games.correspondence import recap_of
from cuttle.games.holidays import DAYS_A_YEAR, Holiday, set_holiday
from cuttle.services.games.correspondence import overview_of
from cuttle.web.context import AnyPlayer, GameId, TheSite
from cuttle.web.schemas.game import Event, View
from cuttle.web.schemas.requests import Payload

router = APIRouter(prefix="/api", tags=["Correspondence"])


class CorrespondenceTable(BaseModel):
    game: GameSummary
    seat: int
    my_turn: bool
    seconds_left: float
    on_holiday: list[bool]
    view: View


class CorrespondenceOverview(BaseModel):
    games: list[CorrespondenceTable]
    holiday: Holiday


class RecapFrame(BaseModel):
    ply: int
    view: View
    event: Event | None


class Recap(BaseModel):
    frames: list[RecapFrame]


class HolidayRequest(Payload):
    days: int = Field(ge=0, le=DAYS_A_YEAR, description="From now. 0 ends a holiday.")


@router.get("/me/correspondence")
async def correspondence(site: TheSite, user: AnyPlayer) -> CorrespondenceOverview:
    """My correspondence games, those that wait for me first, and my holiday."""
    overview = await site.read(overview_of, user.id, site.heartbeat.estimate())
    return CorrespondenceOverview.model_validate(overview)


@router.put("/me/holiday")
async def holiday(site: TheSite, user: AnyPlayer, body: HolidayRequest) -> Holiday:
    """Stop my clocks in all correspondence games."""
    await site.count(HOLIDAYS_BY_USER, user.id)
    return await site.run(set_holiday, user.id, body.days)


@router.get("/games/{game_id}/recap")
async def recap(site: TheSite, user: AnyPlayer, game_id: GameId) -> Recap:
    """The moves of my correspondence game since my last move or `game:seen`, from my seat."""
    return Recap.model_validate(await site.read(recap_of, game_id, user.id))
