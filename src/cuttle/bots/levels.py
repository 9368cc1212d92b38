"""The four computer opponents."""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from math import inf
from random import Random

from cuttle.bots.baselines import rules_of_thumb
from cuttle.bots.observation import Observation
from cuttle.bots.search import search
from cuttle.bots.world import World
from cuttle.engine import Move

# Under the rules of thumb, a one-off with less merit than this gains nothing or backfires.
_POINTLESS = -2.5
# And a move with more merit than this wins the game.
_WINNING = 500


@dataclass(frozen=True)
class Level:
    """A bot. Weaker levels err as people do: they overlook a card, and play well with the rest."""

    name: str
    oversight: float  # the chance of overlooking each rank in the hand, at each decision
    playouts: int | None  # None plays by the rules of thumb, and 0 by the evaluation alone

    def __call__(
        self, seen: Observation, rng: Random, effort: float = 1, seconds: float = inf
    ) -> Move:
        """Choose a move. `effort` scales the play-outs, and `seconds` caps the wall time."""
        deadline = time.monotonic() + seconds
        if len(seen.legal) == 1:
            return seen.legal[0]
        moves = list(seen.legal)
        if self.oversight:
            merits = rules_of_thumb(seen)
            moves = self._noticed(merits, rng)
            if self.playouts is None:
                return max(moves, key=merits.__getitem__)
        playouts = round((self.playouts or 0) * effort)
        return search(World.guess(seen, rng), moves, playouts, rng, deadline)

    def _noticed(self, merits: Mapping[Move, float], rng: Random) -> list[Move]:
        overlooked = [rank for rank in "A23456789TJQK" if rng.random() < self.oversight]
        noticed = [
            move
            for move, merit in merits.items()
            if merit > _WINNING
            or not move.cards
            or (
                move.cards[0][0] not in overlooked and (move.verb != "oneoff" or merit > _POINTLESS)
            )
        ]
        return noticed or [max(merits, key=merits.__getitem__)]


LEVELS = {
    1: Level("Hatchling", oversight=0.8, playouts=None),
    2: Level("Drifter", oversight=0.45, playouts=0),
    3: Level("Hunter", oversight=0.2, playouts=36),
    4: Level("Kraken", oversight=0, playouts=120),
}
LEVEL_NAMES = {number: level.name for number, level in LEVELS.items()}
