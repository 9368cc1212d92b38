"""Clocks and moves as pure functions of the time."""

import pytest

from cuttle.engine import State
from cuttle.games.clock import Clock
from cuttle.games.game import Game, Outcome, Player
from cuttle.games.moves import TimeIsUp, after_move, outcome_by_play
from cuttle.games.series import Series
from cuttle.time_control import TimeControl


def game_at(hands, permanents=((), ())):
    """Seat 0 to move, at time 100, with 60+5 clocks."""
    position = {
        "rules": "cttl",
        "turn": 0,
        "hands": hands,
        "points": [[], []],
        "permanents": [list(side) for side in permanents],
        "deck": ["3D", "4D", "6D"],
        "scrap": [],
    }
    return Game(**dict.fromkeys(Game._fields))._replace(
        source="challenge",
        status="playing",
        players=(Player("north", "member"), Player("south", "member")),
        state=State.from_dict(position),
        moves=(),
        clock=Clock.full(TimeControl(60, 5)).started(100),
        deadline=160,
    )


def play(game, *timed_moves):
    for now, move in timed_moves:
        game = after_move(game, game.to_move, game.ply, move, now)
    return game


def test_a_turn_costs_its_time_and_earns_the_increment():
    game = play(game_at([["9H"], ["KS"]]), (112, "draw"))
    assert game.clock.remaining == (53, 60)
    assert game.deadline == 172


def test_a_counter_chain_earns_one_increment_and_each_window_starts_free():
    game = game_at([["AH", "9H"], ["2S", "KS"]])
    game = play(game, (110, "oneoff AH"))
    assert (game.clock.remaining, game.deadline) == ((50, 60), 173)
    game = play(game, (112, "counter 2S"), (119, "resolve"))
    assert game.clock.remaining == (51, 60)


@pytest.mark.parametrize("their_hand", [["2S"], ["KS"]])
def test_the_window_is_the_same_whatever_the_hand(their_hand):
    game = play(game_at([["AH"], their_hand]), (110, "oneoff AH"))
    assert (game.moves, game.to_move, game.deadline) == (("oneoff AH",), 1, 173)


@pytest.mark.parametrize(("their_hand", "mine"), [([], []), (["2S"], ["QH"])])
def test_the_server_resolves_only_when_public_information_forces_it(their_hand, mine):
    game = play(game_at([["AH"], their_hand], (mine, ())), (110, "oneoff AH"))
    assert game.moves == ("oneoff AH", "resolve")
    assert [event["seat"] for event in game.events] == [0, 1]
    assert (game.clock.remaining, game.deadline) == ((55, 60), 170)


def test_a_late_move_is_not_played():
    with pytest.raises(TimeIsUp):
        play(game_at([["9H"], []]), (160, "draw"))


def test_the_thousandth_move_draws_the_game():
    game = game_at([["9H"], ["KS"]])._replace(moves=("draw",) * 998)
    assert outcome_by_play(game := play(game, (101, "draw"))) is None
    assert outcome_by_play(play(game, (102, "draw"))) == Outcome(None, "stalemate")


def test_a_series_counts_wins_not_draws_and_carries_its_tally():
    series = Series("first", 3).after_game(0).after_game(None).after_game(1)
    assert (series.wins, series.over) == ((1, 1), False)
    series = series.after_game(1)
    assert (series.over, series.winner, series.tally) == (True, 1, (0, 1))
    another = series.next(replayed=False)
    assert (another.best_of, another.wins, another.tally) == (3, (0, 0), (0, 1))
    assert another.id != series.id


@pytest.mark.parametrize("text", ["", "5", "0+5", "300+", "-1+0", "300+999", "99999+0", "5:00"])
def test_bad_time_controls_are_refused(text):
    with pytest.raises(ValueError, match="clock"):
        TimeControl.parse(text)
