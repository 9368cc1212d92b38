"""Judging a solver's moves in the process pool, and keeping the result."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from cuttle.engine import IllegalMove, Move
from cuttle.errors import Invalid, Refusal
from cuttle.puzzles import jobs
from cuttle.puzzles.collection import Puzzle
from cuttle.puzzles.jobs import Choice, Judged, Step
from cuttle.puzzles.line import Verdict
from cuttle.puzzles.progress import Result, note_result
from cuttle.puzzles.themes import Theme
from cuttle.runtime.cache import Cache
from cuttle.runtime.process_pool import ProcessPool
from cuttle.services.site import Site

T = TypeVar("T")

CACHE_BYTES = 8_000_000
STEP_BYTES = 4000
_RESULTS: dict[Verdict, Result] = {"solved": "solved", "wrong": "failed"}


@dataclass(frozen=True, slots=True)
class Answer:
    verdict: Verdict
    steps: list[Step]
    choice: Choice | None
    winner: int | None
    themes: tuple[Theme, ...]
    rating_change: int | None


class PuzzleJudge:
    def __init__(self, site: Site, pool: ProcessPool) -> None:
        self._site = site
        self._pool = pool
        # A queue inside the pool would delay the computer's moves, and lower their effort.
        self._one_at_a_time = asyncio.Lock()
        self._judged: Cache[Judged] = Cache(
            CACHE_BYTES, lambda each: STEP_BYTES * (1 + len(each.steps))
        )

    async def judge(self, puzzle: Puzzle, typed: Sequence[str], user_id: int | None) -> Answer:
        moves = _parsed(typed)
        judged = await self._judged.get_or_make(
            (puzzle.puzzle_id, moves), lambda: self._solve(jobs.judge, puzzle, moves)
        )
        change = None
        if user_id is not None and judged.verdict in _RESULTS:
            change = await self._site.run(note_result, user_id, puzzle, _RESULTS[judged.verdict])
        return Answer(
            judged.verdict, judged.steps, judged.choice, judged.winner, judged.themes, change
        )

    async def hint(self, puzzle: Puzzle, typed: Sequence[str], user_id: int | None) -> str:
        move = await self._solve(jobs.answer, puzzle, _parsed(typed))
        if not move:
            raise Refusal("puzzle_over")
        if user_id is not None:
            await self._site.run(note_result, user_id, puzzle, "hinted")
        return move

    async def _solve(
        self, job: Callable[[Puzzle, tuple[Move, ...]], T], puzzle: Puzzle, moves: tuple[Move, ...]
    ) -> T:
        try:
            async with self._one_at_a_time:
                return await self._pool.run_charged(job, puzzle, moves)
        except IllegalMove as error:
            raise Invalid("illegal", detail=str(error)) from None


def _parsed(typed: Sequence[str]) -> tuple[Move, ...]:
    try:
        return tuple(map(Move.parse, typed))
    except ValueError as error:
        raise Invalid("invalid", detail=str(error)) from None
