"""The shipped puzzles: proved again, worth solving, and the same for ever."""

import re
from datetime import date, timedelta
from hashlib import sha256
from itertools import pairwise
from random import Random
from typing import get_args

import pytest

from cuttle.engine import State
from cuttle.engine.cards import NAME
from cuttle.engine.legal import legal_moves
from cuttle.puzzles.collection import all_puzzles, daily_puzzle, id_for, puzzles_on
from cuttle.puzzles.jobs import MOST_POSITIONS, start
from cuttle.puzzles.themes import Theme
from scripts.mine_puzzles.search import candidates
from scripts.mine_puzzles.selection import choose
from tests.puzzles import naive

PUZZLES = list(all_puzzles().values())
# Links and stored attempts name these. More may be added after them, but none may go.
PINNED = (1161, "beae63a2857160e2")


def sample(seed, wanted=None, **counts):
    rng = Random(seed)
    return [
        each
        for theme, count in counts.items()
        for each in rng.sample([*filter(wanted, puzzles_on(theme))], count)
    ]


def test_an_id_keeps_its_meaning():
    for each in PUZZLES:
        assert each.puzzle_id == id_for(each.goal, each.turns, each.cards)
    count, digest = PINNED
    meanings = [(each.puzzle_id, each.goal, each.turns, each.position) for each in PUZZLES[:count]]
    assert sha256(repr(meanings).encode()).hexdigest()[:16] == digest


def test_there_are_a_thousand_whole_positions_that_differ_in_more_than_suits():
    assert len(PUZZLES) >= 1000
    assert len({re.sub("[CDHS]", "", each.cards) for each in PUZZLES}) == len(PUZZLES)
    for each in PUZZLES:
        position = each.position
        assert sorted(
            re.findall(r"'([2-9ATJQK][CDHS])'", repr(position | {"frozen": []}))
        ) == sorted(NAME)
        assert position["deck"] == sorted(position["deck"], key=NAME.index)


def test_every_theme_has_puzzles():
    assert min(len(puzzles_on(theme)) for theme in get_args(Theme)) >= 10


def test_only_a_few_to_start_on_fall_to_an_obvious_move():
    for each in sample("obvious", win_in_two=40, win_in_three=40, survive=40):
        assert not start(each).is_obvious(), each
    assert len(puzzles_on("win_now")) < len(PUZZLES) / 25


def test_no_daily_puzzle_comes_twice_in_a_year():
    days = (date(2027, 1, 1) + timedelta(days) for days in range(365))
    assert len(set(map(daily_puzzle, days))) == 365


def prove_again(puzzle):
    """Along one winning line, each legal move gets the same verdict from both solvers."""
    line, turns = start(puzzle), puzzle.turns
    if puzzle.goal == "win":
        assert not naive.holds(State(line.board), "win", turns - 1)
    while line.verdict == "continue":
        right = naive.right_moves(State(line.board), puzzle.goal, turns)
        lines = {move: line.decide(move) for move in legal_moves(line.board)}
        assert right == {move for move in lines if lines[move].verdict != "wrong"} != set()
        line = lines[max(right, key=str)]
        boards = [*(board for board, _ in line.played), line.board]
        ended = sum(a.turn == 0 != b.turn for a, b in pairwise(boards))
        turns = puzzle.turns - ended * (puzzle.goal == "win")
    if puzzle.goal == "win":
        assert line.board.outcome.winner == 0
    else:
        assert (line.board.outcome, line.board.turn, line.board.phase) == (None, 0, "turn")


def by_id(puzzle):
    return puzzle.puzzle_id


def has_a_five(puzzle):
    """The dearest to prove, as any two cards of the deck may come."""
    return "5" in str(puzzle.position["hands"])


@pytest.mark.parametrize(
    "puzzle",
    sample("naive", win_now=3, survive=10, win_in_two=10, win_in_three=4)
    + sample("fives", has_a_five, win_in_three=2),
    ids=by_id,
)
def test_a_naive_solver_agrees(puzzle):
    prove_again(puzzle)


@pytest.mark.long
@pytest.mark.timeout(900)
@pytest.mark.parametrize(
    "puzzle", sample("more", survive=100, win_in_two=100, win_in_three=100), ids=by_id
)
def test_a_naive_solver_agrees_on_more(puzzle):
    prove_again(puzzle)


def play_every_way(line, spent=0):
    """The most positions that any one request would search."""
    most = 0
    for move in legal_moves(line.board):
        before = line.solver.positions
        after = line.decide(move)
        cost = spent + line.solver.positions - before
        if after.verdict == "continue":
            cost = play_every_way(after, cost)
        elif after.verdict == "wrong" and line.solver.goal == "survive":
            assert after.board.outcome.winner == 1
        most = max(most, cost)
    return most


@pytest.mark.long
@pytest.mark.timeout(1800)
def test_every_puzzle_can_be_played_every_way_within_the_servers_limit():
    for each in PUZZLES:
        assert play_every_way(start(each)) < MOST_POSITIONS / 2, each


def test_the_miner_finds_the_shipped_puzzles_again():
    mined = choose(each for game in range(60) for each in candidates("cuttle", game))
    assert len(mined) >= 5
    assert mined == PUZZLES[: len(mined)]
