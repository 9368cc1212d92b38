"""Working out the reviews that people have asked for, one at a time in each process."""

from typing import Any

from cuttle.accounts.limits import REVIEWS_BY_ADDRESS, REVIEWS_BY_USER
from cuttle.bots import jobs
from cuttle.games import reviews
from cuttle.games.archive import require_over
from cuttle.games.rematch_window import extend_for_review, may_extend
from cuttle.games.store import load_game
from cuttle.runtime.background import Loop
from cuttle.runtime.process_pool import ProcessPool
from cuttle.services.site import Site

# Small pieces give a smooth progress bar, and let bots' moves in between.
MOVES_AT_A_TIME = 3


class Reviewer:
    def __init__(self, site: Site, pool: ProcessPool) -> None:
        self._site = site
        self._pool = pool
        self.loop = Loop(self._work_through_queue, 3)

    async def status(self, game_id: str) -> dict[str, Any]:
        require_over(await self._site.read(load_game, game_id))
        return await self._site.read(reviews.review_status, game_id)

    async def request(self, game_id: str, user_id: int | None, address: str) -> dict[str, Any]:
        game = await self._site.read(load_game, game_id)
        require_over(game)
        if may_extend(game, user_id):
            await self._site.run(extend_for_review, game_id)
        if (await self._site.read(reviews.review_status, game_id))["status"] == "none":
            await self._site.count(REVIEWS_BY_ADDRESS, address)
            await self._site.count(REVIEWS_BY_USER, user_id or address)
            await self._site.run(reviews.request_review, game_id, user_id, address)
            self.loop.wake()
        return await self._site.read(reviews.review_status, game_id)

    async def _work_through_queue(self) -> None:
        site = self._site
        while game_id := await site.read(reviews.next_waiting, site.heartbeat.estimate().site):
            if not await site.run(reviews.take_review, game_id):
                return
            game = await site.read(load_game, game_id)
            record = game.record
            total = len(record.moves)
            judgements: list[jobs.Judgement] = []
            for start in range(0, total, MOVES_AT_A_TIME):
                stop = min(total, start + MOVES_AT_A_TIME)
                judgements += await self._pool.run(jobs.judge, record, start, stop)
                await site.run(reviews.note_progress, game_id, stop / (total + 1))
            review = await self._pool.run(jobs.summarise, record, judgements)
            # An answer given beforehand was no decision about that position.
            unmarked = game.correspondence.let_through if game.correspondence else ()
            await site.run(reviews.store_review, game_id, reviews.without_marks(review, unmarked))
