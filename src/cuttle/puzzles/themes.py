"""Naming a puzzle's ideas by rule, from its solution."""

from typing import Literal

from cuttle.engine import Move
from cuttle.engine.cards import ACE, FOUR, KING, NINE, QUEEN, RANK, SIX, THREE, TWO, TWOS
from cuttle.engine.legal import RESOLVE
from cuttle.puzzles.line import Line
from cuttle.puzzles.solver import SOLVER, Goal

Aim = Literal["win_now", "win_in_two", "win_in_three", "survive"]
Idea = Literal[
    "ace",
    "six",
    "queen",
    "bait",
    "freeze",
    "king",
    "jack",
    "scuttle",
    "two",
    "four",
    "three",
    "counter",
    "low_card",
]
Theme = Literal[Aim, Idea]

_WINS: tuple[Aim, ...] = ("win_now", "win_in_two", "win_in_three")
_BY_PLAY: dict[str | tuple[str, int], Idea] = {
    "points": "low_card",
    "scuttle": "scuttle",
    "jack": "jack",
    "counter": "counter",
    ("permanent", QUEEN): "queen",
    ("permanent", KING): "king",
    ("oneoff", ACE): "ace",
    ("oneoff", TWO): "two",
    ("oneoff", THREE): "three",
    ("oneoff", FOUR): "four",
    ("oneoff", SIX): "six",
    ("oneoff", NINE): "freeze",
}


def aim_of(goal: Goal, turns: int) -> Aim:
    return _WINS[turns - 1] if goal == "win" else "survive"


def solution(start: Line) -> list[tuple[Line, Move]]:
    """Each of the solver's decisions against the longest defence, with its answer."""
    decisions, line = [], start
    while line.verdict == "continue":
        decisions.append((line, move := line.answer()))
        line = line.decide(move)
    return decisions


def ideas_of(decisions: list[tuple[Line, Move]]) -> list[Idea]:
    """The first move's idea comes first. A later move adds one if it counters or is not obvious."""
    first = decisions[0][0]
    ideas: list[Idea | None] = []
    for line, move in decisions:
        if line is first or move.verb == "counter" or not line.is_obvious():
            ideas.append(idea_of(line, move))
    if _baits(decisions):
        ideas.append("bait")
    return [idea for idea in dict.fromkeys(ideas) if idea]


def idea_of(line: Line, move: Move) -> Idea | None:
    if move.verb == "points":
        cards = line.board.hand & ~line.board.frozen
        higher = (rank for card, rank in enumerate(RANK) if cards >> card & 1 and rank <= 10)
        return "low_card" if max(higher, default=0) > RANK[move.card] else None
    return _BY_PLAY.get(move.verb) or _BY_PLAY.get((move.verb, RANK[move.card]))


def _baits(decisions: list[tuple[Line, Move]]) -> bool:
    """Whether the opponent has to spend their last Two, and a one-off then wins unopposed."""
    line, last = decisions[-1]
    board, move = line.decide(last).played[-1]
    by_one_off = move is RESOLVE and board.turn == SOLVER and last.verb == "oneoff"
    had_two, has_two = (bool(each.their_hand & TWOS) for each in (decisions[0][0].board, board))
    return by_one_off and had_two and not has_two
