"""What each move is worth at one decision, on what its player knew."""

from functools import cached_property
from itertools import islice
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from cuttle.bots.certainty import Certainty
from cuttle.bots.observation import Observation
from cuttle.bots.search import guesses, playout, search
from cuttle.bots.world import World, distinct, likeness
from cuttle.engine import Move

FIRST_GUESSES, ALL_GUESSES = 20, 100
_SEARCH_PLAYOUTS = 72


class Gap(NamedTuple):
    """How much higher one move's winning chance is than another's."""

    mean: float
    error: float  # the standard error


class Decision:
    """The answers depend only on the observation and the seed, and not on the order of asking."""

    def __init__(self, seen: Observation, seed: int) -> None:
        self.seen = seen
        self._rng = rng = Random(seed)
        self.world = World.guess(seen, rng)
        self.moves = distinct(seen.legal)
        self._standing_for = {likeness(move): move for move in self.moves}
        certain = Certainty(self.world, rng)
        self.winning = [move for move in self.moves if certain.wins(move)]
        self.losing = [move for move in self.moves if certain.loses(move)]
        # Not the search's own guesses, which would flatter the move that they chose.
        self._source = guesses(self.world, seen.seat, Random(f"fresh {seed}"))
        self._guesses: list[World] = []
        self._results: dict[Move, list[float]] = {}

    def twin(self, move: Move) -> Move:
        """The one of `moves` that differs from this at most in its suits."""
        return self._standing_for[likeness(move)]

    @cached_property
    def sound(self) -> list[Move]:
        """The moves that neither miss a certain win nor allow a loss that could be avoided."""
        safe = [move for move in self.moves if move not in self.losing]
        return self.winning or safe or self.moves

    @cached_property
    def best(self) -> Move:
        return search(self.world, self.sound, _SEARCH_PLAYOUTS, self._rng)

    def chance(self, move: Move, count: int) -> float:
        """The mover's winning chance, over the first `count` guesses at the hidden cards."""
        return fmean(self._play_out(move, count))

    def gap(self, better: Move, worse: Move, count: int) -> Gap:
        """Both moves meet the same guesses, so that luck cancels out between them."""
        pairs = zip(self._play_out(better, count), self._play_out(worse, count), strict=True)
        gains = [one - other for one, other in pairs]
        return Gap(fmean(gains), stdev(gains) / sqrt(count))

    def _play_out(self, move: Move, count: int) -> list[float]:
        if move in self.winning or move in self.losing:
            return [float(move in self.winning)] * count
        self._guesses += islice(self._source, max(0, count - len(self._guesses)))
        results = self._results.setdefault(move, [])
        results += [playout(guess, move) for guess in self._guesses[len(results) : count]]
        return results[:count]
