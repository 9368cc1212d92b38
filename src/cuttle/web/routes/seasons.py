from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Path

from cuttle.seasons.matches import GameMatch
from cuttle.seasons.standings import PastSeason, SeasonTable
from cuttle.services.ladder import seasons
from cuttle.web.context import AnyPlayer, GameId, Page, TheSite, Viewer

router = APIRouter(prefix="/api", tags=["Seasons"])

SeasonName = Annotated[str, Path(description="`current`, or a year and 1 to 4, such as `2026-3`.")]


@dataclass(frozen=True, slots=True)
class PastSeasons:
    seasons: list[PastSeason]


@dataclass(frozen=True, slots=True)
class MatchOfGame:
    match: GameMatch | None


@router.get("/seasons")
async def past_seasons(site: TheSite) -> PastSeasons:
    """Finished seasons and their winners, newest first."""
    return PastSeasons(await seasons.past_seasons(site))


@router.get("/seasons/{season}")
async def season_table(
    site: TheSite, season: SeasonName, viewer: Viewer, page: Page = 1
) -> SeasonTable:
    """By points and then by matches held, which `wins` counts. 100 to a page."""
    return await seasons.season_table(site, season, page, viewer)


@router.get("/games/{game_id}/match")
async def match_of_game(site: TheSite, user: AnyPlayer, game_id: GameId) -> MatchOfGame:
    """My match of that week, as this game left it. Null unless it is a rated game of mine."""
    return MatchOfGame(await site.read(seasons.match_of_game, game_id, user.id, site.wall))
