"""The exact solver, for Standard rules with both hands open.

The deck is a set. Whenever a card leaves it, it may be any card, and the solver learns which only
then. So a proof is one plan that holds against every reply and every order of the deck.
"""

from collections.abc import Iterator
from itertools import combinations, islice
from math import inf
from typing import Literal

from cuttle.engine import Move
from cuttle.engine.actions import APPLY
from cuttle.engine.board import Board
from cuttle.engine.cards import FIVES, NINES, POINT_CARDS, RANK, SEVENS, SIXES, TWOS
from cuttle.engine.legal import DRAW, RESOLVE, legal_moves

Goal = Literal["win", "survive"]

SOLVER, OPPONENT = 0, 1  # their seats in every puzzle

_WINNING_ONE_OFFS = TWOS | SIXES | SEVENS | NINES


class TooHard(Exception):
    """The search used up the positions that it was allowed."""


def horizon(goal: Goal, turns: int) -> int:
    """How many turns a puzzle lasts, counting both players'."""
    return 2 * turns - 1 if goal == "win" else 2 * turns


def play(board: Board, move: Move) -> Board:
    """The board after a move, with the deck as it lies."""
    after = board.copy()
    APPLY[move.verb](after, move)
    return after


def without_deck(board: Board) -> Board:
    """The same table with no cards to come, where nobody can be lucky."""
    bare = board.copy()
    bare.deck = b""
    return bare


def falls(board: Board, move: Move) -> Iterator[tuple[Board, Board]]:
    """The board before and after a move, for each way the deck could fall. As it lies first."""
    after = play(board, move)
    yield board, after
    if move is DRAW or move is RESOLVE:
        turned_up = 1 if after.phase == "seven" else len(board.deck) - len(after.deck)
        for cards in islice(combinations(board.deck, turned_up), 1, None):
            stacked = board.copy()
            stacked.deck = bytes(cards) + board.deck.translate(None, bytes(cards))
            yield stacked, play(stacked, move)


class Solver:
    """Proves one goal. `left` is the number of turns that may still end, the present one too."""

    def __init__(self, goal: Goal, most_positions: float = inf) -> None:
        self.goal = goal
        self.positions = 0
        self._most_positions = most_positions
        self._known: dict[tuple[object, ...], bool] = {}
        self._last_decisive: dict[tuple[int, str], Move] = {}

    def right_moves(self, board: Board, left: int) -> list[Move]:
        return [move for move in legal_moves(board) if self.keeps(board, move, left)]

    def keeps(self, board: Board, move: Move, left: int) -> bool:
        """Whether the goal is still certain after a move by either player."""
        for _, after in falls(board, move):
            if not self.holds(after, left - (after.turn != board.turn)):
                return False
        return True

    def holds(self, board: Board, left: int) -> bool:
        """Whether the solver can make certain of the goal."""
        self.positions += 1
        if self.positions > self._most_positions:
            raise TooHard
        if board.outcome is not None:
            winner = board.outcome.winner
            return winner == SOLVER if self.goal == "win" else winner != OPPONENT
        if not left:
            return self.goal == "survive"
        if board.phase != "turn":
            return self._search(board, left)
        if left == 1:
            return board.turn == SOLVER if _wins_by_points(board) else self._search(board, left)
        key = _key(board, left)
        if key not in self._known:
            self._known[key] = self._search(board, left)
        return self._known[key]

    def _search(self, board: Board, left: int) -> bool:
        wanted = board.to_move == SOLVER
        if left == 1 and board.phase == "turn":
            moves = [move for move in legal_moves(board) if _might_win(move)]
        else:
            moves = sorted(legal_moves(board), key=_draws)
        # What settled a position like this one will probably settle this one too.
        place = (left, board.phase)
        if (first := self._last_decisive.get(place)) in moves:
            moves.insert(0, moves.pop(moves.index(first)))
        for move in moves:
            if self.keeps(board, move, left) == wanted:
                self._last_decisive[place] = move
                return wanted
        return not wanted


def _wins_by_points(board: Board) -> bool:
    cards = board.hand & POINT_CARDS & ~board.frozen
    return cards > 0 and board.score + RANK[cards.bit_length() - 1] >= board.goal(board.permanents)


def _might_win(move: Move) -> bool:
    """Whether a move could win within its own turn, which is all that counts on the last one."""
    if move.verb == "oneoff":
        return bool(move.mask & _WINNING_ONE_OFFS)
    return move.verb in ("points", "permanent", "jack")


def _draws(move: Move) -> bool:
    return move is DRAW or (move.verb == "oneoff" and bool(move.mask & FIVES))


def _key(board: Board, left: int) -> tuple[object, ...]:
    """All that matters at the start of a turn. The deck is whatever is nowhere else."""
    return (
        left,
        board.turn,
        board.hand,
        board.their_hand,
        board.points,
        board.their_points,
        board.permanents,
        board.their_permanents,
        board.jacks,
        board.scrap,
        board.frozen,
        board.passes,
    )
