from typing import Annotated

from fastapi import APIRouter, Depends

from cuttle.puzzles import collection
from cuttle.puzzles.choosing import any_puzzle, next_puzzle
from cuttle.puzzles.progress import PuzzleProgress, note_result, progress_of
from cuttle.puzzles.themes import Theme
from cuttle.services.puzzles.setting import puzzle_named, question_for, todays_puzzle
from cuttle.web.context import AnyPlayer, TheApp, TheSite, Viewer
from cuttle.web.schemas.answers import Done
from cuttle.web.schemas.puzzles import Puzzle, PuzzleHint, PuzzleMoves, PuzzleVerdict

router = APIRouter(prefix="/api", tags=["Puzzles"])


async def _named(puzzle_id: str) -> collection.Puzzle:
    return puzzle_named(puzzle_id)


Named = Annotated[collection.Puzzle, Depends(_named)]


@router.get("/puzzles/daily")
async def daily_puzzle(site: TheSite, viewer: Viewer) -> Puzzle:
    """The same for everyone. It changes at midnight in the club's time zone."""
    return await puzzle(site, viewer, await site.read(todays_puzzle, site.wall))


@router.get("/puzzles/next")
async def my_next_puzzle(site: TheSite, viewer: Viewer, theme: Theme | None = None) -> Puzzle:
    """One near my rating, which stays until it has a result. Signed out, a random one."""
    chosen = await site.run(next_puzzle, viewer.id, theme) if viewer else any_puzzle(theme)
    return await puzzle(site, viewer, chosen)


@router.get("/puzzles/{puzzle_id}")
async def puzzle(site: TheSite, viewer: Viewer, named: Named) -> Puzzle:
    user_id = viewer.id if viewer else None
    return Puzzle.model_validate(await site.read(question_for, named, user_id, site.wall))


@router.post("/puzzles/{puzzle_id}/moves")
async def puzzle_moves(
    app: TheApp, viewer: Viewer, named: Named, body: PuzzleMoves
) -> PuzzleVerdict:
    """Judge my decisions. The first `solved` or `wrong` is rated. Signed out, nothing is stored."""
    answer = await app.puzzles.judge(named, body.moves, viewer.id if viewer else None)
    return PuzzleVerdict.model_validate(answer)


@router.post("/puzzles/{puzzle_id}/hint")
async def puzzle_hint(app: TheApp, viewer: Viewer, named: Named, body: PuzzleMoves) -> PuzzleHint:
    """A right move after these. The attempt is then not rated."""
    return PuzzleHint(move=await app.puzzles.hint(named, body.moves, viewer.id if viewer else None))


@router.post("/puzzles/{puzzle_id}/skip")
async def skip_puzzle(site: TheSite, user: AnyPlayer, named: Named) -> Done:
    """Let `/next` move on from it, with no change of rating."""
    await site.run(note_result, user.id, named, "skipped")
    return Done()


@router.get("/me/puzzles")
async def puzzle_progress(site: TheSite, user: AnyPlayer) -> PuzzleProgress:
    """My puzzle rating and streak."""
    return await site.read(progress_of, user.id, site.wall)
