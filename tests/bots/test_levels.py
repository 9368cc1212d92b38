from hashlib import sha256
from random import Random

import pytest

from cuttle.bots import search
from cuttle.bots.arena import play_game, win_interval
from cuttle.bots.jobs import think
from cuttle.bots.levels import LEVELS
from cuttle.bots.network import tuned_network
from cuttle.bots.world import World
from cuttle.engine import State
from cuttle.engine.record import GameRecord
from tests.support.positions import (
    disguised,
    every_ruleset,
    legal,
    observe,
    position,
    random_steps,
)

every_level = pytest.mark.parametrize("level", list(LEVELS))


def choices(level, seen, tries=12):
    return {str(LEVELS[level](seen, Random(seed), effort=0.05)) for seed in range(tries)}


@every_ruleset
@every_level
def test_changing_the_hidden_cards_never_changes_a_seeded_choice(rules, level):
    rng = Random(0)
    for state, _ in list(random_steps(rules, 4))[::12]:
        one, other = observe(state), observe(disguised(state, state.to_move, rng))
        chosen = [LEVELS[level](seen, Random(1), effort=0.05) for seen in (one, other)]
        assert chosen[0] == chosen[1]
        assert chosen[0] in state.legal_moves()


@every_ruleset
def test_inside_a_guess_no_player_sees_the_guessed_cards(rules):
    rng, network = Random(0), tuned_network()
    for state, _ in list(random_steps(rules, 6))[::3]:
        seen = observe(state)
        one, other = (World.guess(seen, rng).appraise(network) for _ in range(2))
        assert one == other


@every_level
def test_no_level_misses_a_win_on_points(level):
    seen = observe(position(hands=("2C TD AS 5H", "KS"), points=("9C 3C", ""), deck="..."))
    assert choices(level, seen) == {"points TD"}


@every_level
def test_no_level_turns_a_one_off_on_itself(level):
    state = position(
        hands=("AC 6C 9C", "KS 4D"), points=("5C", ""), permanents=("KC", ""), deck="..."
    )
    assert not {move for move in choices(level, observe(state), 30) if move.startswith("oneoff")}


def test_the_top_level_stops_a_winning_card_that_it_saw_taken():
    state = position(
        hands=("AC 9C 9D", "3C"), points=("", "TS 5S"), scrap="TD", deck="QC ...", turn=1
    )
    seen = observe(state, "oneoff 3C", "resolve", "take TD")
    assert choices(4, seen) <= {"oneoff AC", "scuttle 9C 5S", "scuttle 9D 5S"}


def test_the_top_level_counters_when_it_must():
    state = position(hands=("2C", "2D"), points=("9S 5S", "TS+JC"), deck="...")
    assert choices(4, observe(state, "oneoff 2C JC")) == {"counter 2D"}


@pytest.mark.parametrize(("effort", "seconds"), [(0.2, 600), (0.1, 600), (1, -1)])
def test_effort_counts_playouts_and_time_only_caps_them(monkeypatch, effort, seconds):
    calls, real = [], search.playout
    monkeypatch.setattr(search, "playout", lambda *given: calls.append(1) or real(*given))
    move = think(GameRecord("cttl", "cuttle", 1), 4, effort, seconds)
    assert move in legal(State.new("cttl", "cuttle", 1))
    budget = LEVELS[4].playouts * effort if seconds > 0 else 0
    assert 0.8 * budget <= len(calls) <= budget


def test_the_heuristic_is_frozen():
    games = [
        play_game(("heuristic", "heuristic"), rules, "frozen", number).record.moves
        for rules in ("cttl", "classic", "tournament")
        for number in range(0, 40, 2)
    ]
    assert sha256(repr(games).encode()).hexdigest()[:16] == "aa7c51be0988fd95"


@pytest.mark.parametrize(("bot", "least"), [("heuristic", 0.88), ("hatchling", 0.6), ("2", 0.8)])
def test_the_quick_bots_beat_random_play(bot, least):
    games = [play_game((bot, "random"), "cttl", "test", number) for number in range(120)]
    assert win_interval(games)[0] >= least


@every_ruleset
def test_the_learned_evaluation_alone_outplays_the_heuristic(rules):
    names = (f"{__name__}:by_evaluation", "heuristic")
    games = [play_game(names, rules, "test", number) for number in range(80)]
    assert win_interval(games)[0] > 0.5


def by_evaluation(seen, rng):
    return LEVELS[4](seen, rng, effort=0)
