"""Exact play once the deck is empty and both hands are known.

The solver looks for a forced win one turn deeper at a time, so it finds the shortest. A reshuffle
ends the line without a win, and a position that can only be repeated never becomes one.
"""

import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from math import inf

from cuttle.engine import Move
from cuttle.engine.actions import APPLY
from cuttle.engine.board import Board
from cuttle.engine.cards import ACES, POINT_CARDS, RANK, THREES
from cuttle.engine.legal import legal_moves

_MOST_TURNS = 30
# What is known of a line: it never wins, it does not win in the turns allowed, or it wins.
_NEVER, _NOT_YET, _WINS = range(3)


class Unsolved(Exception):
    """The solver ran out of positions or of time."""


class Solver:
    """Finds forced wins for one seat. It remembers what it has proved."""

    def __init__(self, winner: int, deadline: float = inf) -> None:
        self.positions = 0  # looked at so far
        self._winner = winner
        self._deadline = deadline
        self._limit = 0
        self._proved: dict[object, tuple[int, int]] = {}  # the result, and the turns allowed
        # For the defender, then the winner: moves that have often settled a position come first.
        self._rank: tuple[dict[Move, int], ...] = (defaultdict(int), defaultdict(int))

    def soonest_win(
        self, board: Board, moves: Sequence[Move], positions: int
    ) -> tuple[Move, int] | None:
        """The move after which the winner wins soonest, whoever makes it, and in how many turns."""
        self._limit = self.positions + positions
        for turns in range(1, _MOST_TURNS + 1):
            best = _NEVER
            for move in moves:
                best = max(best, self._after(board, move, turns))
                if best == _WINS:
                    return move, turns
            if best == _NEVER:
                break
        return None

    def _after(self, before: Board, move: Move, turns: int) -> int:
        if self.positions >= self._limit:
            raise Unsolved
        self.positions += 1
        board = before.copy()
        APPLY[move.verb](board, move)
        if board.outcome is not None:
            return _WINS if board.outcome.winner == self._winner else _NEVER
        if board.deck:
            return _NEVER
        if board.phase != "turn":
            return self._choose(board, turns)
        if before.turn == self._winner:
            turns -= 1
        return self._start_turn(board, turns) if turns else _NOT_YET

    def _start_turn(self, board: Board, turns: int) -> int:
        point_cards = board.hand & ~board.frozen & POINT_CARDS
        need = board.goal(board.permanents) - board.score
        if point_cards and RANK[point_cards.bit_length() - 1] >= need:
            return _WINS if board.turn == self._winner else _NEVER
        key = (
            *(board.hand, board.points, board.permanents),
            *(board.their_hand, board.their_points, board.their_permanents),
            *(board.jacks, board.frozen, board.turn, board.passes),
            board.scrap if _in_play(board) & THREES else 0,
        )
        result, allowed = self._proved.get(key, (_NOT_YET, 0))
        if result == _NEVER or (turns >= allowed if result == _WINS else turns <= allowed):
            return result
        if time.monotonic() > self._deadline:
            raise Unsolved
        result = self._choose(board, turns)
        self._proved[key] = result, turns
        return result

    def _choose(self, board: Board, turns: int) -> int:
        moves = _different_takes(board) if board.phase == "three" else legal_moves(board)
        if len(moves) == 1:
            return self._after(board, moves[0], turns)
        winning = board.to_move == self._winner
        rank, best = self._rank[winning], _NEVER
        for move in sorted(moves, key=rank.__getitem__):
            result = self._after(board, move, turns)
            if (result == _WINS) == winning:
                rank[move] -= 1
                return result
            best = max(best, result)
        return best


def _in_play(board: Board) -> int:
    table = board.points | board.their_points | board.permanents | board.their_permanents
    return table | board.hand | board.their_hand


def _different_takes(board: Board) -> Sequence[Move]:
    """A suit matters only if its card could meet another of the same rank."""
    in_play = _in_play(board)
    takes: dict[int, Move] = {}
    for move in legal_moves(board):
        rank = ACES << move.card // 4 * 4
        suit_matters = rank & POINT_CARDS and (in_play | move.mask) & THREES | in_play & rank
        takes.setdefault(move.mask if suit_matters else rank, move)
    return list(takes.values())


def winning_move(
    board: Board, moves: Sequence[Move], positions: int, deadline: float
) -> Move | None:
    """The quickest forced win, if one is found."""
    assert board.to_move is not None
    with suppress(Unsolved):
        if win := Solver(board.to_move, deadline).soonest_win(board, moves, positions):
            return win[0]
    return None


def safe_move(board: Board, moves: Sequence[Move], positions: int, deadline: float) -> Move:
    """The first of these moves that is not found to lose, or else the one that loses slowest."""
    assert board.to_move is not None
    solver = Solver(1 - board.to_move, deadline)
    turns_left = {}
    for move in moves:
        try:
            loss = solver.soonest_win(board, [move], (positions - solver.positions) // 2)
        except Unsolved:
            loss = None
        if loss is None:
            return move
        turns_left[move] = loss[1]
    return max(turns_left, key=turns_left.__getitem__)
