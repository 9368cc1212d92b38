"""The four computer opponents."""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from math import inf
from random import Random

from cuttle.bots.baselines import WINNING, rules_of_thumb
from cuttle.bots.endgame import safe_move, winning_move
from cuttle.bots.network import tuned_network
from cuttle.bots.observation import Observation
from cuttle.bots.search import search
from cuttle.bots.world import World
from cuttle.engine import Move

# Under the rules of thumb, a one-off with less merit than this gains nothing or backfires.
_POINTLESS = -2.5
# Few play-outs differ once every card is known.
_ENDGAME_PLAYOUTS = 0.1
_FOR_A_WIN = 0.3  # of the solver's positions; the rest look for a loss


@dataclass(frozen=True)
class Level:
    """A bot. Weaker levels err as people do: they overlook a card, and play well with the rest."""

    name: str
    oversight: float  # the chance of overlooking each rank in the hand, at each decision
    playouts: int | None  # None plays by the rules of thumb, and 0 by the evaluation alone
    positions: int = 0  # how many the endgame solver may look at

    def __call__(
        self, seen: Observation, rng: Random, effort: float = 1, seconds: float = inf
    ) -> Move:
        """Choose a move. `effort` scales the work, and `seconds` caps the wall time."""
        deadline = time.monotonic() + seconds
        if len(seen.legal) == 1:
            return seen.legal[0]
        moves = _without_stalling(seen)
        if self.oversight:
            merits = rules_of_thumb(seen)
            moves = self._noticed({move: merits[move] for move in moves}, rng)
            if self.playouts is None:
                return max(moves, key=merits.__getitem__)
        playouts = round((self.playouts or 0) * effort)
        world = World.guess(seen, rng)
        if (positions := round(self.positions * effort)) and world.is_open(seen.seat):
            return _endgame_move(world, moves, playouts, positions, rng, deadline)
        return search(world, moves, playouts, rng, deadline)

    def _noticed(self, merits: Mapping[Move, float], rng: Random) -> list[Move]:
        overlooked = [rank for rank in "A23456789TJQK" if rng.random() < self.oversight]
        noticed = [
            move
            for move, merit in merits.items()
            if merit > WINNING
            or not move.cards
            or (
                move.cards[0][0] not in overlooked and (move.verb != "oneoff" or merit > _POINTLESS)
            )
        ]
        return noticed or [max(merits, key=merits.__getitem__)]


def _without_stalling(seen: Observation) -> list[Move]:
    """In Classic a Three can take a Three for ever, which would keep a dead game from its draw."""
    if seen.view["phase"] == "turn" and not seen.view["deck_size"]:
        for event in reversed(seen.history):
            if not event["move"].startswith(("pass", "resolve", "oneoff 3", "take 3")):
                break
            if event["seat"] == seen.seat and event["move"].startswith("take 3"):
                return [move for move in seen.legal if not move.text.startswith("oneoff 3")]
    return list(seen.legal)


def _endgame_move(
    world: World, moves: list[Move], playouts: int, positions: int, rng: Random, deadline: float
) -> Move:
    """A forced win, or else the search's choice, or the next best if that is a forced loss."""
    chances = world.appraise(tuned_network(), moves)
    moves = sorted(moves, key=lambda move: -chances.get(move, 0))
    for_a_win = round(positions * _FOR_A_WIN)
    if win := winning_move(world.board, moves, for_a_win, deadline):
        return win
    choice = search(world, moves, round(playouts * _ENDGAME_PLAYOUTS), rng, deadline)
    moves.sort(key=lambda move: move is not choice)
    return safe_move(world.board, moves, positions - for_a_win, deadline)


LEVELS = {
    1: Level("Hatchling", oversight=0.89, playouts=None),
    2: Level("Drifter", oversight=0.63, playouts=0),
    3: Level("Hunter", oversight=0.35, playouts=36),
    4: Level("Kraken", oversight=0, playouts=700, positions=200_000),
}
LEVEL_NAMES = {number: level.name for number, level in LEVELS.items()}
