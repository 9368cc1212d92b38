from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from cuttle.games import archive
from cuttle.games.archive import GameDetails, SeriesDetails
from cuttle.games.ids import checked_id
from cuttle.games.practice import practise
from cuttle.games.store import load_game
from cuttle.web.context import Address, GameId, TheApp, TheSite, Viewer
from cuttle.web.prepared import Prepared
from cuttle.web.schemas.game import PracticeState, Replay
from cuttle.web.schemas.requests import Practice
from cuttle.web.schemas.review import Analysis, OtherMove, PositionRef, ReviewStatus, Variation

router = APIRouter(prefix="/api", tags=["Games"])


@router.get("/games/{game_id}")
async def game(site: TheSite, game_id: GameId) -> GameDetails:
    return archive.details_of(await site.read(load_game, game_id))


@router.get("/games/{game_id}/replay", response_model=Replay)
async def replay(app: TheApp, request: Request, game_id: GameId) -> Response:
    """Every position of a finished game, with both hands open."""
    return Prepared(*await app.archives.replay(game_id)).answer(request)


@router.get("/games/{game_id}/export", response_class=PlainTextResponse)
async def export(site: TheSite, game_id: GameId) -> PlainTextResponse:
    """A finished game as the text that `cuttle replay` reads."""
    text = archive.export_of(await site.read(load_game, game_id))
    disposition = f'attachment; filename="cuttle-{game_id}.txt"'
    return PlainTextResponse(text, headers={"Content-Disposition": disposition})


@router.get("/games/{game_id}/review")
async def review(app: TheApp, game_id: GameId) -> ReviewStatus:
    return ReviewStatus.model_validate(await app.reviewer.status(game_id))


@router.post("/games/{game_id}/review")
async def request_review(
    app: TheApp, game_id: GameId, viewer: Viewer, address: Address, renew: bool = False
) -> ReviewStatus:
    """Have a finished game reviewed, unless it has been. Poll the same URL for progress.

    With `renew`, a review that 1.0.0 stored is worked out again, with reasons and summaries.
    """
    status = await app.reviewer.request(game_id, viewer.id if viewer else None, address, renew)
    return ReviewStatus.model_validate(status)


@router.post("/games/{game_id}/analysis", response_model=Analysis)
async def analysis(
    app: TheApp, game_id: GameId, body: PositionRef, viewer: Viewer, address: Address
) -> Response:
    """Every legal move at a position of a finished game, best first, on what the mover knew."""
    answer = await app.reviewer.analysis(game_id, body.ply, viewer.id if viewer else None, address)
    return Response(answer, media_type="application/json")


@router.post("/games/{game_id}/variation", response_model=Variation)
async def variation(
    app: TheApp, game_id: GameId, body: OtherMove, viewer: Viewer, address: Address
) -> Response:
    """The positions after a move, and after the computer's play for both sides for three turns."""
    user_id = viewer.id if viewer else None
    answer = await app.reviewer.variation(game_id, body.ply, body.move, user_id, address)
    return Response(answer, media_type="application/json")


@router.get("/series/{series_id}", response_model=SeriesDetails)
async def series(app: TheApp, series_id: str) -> Response:
    page = await app.archives.series(checked_id(series_id, "series"))
    return Response(page, media_type="application/json")


@router.post("/practice")
async def practice(body: Practice) -> PracticeState:
    """Play the moves from a position and answer with seat 0's view. Nothing is stored."""
    return PracticeState.model_validate(practise(body.position, body.moves))
