"""The solver and the defence, on small positions made for one point each."""

import pytest

from cuttle.engine import IllegalMove, Move, State
from cuttle.engine.state import board_of
from cuttle.puzzles.collection import read_cards
from cuttle.puzzles.line import Line
from cuttle.puzzles.solver import Solver
from cuttle.puzzles.themes import ideas_of, solution
from tests.puzzles import naive


def line_of(goal, turns, cards, deck=None):
    position = read_cards(cards) | ({} if deck is None else {"deck": deck.split()})
    return Line(Solver(goal), board_of(State.from_dict(position)), turns)


def right(line, turns):
    found = set(line.solver.right_moves(line.board, line.left))
    assert found == naive.right_moves(State(line.board), line.solver.goal, turns)
    return {move.text for move in found}


def after(line, *moves):
    line = line.follow(map(Move.parse, moves))
    return line.verdict, [move.text for _, move in line.played]


@pytest.mark.parametrize(("deck", "moves"), [("9C 9D TC", {"oneoff 7S"}), ("9C 9D 3C", set())])
def test_a_seven_is_right_only_if_every_card_wins(deck, moves):
    assert right(line_of("win", 1, "7S/QH/2C TS/////", deck), 1) == moves


def test_a_lucky_order_does_not_save_a_wrong_move():
    line = line_of("win", 1, "7S 9H/QH/2C TS/////", "9C 9D QC")
    assert after(line, "oneoff 7S") == ("wrong", ["oneoff 7S", "resolve", "permanent QC"])


@pytest.mark.parametrize(("deck", "moves"), [("3D 4D", {"scuttle TS 4C"}), ("3D TD", set())])
def test_surviving_allows_for_the_card_that_their_seven_turns_up(deck, moves):
    cards = "TS/7C//4C 6D//KD//"
    line = line_of("survive", 1, cards, deck)
    assert {move for move in right(line, 1) if move.endswith("4C")} == moves


KING_FIRST = "AC AS 6H 9D KD/AH 3S/8D+JH///KH/2C/"
THROUGH_A_COUNTER = "2C 3S 6D/2H 9S JH/7S/2D 6C 7D+JD/KC///"


def test_the_defence_is_the_longest():
    line = line_of("win", 3, KING_FIRST)
    assert after(line, "permanent KD") == ("continue", ["permanent KD", "oneoff AH", "resolve"])
    assert [move.text for _, move in solution(line)] == ["permanent KD", "points 9D", "points 6H"]


def test_a_forced_resolve_may_be_sent_or_left_out():
    line = line_of("win", 3, KING_FIRST)
    short = after(line, "permanent KD", "points 9D", "points 6H")
    assert short[0] == "solved"
    assert after(line, "permanent KD", "resolve", "points 9D", "resolve", "points 6H") == short
    with pytest.raises(IllegalMove):
        after(line, "permanent KD", "resolve", "resolve")


def test_a_choice_to_counter_is_the_solvers_own():
    line = line_of("survive", 1, THROUGH_A_COUNTER)
    assert after(line, "oneoff 6D") == ("continue", ["oneoff 6D", "counter 2H"])
    assert after(line, "oneoff 6D", "counter 2C")[0] == "solved"
    lost = ["oneoff 6D", "counter 2H", "resolve", "points 9S"]
    assert after(line, "oneoff 6D", "resolve") == ("wrong", lost)


def test_every_winning_move_is_right():
    line = line_of("win", 1, "9H TH KS 3C/QH/5C 9S/////")
    assert right(line, 1) == {"points 9H", "points TH", "permanent KS"}
    assert {after(line, move)[0] for move in right(line, 1)} == {"solved"}


@pytest.mark.parametrize(
    ("goal", "turns", "cards", "ideas"),
    [
        ("win", 3, KING_FIRST, ["king"]),
        ("survive", 1, THROUGH_A_COUNTER, ["six", "counter"]),
        ("survive", 1, "AH 5S/6C KD//9S//KC//", ["ace"]),
        ("win", 3, "6S 7D 8S/9C QD///QC KS///", ["low_card"]),
    ],
)
def test_ideas_are_named_from_the_solution(goal, turns, cards, ideas):
    assert ideas_of(solution(line_of(goal, turns, cards))) == ideas
