"""Puzzles as clients see them. The solver has seat 0."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from cuttle.puzzles.line import Verdict
from cuttle.puzzles.progress import Result
from cuttle.puzzles.solver import Goal
from cuttle.puzzles.themes import Theme
from cuttle.web.schemas.game import Event, View
from cuttle.web.schemas.requests import Payload, Typed

MAX_PUZZLE_MOVES = 40


class _Answer(BaseModel):
    model_config = ConfigDict(from_attributes=True, use_attribute_docstrings=True)


class PuzzleMoves(Payload):
    moves: Annotated[
        list[Typed],
        Field(max_length=MAX_PUZZLE_MOVES, description="The solver's own decisions so far."),
    ]


class PuzzlePosition(BaseModel):
    rules: Literal["cttl"]
    turn: int
    hands: list[list[str]]
    points: list[list[list[str]]]
    permanents: list[list[str]]
    deck: list[str]
    scrap: list[str]
    frozen: list[str]
    passes: int


class PuzzleChoice(_Answer):
    legal: list[str]
    refusals: dict[str, str]


class PuzzleStep(_Answer):
    event: Event
    view: View


class Puzzle(_Answer):
    puzzle_id: str
    goal: Goal
    turns: int
    position: PuzzlePosition
    rating: int
    daily: bool
    result: Result | None
    """How my first attempt ended."""
    view: View
    choice: PuzzleChoice


class PuzzleVerdict(_Answer):
    verdict: Verdict
    steps: list[PuzzleStep]
    """Both players' moves from the start, ending with the defence or the refutation."""
    choice: PuzzleChoice | None
    """The next decision, while the verdict is `continue`."""
    winner: int | None
    themes: list[Theme]
    """Empty until it is solved."""
    rating_change: int | None
    """Null unless this answer ended a rated first attempt."""


class PuzzleHint(BaseModel):
    move: str
