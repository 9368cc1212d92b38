"""The learned evaluation: a network with one hidden layer, run on plain integers.

Each feature has a row of weights, packed side by side into one long integer, so that adding two
integers adds whole rows. The summed row gives the log-odds of winning: its first lane as it is,
plus the sizes of the next half of the lanes, minus the sizes of the rest.
"""

import json
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from math import exp
from struct import Struct

from cuttle.bots.features import Features, describe
from cuttle.engine.board import Board

HALF = 24
LANES = 1 + 2 * HALF
SCALE = 1024  # weights are stored as whole multiples of 1 / SCALE

_ROW = Struct(f"<{LANES}h")


def _pack(row: Sequence[int]) -> int:
    return sum(weight << 16 * lane for lane, weight in enumerate(row))


# Added before unpacking, so that a negative lane does not borrow from its neighbour.
_SIGN_BITS = _pack([0x8000] * LANES)


def _row_adder(rows: Sequence[Sequence[int]]) -> Callable[[Features], int]:
    packed = [_pack(row) for row in rows].__getitem__
    return lru_cache(8192)(lambda features: sum(map(packed, features)))


class Network:
    def __init__(self, weights: Sequence[Sequence[Sequence[int]]]) -> None:
        """`weights` has a table of rows for the seat's own turn, then one for the opponent's."""
        self._own_turn, self._their_turn = (_row_adder(rows) for rows in weights)

    def chance(self, board: Board, seat: int, hidden: int) -> float:
        """The seat's chance of winning, a draw counting half. Not for an open counter window."""
        if outcome := board.outcome:
            return 0.5 if outcome.winner is None else float(outcome.winner == seat)
        add_rows = self._own_turn if seat == board.turn else self._their_turn
        total = sum(map(add_rows, describe(board, seat, hidden)), _SIGN_BITS)
        lanes = _ROW.unpack((total ^ _SIGN_BITS).to_bytes(_ROW.size, "little"))
        log_odds = lanes[0] + sum(map(abs, lanes[1 : 1 + HALF])) - sum(map(abs, lanes[1 + HALF :]))
        return 1 / (1 + exp(-log_odds / SCALE))


@cache
def tuned_network() -> Network:
    """The network that benchmarks/tune_evaluation.py trained."""
    return Network(json.loads(files(__package__).joinpath("weights.json").read_bytes()))
