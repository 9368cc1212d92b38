"""Reviews and analysis of finished games, in a share of the process pool."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, ParamSpec, TypeVar

from cuttle.accounts import limits
from cuttle.bots import jobs
from cuttle.errors import Invalid, TooSoon
from cuttle.games import reviews
from cuttle.games.archive import record_of, require_over, require_ply
from cuttle.games.game import Game
from cuttle.games.rematch_window import extend_for_review, may_extend
from cuttle.games.replaying import render_analysis, render_variation
from cuttle.games.store import load_game
from cuttle.runtime.background import Loop
from cuttle.runtime.cache import Cache
from cuttle.runtime.process_pool import WORKERS, ProcessPool
from cuttle.services.site import Site

P = ParamSpec("P")
T = TypeVar("T")

# Small pieces give a smooth progress bar, and let analysis in between.
MOVES_AT_A_TIME = 3
# One of the pool's processes is always left for the computer's moves.
JOBS_AT_A_TIME = max(1, WORKERS - 1)
MAX_ANALYSES_WAITING = 60
MAX_ANALYSES_WAITING_BY_ADDRESS = 30
MAX_ANALYSES_WAITING_BY_PERSON = 4
ANALYSIS_BYTES = 4_000_000


class Reviewer:
    def __init__(self, site: Site, pool: ProcessPool) -> None:
        self._site = site
        self._pool = pool
        self._share = asyncio.Semaphore(JOBS_AT_A_TIME)
        self._waiting: list[tuple[int | str, str]] = []  # each analysis's asker and address
        self._answers: Cache[bytes] = Cache(ANALYSIS_BYTES, len)
        self.loop = Loop(self._work_through_queue, 3)

    async def status(self, game_id: str) -> dict[str, Any]:
        await self._finished(game_id)
        return await self._status(game_id)

    async def request(
        self, game_id: str, user_id: int | None, address: str, renew: bool = False
    ) -> dict[str, Any]:
        if may_extend(await self._finished(game_id), user_id):
            await self._site.run(extend_for_review, game_id)
        status = await self._status(game_id)
        outdated = status["status"] == "done" and "players" not in status["review"]
        if status["status"] == "none" or (renew and outdated):
            await self._site.count(limits.REVIEWS_BY_ADDRESS, address)
            await self._site.count(limits.REVIEWS_BY_USER, user_id or address)
            await self._site.run(reviews.request_review, game_id, user_id, address)
            self.loop.wake()
        return await self._status(game_id)

    async def analysis(self, game_id: str, ply: int, user_id: int | None, address: str) -> bytes:
        """Every legal move after `ply` moves, as JSON."""
        game = await self._finished(game_id)
        require_ply(game, ply)
        return await self._answer(user_id, address, render_analysis, game, ply)

    async def variation(
        self, game_id: str, ply: int, move: str, user_id: int | None, address: str
    ) -> bytes:
        """The positions that another move would lead to, as JSON."""
        game = await self._finished(game_id)
        require_ply(game, ply)
        try:
            return await self._answer(user_id, address, render_variation, game, ply, move)
        except ValueError as error:
            raise Invalid("illegal", detail=str(error)) from None

    async def _finished(self, game_id: str) -> Game:
        game = await self._site.read(load_game, game_id)
        require_over(game)
        return game

    async def _status(self, game_id: str) -> dict[str, Any]:
        now = self._site.heartbeat.estimate().site
        return await self._site.read(reviews.review_status, game_id, now)

    async def _answer(
        self, user_id: int | None, address: str, job: Callable[..., bytes], game: Game, *at: object
    ) -> bytes:
        if (kept := self._answers.get(key := (game.id, *at))) is not None:
            return kept
        with self._place_for(user_id or address, address):
            await self._site.count(limits.ANALYSES_BY_ADDRESS, address)
            await self._site.count(limits.ANALYSES_BY_USER, user_id or address)
            return await self._answers.get_or_make(key, lambda: self._run(job, game.record, *at))

    @contextmanager
    def _place_for(self, asker: int | str, address: str) -> Iterator[None]:
        waiting = self._waiting
        by_address = sum(where == address for _, where in waiting)
        if len(waiting) >= MAX_ANALYSES_WAITING or by_address >= MAX_ANALYSES_WAITING_BY_ADDRESS:
            raise TooSoon("rate_limited.analysis_queue", 10)
        if sum(who == asker for who, _ in waiting) >= MAX_ANALYSES_WAITING_BY_PERSON:
            raise TooSoon("rate_limited.own_analyses", 2)
        waiting.append((asker, address))
        try:
            yield
        finally:
            waiting.remove((asker, address))

    async def _run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        async with self._share:
            return await self._pool.run(job, *args, **kwargs)

    async def _work_through_queue(self) -> None:
        site = self._site
        while game_id := await site.read(reviews.next_waiting, site.heartbeat.estimate().site):
            if not await site.run(reviews.take_review, game_id):
                return
            record = record_of(await site.read(load_game, game_id))
            total = len(record.moves)
            starts = range(0, total, MOVES_AT_A_TIME)
            judgements: list[jobs.Judgement] = []
            for first in range(0, len(starts), JOBS_AT_A_TIME):
                pieces = [
                    self._run(jobs.judge, record, start, start + MOVES_AT_A_TIME)
                    for start in starts[first : first + JOBS_AT_A_TIME]
                ]
                judgements += [each for piece in await asyncio.gather(*pieces) for each in piece]
                await site.run(reviews.note_progress, game_id, len(judgements) / (total + 1))
            review = await self._run(jobs.summarise, record, judgements)
            await site.run(reviews.store_review, game_id, review)
