"""The public face of the rules: an immutable state of one game."""

from collections.abc import Callable, Mapping
from typing import Any

from cuttle.engine.actions import APPLY
from cuttle.engine.board import Board, Outcome, deal
from cuttle.engine.legal import RESOLVE, legal_moves
from cuttle.engine.moves import Move
from cuttle.engine.position import read_position, whole_number, write_position
from cuttle.engine.reasons import cannot_counter_publicly, explain, refusal_codes
from cuttle.engine.rulesets import Ruleset, find_ruleset
from cuttle.engine.shuffle import check_seed
from cuttle.engine.view import View, build_view, sees_hand

_allocate = object.__new__


class IllegalMove(ValueError):
    """A well-formed move that the rules do not allow now. Its text is fit to show the mover."""


class State:
    """A whole game at one moment, hidden cards included. Make one with `new` or `from_dict`."""

    __slots__ = ("_board", "_legal")

    def __init__(self, board: Board) -> None:
        self._board = board
        self._legal = legal_moves(board)

    @staticmethod
    def new(rules: str, seed: str, dealer: int) -> "State":
        """Deal a game. The same arguments give the same deal in every release."""
        return State(deal(find_ruleset(rules), check_seed(seed), whole_number(dealer, "dealer", 1)))

    @staticmethod
    def from_dict(position: Mapping[str, Any]) -> "State":
        """Read a position, or what `to_dict` wrote. Raises ValueError with the reason."""
        return State(read_position(position))

    def to_dict(self) -> dict[str, Any]:
        """Everything, the seed and hidden cards included, ready for JSON."""
        return write_position(self._board)

    @property
    def rules(self) -> Ruleset:
        return self._board.rules

    @property
    def turn(self) -> int:
        """The seat whose turn it is, even while the other answers a one-off."""
        return self._board.turn

    @property
    def to_move(self) -> int | None:
        """The seat that must decide now, or None when the game is over."""
        return self._board.to_move

    @property
    def outcome(self) -> Outcome | None:
        return self._board.outcome

    def legal_moves(self) -> tuple[Move, ...]:
        return self._legal

    def play(self, move: Move) -> "State":
        """The state after a move. Raises IllegalMove with the reason."""
        if move not in self._legal:
            if not isinstance(move, Move):
                raise TypeError("play takes a Move: use Move.parse(text)")
            raise IllegalMove(explain(self._board, move))
        board = self._board.copy()
        APPLY[move.verb](board, move)
        after = _allocate(State)  # State(board), without the cost of a call to __init__
        after._board = board
        after._legal = legal_moves(board)
        return after

    def view(self, seat: int | None) -> View:
        """All that a seat may see and nothing else. None is a spectator."""
        if seat is not None:
            whole_number(seat, "seat", 1)
        board = self._board
        return build_view(board, (sees_hand(board, seat, 0), sees_hand(board, seat, 1)))

    def open_view(self) -> View:
        """A view with both hands, for the replay of a finished game."""
        return build_view(self._board, (True, True))

    def _identity(self) -> str:
        position = self.to_dict()
        position["points"] = [sorted(piles) for piles in position["points"]]
        return repr(position)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, State):
            return NotImplemented
        return self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __reduce__(self) -> tuple[Callable[..., "State"], tuple[dict[str, Any]]]:
        return State.from_dict, (self.to_dict(),)

    def __repr__(self) -> str:
        # No cards, so that a log line or a traceback cannot leak any.
        board = self._board
        return f"<State {board.rules.id}, phase {board.phase}, to move {board.to_move}>"


def board_of(state: State) -> Board:
    """A private copy of the state's board, for narration and search."""
    return state._board.copy()


def refusals(state: State) -> dict[str, str]:
    """For the seat to move: a code for each use of its cards that has no legal move now."""
    return refusal_codes(state._board)


def forced_move(state: State) -> Move | None:
    """The move that public information forces, which a server may play without leaking."""
    return RESOLVE if cannot_counter_publicly(state._board) else None
