"""The history that a socket gets on joining a game, worked out once and then only added to."""

from typing import Any, NamedTuple

import orjson

from cuttle.engine import State
from cuttle.games.game import Game
from cuttle.games.replaying import narrate_from
from cuttle.runtime.cache import Cache
from cuttle.runtime.process_pool import ProcessPool

CACHE_BYTES = 8_000_000
# A few milliseconds' worth, and more than most games have. More goes to the process pool.
MOVES_ON_THE_LOOP = 100


class _History(NamedTuple):
    moves: tuple[str, ...]
    position: dict[str, Any]
    events: bytes

    def then(self, game: Game, position: dict[str, Any], events: bytes) -> "_History":
        return _History(game.moves, position, b",".join(filter(None, (self.events, events))))

    def size(self) -> int:
        return 4000 + len(self.events) + 70 * len(self.moves)


def _key(game: Game, seat: int | None) -> tuple[object, ...]:
    return game.id, game.seed, game.dealer, seat


class Histories:
    def __init__(self, pool: ProcessPool) -> None:
        self._pool = pool
        self._cache = Cache(CACHE_BYTES, _History.size)

    def _known(self, game: Game, seat: int | None) -> _History:
        known = self._cache.get(_key(game, seat))
        if known is not None and game.moves[: len(known.moves)] == known.moves:
            return known
        return _History((), State.new(game.rules, game.seed, game.dealer).to_dict(), b"")

    async def prepare(self, game: Game, seat: int | None) -> None:
        """Do a long game's replaying off the event loop, so that `of` is quick."""
        if len(game.moves) <= MOVES_ON_THE_LOOP:
            return
        known = self._known(game, seat)
        new = game.moves[len(known.moves) :]

        async def catch_up() -> _History:
            narrated = await self._pool.run_charged(narrate_from, known.position, new, seat)
            return known.then(game, *narrated)

        if len(new) > MOVES_ON_THE_LOOP:
            await self._cache.remake(_key(game, seat), catch_up)

    def of(self, game: Game, seat: int | None) -> orjson.Fragment:
        history = self._known(game, seat)
        if new := game.moves[len(history.moves) :]:
            history = history.then(game, *narrate_from(history.position, new, seat))
            self._cache.put(_key(game, seat), history)
        return orjson.Fragment(b"[%s]" % history.events)
