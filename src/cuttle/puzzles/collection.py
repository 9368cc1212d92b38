"""The puzzles that ship in the package, one to a line of `puzzles.jsonl`."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from cuttle.engine import State
from cuttle.engine.board import Board
from cuttle.engine.cards import NAME
from cuttle.engine.state import board_of
from cuttle.puzzles.solver import SOLVER, Goal
from cuttle.puzzles.themes import Idea, Theme, aim_of

FILE = Path(__file__).with_name("puzzles.jsonl")
ID_LENGTH = 8
# The daily puzzle is for everyone, so it is neither a first exercise nor one of the hardest.
DAILY_RATINGS = range(1300, 1900)


@dataclass(frozen=True, slots=True)
class Puzzle:
    puzzle_id: str
    goal: Goal
    turns: int
    cards: str
    """The position, as `write_cards` spells it."""
    rating: int
    ideas: tuple[Idea, ...]

    @property
    def themes(self) -> tuple[Theme, ...]:
        return (aim_of(self.goal, self.turns), *self.ideas)

    @property
    def position(self) -> dict[str, Any]:
        return read_cards(self.cards)

    @property
    def board(self) -> Board:
        return board_of(State.from_dict(self.position))


def write_cards(position: Mapping[str, Any]) -> str:
    """Hands, points and permanents for each seat, the scrap and the frozen cards, parted by `/`.

    A pile's Jacks follow a `+`. The solver is to move, and the deck is every card left over.
    """
    points = [["+".join(pile) for pile in side] for side in position["points"]]
    places = (*position["hands"], *points, *position["permanents"])
    return "/".join(
        " ".join(sorted(cards, key=lambda card: NAME.index(card[:2])))
        for cards in (*places, position["scrap"], position["frozen"])
    )


def read_cards(cards: str) -> dict[str, Any]:
    places = [place.split() for place in cards.split("/")]
    return {
        "rules": "cttl",
        "turn": SOLVER,
        "hands": places[0:2],
        "points": [[pile.split("+") for pile in side] for side in places[2:4]],
        "permanents": places[4:6],
        "deck": [card for card in NAME if card not in cards],
        "scrap": places[6],
        "frozen": places[7],
        "passes": 0,
    }


def id_for(goal: Goal, turns: int, cards: str) -> str:
    """A digest of the question, so an id cannot come to mean another."""
    return sha256(f"{goal} {turns} {cards}".encode()).hexdigest()[:ID_LENGTH]


@cache
def all_puzzles() -> dict[str, Puzzle]:
    rows = map(json.loads, FILE.read_text(encoding="utf-8").splitlines())
    return {row["puzzle_id"]: Puzzle(**row | {"ideas": tuple(row["ideas"])}) for row in rows}


@cache
def puzzles_on(theme: Theme | None) -> tuple[Puzzle, ...]:
    return tuple(each for each in all_puzzles().values() if theme in (None, *each.themes))


@cache
def _dailies() -> tuple[Puzzle, ...]:
    """In order of id, which is as good as shuffled."""
    puzzles = all_puzzles()
    return tuple(puzzles[key] for key in sorted(puzzles) if puzzles[key].rating in DAILY_RATINGS)


def daily_puzzle(day: date) -> Puzzle:
    return _dailies()[day.toordinal() % len(_dailies())]
