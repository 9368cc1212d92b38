"""Rating and tagging the candidates, and choosing a varied collection from them."""

import re
from collections import Counter
from collections.abc import Iterable
from math import log2

from cuttle.engine import Move
from cuttle.engine.cards import ACES, FOURS
from cuttle.engine.legal import legal_moves
from cuttle.puzzles.collection import Puzzle, id_for
from cuttle.puzzles.jobs import start
from cuttle.puzzles.line import Line
from cuttle.puzzles.obvious import merits
from cuttle.puzzles.solver import Solver, horizon, without_deck
from cuttle.puzzles.themes import Aim, aim_of, ideas_of, solution
from scripts.mine_puzzles.search import Candidate

MOST_RIGHT = 2
# For each aim: the rating of its plainest puzzle, and how many may share a first idea.
BASE_RATING: dict[Aim, int] = {
    "win_now": 600,
    "survive": 900,
    "win_in_two": 1150,
    "win_in_three": 1400,
}
MOST_ALIKE: dict[Aim, int] = {"win_now": 10, "survive": 70, "win_in_two": 120, "win_in_three": 120}


def choose(candidates: Iterable[Candidate]) -> list[Puzzle]:
    """First come, first kept, so more games add puzzles and take none away."""
    puzzles = []
    taken: set[object] = set()
    alike: Counter[object] = Counter()
    for candidate in candidates:
        # Hands and table by rank alone. A game gives one puzzle of each aim.
        ranks = re.sub("[CDHS]", "", candidate.cards.rsplit("/", 2)[0])
        source = (candidate.game, candidate.goal, candidate.turns)
        if ranks in taken or source in taken or not (puzzle := _worked_out(candidate)):
            continue
        aim, idea, *_ = puzzle.themes
        if alike[aim, idea] < MOST_ALIKE[aim_of(puzzle.goal, puzzle.turns)]:
            alike[aim, idea] += 1
            taken |= {ranks, source}
            puzzles.append(puzzle)
    return puzzles


def _worked_out(candidate: Candidate) -> Puzzle | None:
    _, goal, turns, cards = candidate
    puzzle_id = id_for(goal, turns, cards)
    line = start(Puzzle(puzzle_id, goal, turns, cards, 0, ()))
    right = line.solver.right_moves(line.board, line.left)
    if len({_by_rank(move) for move in right}) > MOST_RIGHT:
        return None
    decisions = solution(line)
    ideas = ideas_of(decisions)
    if not ideas or (goal == "survive" and not _is_worth_surviving(decisions, right)):
        return None
    rating = BASE_RATING[aim_of(goal, turns)] + _difficulty(decisions, right)
    return Puzzle(puzzle_id, goal, turns, cards, rating, tuple(ideas))


def _is_worth_surviving(decisions: list[tuple[Line, Move]], right: list[Move]) -> bool:
    """Some other defence must tempt and fail, and the right one must not just put off a loss."""
    (first, _), (last, move) = decisions[0], decisions[-1]
    tempting = {_by_rank(each) for each in legal_moves(first.board) if _looks_like_defence(each)}
    after = last.decide(move).board
    return bool(tempting - set(map(_by_rank, right))) and Solver("survive").holds(
        without_deck(after), horizon("survive", 1)
    )


def _looks_like_defence(move: Move) -> bool:
    return len(move.cards) == 2 or (move.verb == "oneoff" and bool(move.mask & (ACES | FOURS)))


def _by_rank(move: Move) -> tuple[str, ...]:
    return (move.verb, *(card[0] for card in move.cards))


def _difficulty(decisions: list[tuple[Line, Move]], right: list[Move]) -> int:
    """More for an answer that looks poor, among many moves, with more to find after it."""
    first = decisions[0][0]
    merit = merits(first.board)
    best = max(merit[move] for move in right)
    likelier = sum(each > best for each in merit.values())
    choices = len(legal_moves(first.board)) / len(right)
    later = sum(not line.is_obvious() for line, _ in decisions[1:])
    return round(110 * log2(1 + likelier) + 60 * log2(choices / 4) + 150 * later)
