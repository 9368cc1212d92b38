"""Playing the computer's seat."""

import asyncio

from cuttle.bots import jobs
from cuttle.bots.reasons import Reason
from cuttle.errors import Refusal, Unavailable
from cuttle.games.game import BOT_SEAT, Game
from cuttle.games.store import load_game
from cuttle.runtime.background import Tasks
from cuttle.runtime.process_pool import ProcessPool
from cuttle.runtime.worker import timed_think
from cuttle.services.games.make_move import make_move
from cuttle.services.site import Site

LONGEST_THOUGHT = 1.0
# The search ends well before the move is due, so that its timing says nothing about the hand.
SHARE_OF_PACE = 0.7
SHORTEST_THOUGHT = 0.05
RETRY_SECONDS = 0.5


class Computer:
    def __init__(self, site: Site, pool: ProcessPool, tasks: Tasks) -> None:
        self._site = site
        self._pool = pool
        self._tasks = tasks
        self._deciding: set[tuple[str, int]] = set()

    def consider(self, game: Game) -> None:
        """Think, if it is the computer's decision. Should two processes do so, one is stale."""
        decision = (game.id, game.ply)
        if game.awaits_bot and game.bot_level is not None and decision not in self._deciding:
            self._deciding.add(decision)
            self._tasks.spawn(self._decide(game, game.bot_level))

    async def _decide(self, game: Game, level: int) -> None:
        pace = self._site.settings.bot_pace
        cap = min(LONGEST_THOUGHT, max(SHORTEST_THOUGHT, pace * SHARE_OF_PACE))
        try:
            move, took = await self._pool.run(
                timed_think, game.record, level, self._pool.effort, cap
            )
            await asyncio.sleep(pace - took)
            await self._play(game, move)
        finally:
            self._deciding.discard((game.id, game.ply))

    async def _play(self, game: Game, move: str) -> None:
        while True:
            try:
                return self.consider(await make_move(self._site, game.id, BOT_SEAT, game.ply, move))
            except Unavailable:
                await asyncio.sleep(RETRY_SECONDS)
            except Refusal:
                # The game moved on, perhaps by this very move, stored as the database went away.
                return self.consider(await self._site.read(load_game, game.id))

    async def hint(self, game: Game, seat: int) -> tuple[str, Reason]:
        """What the strongest level would play and why, knowing only what the seat knows."""
        if not game.policy.hints:
            raise Refusal("no_hints")
        if game.to_move != seat:
            raise Refusal("illegal.not_your_decision")
        return await self._pool.run(jobs.hint, game.record, self._pool.effort, LONGEST_THOUGHT)
