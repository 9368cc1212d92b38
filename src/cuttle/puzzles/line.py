"""Playing a puzzle out: the solver's decisions, and the defence or refutation that meets each.

Nothing here is random, so the same decisions always lead to the same table.
"""

from collections.abc import Iterable
from copy import copy
from typing import Literal

from cuttle.engine import Move, State
from cuttle.engine.board import Board
from cuttle.engine.cards import FIVES, SEVENS
from cuttle.engine.legal import DRAW, RESOLVE, legal_moves
from cuttle.puzzles.obvious import merits, obvious_moves
from cuttle.puzzles.solver import OPPONENT, SOLVER, Solver, falls, horizon, without_deck

Verdict = Literal["continue", "solved", "wrong"]


class Line:
    """The moves of both players so far. While the verdict is `continue`, the solver must decide."""

    def __init__(self, solver: Solver, board: Board, turns: int) -> None:
        self.solver = solver
        self.board = board
        self.left = horizon(solver.goal, turns)
        self.played: tuple[tuple[Board, Move], ...] = ()  # each move, and the board before it
        self._failed = False

    @property
    def verdict(self) -> Verdict:
        if self._failed:
            return "wrong"
        return "continue" if self.left and self.board.outcome is None else "solved"

    def follow(self, moves: Iterable[Move]) -> "Line":
        """The line after these decisions. Any after the verdict are ignored. Raises IllegalMove."""
        line, spare = self, 0
        for move in moves:
            if line.verdict != "continue":
                break
            if move is RESOLVE and spare:
                spare -= 1  # it names a `resolve` that was forced, and has been played
                continue
            before, line = line, line.decide(move)
            replies = line.played[len(before.played) + 1 :]
            spare = sum(board.to_move == SOLVER for board, _ in replies)
        return line

    def decide(self, move: Move) -> "Line":
        State(self.board).play(move)
        if self.solver.keeps(self.board, move, self.left):
            return self._slowest(move)._defended()
        return self._failing(move)._refuted()

    def answer(self) -> Move:
        """Of the right moves, one that is quickest, and then the most natural."""
        merit = merits(self.board)
        right = self.solver.right_moves(self.board, self.left)
        return max(right, key=lambda move: (-self._turns_needed(move), merit[move]))

    def is_obvious(self) -> bool:
        moves = obvious_moves(self.board)
        return any(self.solver.keeps(self.board, move, self.left) for move in moves)

    def _then(self, before: Board, move: Move, after: Board) -> "Line":
        line = copy(self)
        line.board = after
        line.left -= after.turn != before.turn
        line.played += ((before, move),)
        return line

    def _turns_needed(self, move: Move) -> int:
        """How soon a move that keeps the proof reaches the goal, counted as `left` is."""
        if self.solver.goal == "win":
            for left in range(2 - self.left % 2, self.left, 2):
                if self.solver.keeps(self.board, move, left):
                    return left
        return self.left

    def _slowest(self, move: Move) -> "Line":
        """Play a move with the deck as it lies, unless another card would delay the win."""
        lines = (self._then(before, move, after) for before, after in falls(self.board, move))
        sooner = self._turns_needed(move) - 2
        if sooner < 1:
            return next(lines)
        return next(
            line
            for line in lines
            if not self.solver.holds(line.board, line.left - self.left + sooner)
        )

    def _defended(self) -> "Line":
        """Play on until the solver has a choice. Of the longest defences, the most testing."""
        if self.verdict != "continue":
            return self
        legal = legal_moves(self.board)
        if legal == (RESOLVE,):
            return self._slowest(RESOLVE)._defended()
        if self.board.to_move == SOLVER:
            return self
        needed = {move: self._turns_needed(move) for move in legal}
        longest, merit = max(needed.values()), merits(self.board)
        lines = {m: self._slowest(m)._defended() for m in legal if needed[m] == longest}
        return lines[max(lines, key=lambda m: (lines[m]._test(), not _uses_deck(m), merit[m]))]

    def _test(self) -> int:
        """How much the solver is asked here. A question with no wrong answer is worse than none."""
        if self.verdict != "continue":
            return 1 if self.solver.goal == "survive" else -1
        if all(self.solver.keeps(self.board, m, self.left) for m in legal_moves(self.board)):
            return 0
        return 2 + (self.board.phase != "turn") + 2 * (not self.is_obvious())

    def _failing(self, move: Move) -> "Line":
        """Play a move with the deck in the first order in which the goal is lost."""
        lines = (self._then(before, move, after) for before, after in falls(self.board, move))
        line = next(line for line in lines if not self.solver.holds(line.board, line.left))
        line._failed = True
        return line

    def _refuted(self) -> "Line":
        """Play on to the solver's next turn. An opponent who can win without luck does."""
        line = self
        while (board := line.board).outcome is None:
            if board.phase == "turn":
                if board.turn == SOLVER:
                    break
                if not Solver("survive").holds(without_deck(board), 1):
                    line.solver, line.left = Solver("survive"), 1
                elif not line.left:
                    break
            line = line._failing(line._refutation())
        return line

    def _refutation(self) -> Move:
        """The opponent's plainest way to spoil the goal, or the solver's most natural struggle."""
        board, merit = self.board, merits(self.board)
        moves = sorted(
            merit, key=lambda m: (board.to_move == OPPONENT and _uses_deck(m), -merit[m])
        )
        return next(move for move in moves if not self.solver.keeps(board, move, self.left))


def _uses_deck(move: Move) -> bool:
    return move is DRAW or (move.verb == "oneoff" and bool(move.mask & (FIVES | SEVENS)))
