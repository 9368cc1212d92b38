from dataclasses import replace
from random import Random

import pytest

from cuttle.bots.arena import play_game
from cuttle.bots.endgame import Solver, Unsolved, safe_move, winning_move
from cuttle.bots.levels import LEVELS
from cuttle.bots.observation import Table
from cuttle.engine import Move
from cuttle.engine.board import Board
from cuttle.engine.cards import NAME
from cuttle.engine.record import MOVE_CAP
from cuttle.engine.state import board_of
from tests.support.positions import every_ruleset, observe, position

PLENTY, NO_DEADLINE = 10**6, float("inf")
UNNAMED = ("rules", "laid")
WITHOUT_SEARCH = replace(LEVELS[4], playouts=0)


def worth_of_moves(start):
    """1, 0 or -1 for seat 0, by listing every position and working back from the wins."""
    following, wins, waiting = {}, {}, [start]

    def name(state):
        board = board_of(state)
        return tuple(getattr(board, field) for field in Board.__slots__ if field not in UNNAMED)

    while waiting:
        state = waiting.pop()
        if (key := name(state)) in following or key in wins:
            continue
        if state.outcome or board_of(state).deck:
            wins[key] = state.outcome and state.outcome.winner
        else:
            children = [state.play(move) for move in state.legal_moves()]
            following[key] = state.to_move, [name(child) for child in children]
            waiting += children
    settled = None
    while settled != (settled := len(wins)):
        for key, (seat, children) in reversed(following.items()):
            winners = {wins.get(child) for child in children}
            if seat in winners or winners == {1 - seat}:
                wins[key] = seat if seat in winners else 1 - seat
    worth = {0: 1, None: 0, 1: -1}
    return {move: worth[wins.get(name(start.play(move)))] for move in start.legal_moves()}


def small_endgames(rules, cards, scrapped):
    rng = Random(rules)
    for _ in range(50):
        piles = rng.sample([card for card in NAME if card[0] in "6789"], 4)
        hands = rng.sample([card for card in cards if card not in piles], 3)
        rest = [card for card in NAME if card not in piles + hands]
        yield position(
            rules,
            hands=(" ".join(hands[:2]), hands[2]),
            points=(" ".join(piles[:2]), " ".join(piles[2:])),
            scrap=" ".join(rng.sample(rest, min(scrapped, len(rest)))),
            deck="",
        )


@every_ruleset
def test_the_solver_agrees_with_listing_every_position(rules):
    results = set()
    for state in small_endgames(rules, NAME, scrapped=2):
        board, solvers = board_of(state), (Solver(0), Solver(1))
        for move, worth in worth_of_moves(state).items():
            wins = [solver.soonest_win(board, [move], PLENTY) is not None for solver in solvers]
            assert wins[0] - wins[1] == worth, (state.to_dict(), move)
            results.add(worth)
    assert results == {-1, 0, 1}


@every_ruleset
def test_the_top_level_keeps_what_an_endgame_is_worth(rules):
    for state in small_endgames(rules, [card for card in NAME if card[0] != "3"], scrapped=52):
        worth = worth_of_moves(state)
        assert worth[WITHOUT_SEARCH(observe(state), Random(0))] == max(worth.values())


def with_the_rest_scrapped(rules, **places):
    rest = position(rules, **places, deck="...").to_dict()["deck"]
    return position(rules, **places, deck="", scrap=" ".join(rest))


def test_threes_taking_threes_for_ever_is_no_win():
    state = position("classic", hands=("3C", "3D"), scrap="3H", deck="")
    assert Solver(0).soonest_win(board_of(state), state.legal_moves(), PLENTY) is None


def test_a_win_is_taken_though_it_could_be_put_off_for_ever():
    table = Table(with_the_rest_scrapped("classic", hands=("3C", ""), points=("9C 2C", "")))
    for _ in range(5):
        table.play(WITHOUT_SEARCH(table.observation(), Random(0)))
    assert table.state.outcome.winner == 0


def test_a_dead_game_is_not_dragged_out_with_threes():
    names = (f"{__name__}:by_evaluation",) * 2
    # On these deals the evaluation would rather take a Three with a Three than pass.
    games = [play_game(names, "classic", "loop", number).record.moves for number in (6, 32, 50)]
    assert all(any(move.startswith("take 3") for move in game) for game in games)
    assert max(map(len, games)) < MOVE_CAP


def by_evaluation(seen, rng):
    return LEVELS[4](seen, rng, effort=0)


def test_a_three_takes_the_one_suit_that_saves_the_game():
    places = {"hands": ("3C", "5C 6C 7C"), "points": ("", "TH"), "scrap": "TC TS"}
    state = position("tournament", **places, deck="")
    for text in ("oneoff 3C", "resolve"):
        state = state.play(Move.parse(text))
    assert str(safe_move(board_of(state), state.legal_moves(), PLENTY, NO_DEADLINE)) == "take TS"


def test_a_lost_game_is_lost_as_slowly_as_can_be():
    state = position(hands=("5C", "TC TD"), points=("", "4C 7C"), deck="")
    assert (
        str(safe_move(board_of(state), state.legal_moves(), PLENTY, NO_DEADLINE)) == "scuttle 5C 4C"
    )


@pytest.mark.parametrize(("positions", "deadline"), [(3, NO_DEADLINE), (PLENTY, 0)])
def test_a_solver_that_runs_out_proves_nothing(positions, deadline):
    state = position(hands=("TC TD 9C", "4C"), deck="")
    board, moves = board_of(state), state.legal_moves()
    with pytest.raises(Unsolved):
        Solver(0, deadline).soonest_win(board, moves, positions)
    assert winning_move(board, moves, positions, deadline) is None
    assert safe_move(board, moves, positions, deadline) == moves[0]
