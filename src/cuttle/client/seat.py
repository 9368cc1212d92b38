"""A bot's seat at one game: what it has seen, and asking it for a move."""

import asyncio
import threading
from concurrent.futures import Future
from random import Random

from cuttle.bots import Bot, BotError, Observation
from cuttle.bots.arena import describe_failure
from cuttle.bots.observation import Memory
from cuttle.client.link import Json, Link
from cuttle.engine import RULESETS, Event, Move, View

LONGEST_THOUGHT_SECONDS = 300
# A bot is never asked twice at once, even if an outage has made its last answer useless.
_THINKING = threading.Lock()


class Seat:
    """Its memory is fed every position in order, so the bot knows what it would in the arena."""

    def __init__(self, state: Json) -> None:
        self._game_id, self._rules, self._seat = state["game_id"], state["rules"], state["seat"]
        self._memory: Memory | None = None
        self._ply = -1
        self._rng = Random()

    def see(self, ply: int, view: View, event: Event | None) -> None:
        """Any position but the next one is ignored."""
        if ply != self._ply + 1:
            return
        if self._memory is None or event is None:
            self._memory = Memory(RULESETS[self._rules], self._seat, view)
        else:
            self._memory.note(event, view)
        self._ply = ply

    async def _catch_up(self, link: Link, ply: int) -> None:
        """Snapshots skip positions: after an outage, and when the site plays a forced move."""
        while (known := self._ply) < ply:
            path = f"/api/games/{self._game_id}/frames?since={max(known, 0)}"
            for frame in (await link.request("GET", path))["frames"]:
                self.see(frame["ply"], frame["view"], frame["event"])
            if self._ply == known:
                return

    async def choose(self, link: Link, bot: Bot, state: Json) -> Move | None:
        """The bot's answer to a snapshot. None if the game has moved on since."""
        await self._catch_up(link, state["ply"])
        if self._memory is None or self._ply != state["ply"]:
            return None
        seen = self._memory.observation(tuple(map(Move.parse, state["legal"])))
        answer: Future[Move] = Future()
        # On a thread, to keep the socket alive. A daemon, since a bot may never return.
        threading.Thread(target=_think, args=(bot, seen, self._rng, answer), daemon=True).start()
        try:
            return await asyncio.wait_for(asyncio.wrap_future(answer), LONGEST_THOUGHT_SECONDS)
        except TimeoutError:
            raise BotError(f"it chose nothing in {LONGEST_THOUGHT_SECONDS} seconds") from None


def _think(bot: Bot, seen: Observation, rng: Random, answer: Future[Move]) -> None:
    with _THINKING:
        if not answer.set_running_or_notify_cancel():
            return
        try:
            choice = bot(seen, rng)
            move = choice if isinstance(choice, Move) else Move.parse(choice)
        except BaseException as error:  # it may even call sys.exit
            answer.set_exception(BotError(describe_failure(error)))
            return
        if move in seen.legal:
            answer.set_result(move)
        else:
            answer.set_exception(BotError(f"it chose {move}, which is not a legal move"))
