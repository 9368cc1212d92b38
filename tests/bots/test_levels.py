import json
from hashlib import sha256
from importlib.resources import files
from math import exp
from random import Random
from statistics import fmean

import pytest

from cuttle.bots import search
from cuttle.bots.arena import play_game, win_interval
from cuttle.bots.features import describe
from cuttle.bots.jobs import think
from cuttle.bots.levels import LEVELS
from cuttle.bots.network import HALF, SCALE, tuned_network
from cuttle.bots.world import World
from cuttle.engine import State
from cuttle.engine.record import GameRecord
from cuttle.engine.state import board_of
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
    return {str(LEVELS[level](seen, Random(seed), effort=0.01)) for seed in range(tries)}


@every_ruleset
@every_level
def test_changing_the_hidden_cards_never_changes_a_seeded_choice(rules, level):
    rng = Random(0)
    for state, _ in list(random_steps(rules, 4))[::12]:
        one, other = observe(state), observe(disguised(state, state.to_move, rng))
        chosen = [LEVELS[level](seen, Random(1), effort=0.01) for seen in (one, other)]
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


@pytest.mark.parametrize(("effort", "seconds"), [(0.04, 600), (0.02, 600), (1, -1)])
def test_effort_counts_evaluations_and_time_only_caps_them(effort, seconds, monkeypatch):
    # With some guesses one move is soon so far ahead that the search stops early.
    monkeypatch.setattr("cuttle.bots.jobs.Random", lambda: Random(1))
    before = tuned_network().evaluations
    move = think(GameRecord("cttl", "cuttle", 1), 4, effort, seconds)
    assert move in legal(State.new("cttl", "cuttle", 1))
    budget = LEVELS[4].playouts * search.PLAYOUT_COST * effort if seconds > 0 else 0
    # The first look and the last guess come on top.
    assert 0.4 * budget <= tuned_network().evaluations - before <= budget + 400


@every_ruleset
def test_the_packed_network_adds_up_as_plain_numbers_do(rules):
    tables = json.loads(files("cuttle.bots").joinpath("weights.json").read_bytes())
    for state, _ in list(random_steps(rules, 2))[::9]:
        world = World(board_of(state))
        board, hidden = world.board, world.hidden[0]
        if board.phase != "counter":
            rows = [tables[board.turn][at] for part in describe(board, 0, hidden) for at in part]
            sizes = [abs(sum(lane)) for lane in zip(*rows, strict=True)]
            log_odds = (sum(sizes[:HALF]) - sum(sizes[HALF:])) / SCALE
            assert tuned_network().chance(board, 0, hidden) == 1 / (1 + exp(-log_odds))


@every_ruleset
def test_the_two_seats_chances_add_up_to_one_on_average(rules):
    deals = [World(board_of(State.new(rules, str(seed), 0))) for seed in range(300)]
    chance = tuned_network().chance
    sums = [sum(chance(deal.board, seat, deal.hidden[seat]) for seat in (0, 1)) for deal in deals]
    assert fmean(sums) == pytest.approx(1, abs=0.05)


@every_ruleset
def test_instinct_skips_only_what_could_not_be_best(rules):
    for state, _ in list(random_steps(rules, 4))[::3]:
        world = World(board_of(state))
        chances = world.appraise(tuned_network())
        assert world.instinct(tuned_network()) == max(chances, key=chances.get)


@pytest.mark.parametrize(
    ("bot", "digest"), [("heuristic", "aa7c51be0988fd95"), ("first-timer", "f0363e113e411b19")]
)
def test_the_yardsticks_are_frozen(bot, digest):
    games = [
        play_game((bot, bot), rules, "frozen", number).record.moves
        for rules in ("cttl", "classic", "tournament")
        for number in range(0, 40, 2)
    ]
    assert sha256(repr(games).encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize(("level", "share"), [("hatchling", 0.7), ("drifter", 0.4)])
def test_a_first_timer_has_a_fair_chance_against_the_low_levels(level, share):
    games = [play_game(("first-timer", level), "cttl", "test", number) for number in range(200)]
    _, low, high = win_interval(games)
    assert low < share < high


@pytest.mark.parametrize(("bot", "least"), [("heuristic", 0.88), ("2", 0.75)])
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
