"""Finding a puzzle, and putting it to someone."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection

from cuttle.engine import State, View
from cuttle.errors import NotFound
from cuttle.games.ids import checked_id
from cuttle.puzzles.collection import Puzzle, all_puzzles, daily_puzzle
from cuttle.puzzles.jobs import Choice, choice_at
from cuttle.puzzles.progress import Result, attempt_at, club_day
from cuttle.puzzles.solver import Goal


@dataclass(frozen=True, slots=True)
class Question:
    puzzle_id: str
    goal: Goal
    turns: int
    position: dict[str, Any]
    rating: int
    daily: bool
    result: Result | None
    view: View
    choice: Choice


def puzzle_named(typed: str) -> Puzzle:
    puzzle = all_puzzles().get(checked_id(typed, "puzzle"))
    if puzzle is None:
        raise NotFound("puzzle")
    return puzzle


def todays_puzzle(conn: Connection, wall: float) -> Puzzle:
    return daily_puzzle(club_day(conn, wall))


def question_for(conn: Connection, puzzle: Puzzle, user_id: int | None, wall: float) -> Question:
    attempt = None if user_id is None else attempt_at(conn, user_id, puzzle.puzzle_id)
    board = puzzle.board
    return Question(
        puzzle_id=puzzle.puzzle_id,
        goal=puzzle.goal,
        turns=puzzle.turns,
        position=puzzle.position,
        rating=puzzle.rating,
        daily=puzzle is todays_puzzle(conn, wall),
        result=attempt.result if attempt else None,
        view=State(board).open_view(),
        choice=choice_at(board),
    )
