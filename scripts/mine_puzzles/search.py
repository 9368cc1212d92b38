"""Finding the positions whose answer is proved, fair and not obvious."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from cuttle.engine import State
from cuttle.engine.board import Board
from cuttle.engine.cards import JACK, KING, NINE, RANK, SIX, TEN, THREE, TWO, cards_of
from cuttle.engine.legal import PASS, legal_moves
from cuttle.puzzles.collection import write_cards
from cuttle.puzzles.line import Line
from cuttle.puzzles.solver import Goal, Solver, TooHard, horizon, without_deck
from scripts.mine_puzzles.positions import positions

LEAST_MOVES = 6
MOST_RIGHT_SHARE = 0.25
# To judge every first move. It keeps each answer of the server quick.
MOST_POSITIONS = 40_000


class Candidate(NamedTuple):
    game: int
    goal: Goal
    turns: int
    cards: str


def candidates(seed: str, game: int) -> Iterator[Candidate]:
    for board in positions(seed, game):
        if len(legal_moves(board)) >= LEAST_MOVES:
            with suppress(TooHard):
                task = _task_without_luck(without_deck(board))
                if task and _holds_in_every_order(board, *task):
                    yield Candidate(game, *task, write_cards(State(board).to_dict()))


def _task_without_luck(bare: Board) -> tuple[Goal, int] | None:
    """The quickest win, or else survival, unless an obvious move does it."""
    winner = Solver("win", MOST_POSITIONS)
    if winner.holds(bare, 1):
        # Nearly all of these are obvious. Those that need a one-off are kept, to start on.
        by_one_off = all(move.verb == "oneoff" for move in winner.right_moves(bare, 1))
        return ("win", 1) if by_one_off else None
    for turns in (2, 3):
        if _within_reach(bare, turns) and winner.holds(bare, horizon("win", turns)):
            return None if Line(winner, bare, turns).is_obvious() else ("win", turns)
    survivor = Solver("survive")
    if survivor.keeps(bare, PASS, 2) or not survivor.holds(bare, 2):
        return None
    return None if Line(survivor, bare, 1).is_obvious() else ("survive", 1)


def _within_reach(board: Board, turns: int) -> bool:
    """A rough sieve: whether the hand's best cards could add up to the goal, unopposed."""
    theirs = [RANK[card] for card in cards_of(board.their_points)]
    stolen = sum(RANK[card] for card in dict(board.jacks) if board.their_points >> card & 1)
    gains = dict.fromkeys((TWO, SIX, NINE), stolen) | {JACK: max(theirs, default=0), KING: 7}
    ranks = [RANK[card] for card in cards_of(board.hand)]
    best = sorted((max(gains.get(rank, 0), rank * (rank <= TEN)) for rank in ranks), reverse=True)
    fetched = sum(best[: turns - 2]) + TEN if THREE in ranks else 0
    return board.score + max(sum(best[:turns]), fetched) >= board.goal(board.permanents)


def _holds_in_every_order(board: Board, goal: Goal, turns: int) -> bool:
    """Also that it is fair: no move is wrong only because of a card that might be drawn."""
    left, solver = horizon(goal, turns), Solver(goal, MOST_POSITIONS)
    in_sight = Solver(goal, MOST_POSITIONS).right_moves(without_deck(board), left)
    if PASS in in_sight or len(in_sight) > MOST_RIGHT_SHARE * len(legal_moves(board)):
        return False
    if not all(solver.keeps(board, move, left) for move in in_sight):
        return False
    if solver.right_moves(board, left) != in_sight:
        return False
    quicker = left - 2 if goal == "win" else 1
    return quicker < 1 or not Solver("win", MOST_POSITIONS).holds(board, quicker)
