"""What a player would do without thinking. It rests on the rules of thumb, which are frozen."""

from cuttle.bots.baselines import rules_of_thumb
from cuttle.bots.observation import Observation
from cuttle.engine import Move, State
from cuttle.engine.board import Board
from cuttle.engine.cards import RANK


def merits(board: Board) -> dict[Move, float]:
    """Each legal move's merit under the rules of thumb, for the seat to move."""
    state, seat = State(board), board.to_move
    assert seat is not None
    seen = Observation(
        state.rules, seat, state.view(seat), state.legal_moves(), (), frozenset(), ()
    )
    return rules_of_thumb(seen)


def obvious_moves(board: Board) -> list[Move]:
    """The rules of thumb's choices, and the moves that play the most points."""
    merit = merits(board)
    best = max(merit.values())
    most = max((RANK[move.card] for move in merit if move.verb == "points"), default=0)
    return [
        move
        for move in merit
        if merit[move] == best or (move.verb == "points" and RANK[move.card] == most)
    ]
