"""What the server runs in its process pool. Arguments and results can be pickled."""

from dataclasses import dataclass

from cuttle.engine import Event, Move, State, View, narrate, refusals
from cuttle.engine.board import Board
from cuttle.puzzles.collection import Puzzle
from cuttle.puzzles.line import Line, Verdict
from cuttle.puzzles.solver import SOLVER, Solver
from cuttle.puzzles.themes import Theme, idea_of

# A few seconds. A long test checks that no way of playing a shipped puzzle needs as many.
MOST_POSITIONS = 1_000_000


@dataclass(frozen=True, slots=True)
class Step:
    event: Event
    view: View
    """The table after the move, with both hands open."""


@dataclass(frozen=True, slots=True)
class Choice:
    """What the solver may do now, and why not the rest."""

    legal: list[str]
    refusals: dict[str, str]


@dataclass(frozen=True, slots=True)
class Judged:
    verdict: Verdict
    steps: list[Step]
    choice: Choice | None
    winner: int | None
    themes: tuple[Theme, ...]


def choice_at(board: Board) -> Choice:
    assert board.to_move == SOLVER
    state = State(board)
    return Choice([move.text for move in state.legal_moves()], refusals(state))


def start(puzzle: Puzzle) -> Line:
    return Line(Solver(puzzle.goal, MOST_POSITIONS), puzzle.board, puzzle.turns)


def judge(puzzle: Puzzle, moves: tuple[Move, ...]) -> Judged:
    """Raises IllegalMove."""
    line = start(puzzle).follow(moves)
    steps = [
        Step(narrate(state := State(board), move), state.play(move).open_view())
        for board, move in line.played
    ]
    choice = choice_at(line.board) if line.verdict == "continue" else None
    outcome = line.board.outcome
    themes = _themes(puzzle, moves[0]) if line.verdict == "solved" else ()
    return Judged(line.verdict, steps, choice, outcome.winner if outcome else None, themes)


def _themes(puzzle: Puzzle, first: Move) -> tuple[Theme, ...]:
    """Some puzzles have two answers, so the idea of the one that was played leads."""
    aim, *ideas = puzzle.themes
    return tuple(dict.fromkeys((aim, idea_of(start(puzzle), first) or aim, *ideas)))


def answer(puzzle: Puzzle, moves: tuple[Move, ...]) -> str:
    """A right move after these, or nothing if they have ended the puzzle. Raises IllegalMove."""
    line = start(puzzle).follow(moves)
    return line.answer().text if line.verdict == "continue" else ""
