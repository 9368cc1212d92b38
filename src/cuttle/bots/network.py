"""The learned evaluation: a network with one hidden layer, run on plain integers.

Each feature has a row of weights, one for each hidden unit, packed side by side into the lanes of
one long integer, so that adding two integers adds whole rows. The log-odds of winning are the
sizes of the first half of the summed lanes, less the sizes of the rest.
"""

import json
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from math import exp

from cuttle.bots.features import Features, describe
from cuttle.engine.board import Board

HALF = 96
LANES = 2 * HALF
SCALE = 2048  # weights are stored as whole multiples of 1 / SCALE

_LANE_BITS = 18  # room for log-odds of 64 either way
_FULL_LANE = (1 << _LANE_BITS) - 1
_SIGN_BIT = 1 << _LANE_BITS - 1


def _pack(row: Sequence[int]) -> int:
    return sum(weight << _LANE_BITS * lane for lane, weight in enumerate(row))


# Added to the rows, so that a negative lane clears its own top bit and borrows from no other.
_SIGN_BITS = _pack([_SIGN_BIT] * LANES)
_ONES, _FIRST_HALF = _pack([1] * LANES), _pack([1] * HALF)


def _row_adder(rows: Sequence[Sequence[int]]) -> Callable[[Features], int]:
    packed = [_pack(row) for row in rows].__getitem__
    return lru_cache(8192)(lambda features: sum(map(packed, features)))


class Network:
    def __init__(self, weights: Sequence[Sequence[Sequence[int]]]) -> None:
        """`weights` has a table of rows for the seat's own turn, then one for the opponent's."""
        self._own_turn, self._their_turn = (_row_adder(rows) for rows in weights)
        self.evaluations = 0  # a measure of work that is the same on every machine

    def chance(self, board: Board, seat: int, hidden: int) -> float:
        """The seat's chance of winning, a draw counting half. Not for an open counter window."""
        if outcome := board.outcome:
            return 0.5 if outcome.winner is None else float(outcome.winner == seat)
        self.evaluations += 1
        add_rows = self._own_turn if seat == board.turn else self._their_turn
        lanes = sum(map(add_rows, describe(board, seat, hidden)), _SIGN_BITS)
        to_negate = lanes >> _LANE_BITS - 1 & _ONES ^ _FIRST_HALF
        # As in casting out nines, the remainder is the sum of the lanes, and inverting a lane's
        # bits negates it. Two sign bits add up to 1, which the count puts right.
        total = (lanes ^ to_negate * _FULL_LANE) % _FULL_LANE
        log_odds = (
            (total if total < _SIGN_BIT else total - _FULL_LANE) + to_negate.bit_count() - HALF
        )
        return 1 / (1 + exp(-log_odds / SCALE))


@cache
def tuned_network() -> Network:
    """The network that benchmarks/tune_evaluation.py trained."""
    return Network(json.loads(files(__package__).joinpath("weights.json").read_bytes()))
