"""What a review and a hint say of a move is true, and rests only on what its player knew."""
# ruff: noqa: E501

import re
from pathlib import Path
from random import Random
from string import Formatter

import pytest

from cuttle.bots import reasons
from cuttle.bots.decision import Decision
from cuttle.bots.observation import Table
from cuttle.bots.reasons import fault_of, purpose_of
from cuttle.bots.world import World, distinct
from cuttle.engine import Move, State
from cuttle.i18n import catalogue
from tests.support.positions import every_ruleset, observe, play, position

FOURTEEN = {"points": ("", "TS 4S"), "deck": "..."}
ONLY_KINGS_WIN = "7C 7D 7H 7S 8C 8D 8H 8S 9C 9D 9H 9S TC TD TH"


def case(moves, key, params=None, **places):
    """`moves` is those played before, and then the one or two in question, between commas."""
    return pytest.param(
        position(**{"deck": "...", **places}), moves.split(", "), key, params, id=key
    )


def check(reason, key, params):
    assert reason == {"key": key, "params": params or {}}
    message = catalogue()[f"reason.{key}"]
    message = message["other"] if isinstance(message, dict) else message
    named = {field for _, field, *_ in Formatter().parse(message) if field}
    assert named - {"name", "opponent"} == set(reason["params"])


# fmt: off
FAULTS = [
    case("draw, points 7C", "missed_win", {"score": 14, "goal": 21}, hands=("7C", "KS"), points=("TC 4C", "")),
    case("oneoff 2C JC, resolve, counter 2D", "gave_game", {"score": 24, "goal": 21}, hands=("2C", "2D"), points=("9S 5S", "TS+JC")),
    case("oneoff 3D, resolve, take TD, draw, oneoff AC", "open_to_known", {"cards": ["TD"], "score": 14, "goal": 21}, hands=("AC", "3D"), scrap="TD", turn=1, **FOURTEEN),
    case("draw, oneoff AC", "open_to_points", {"rank": 7, "score": 14, "goal": 21}, hands=("AC", "3D"), **FOURTEEN),
    case("draw, oneoff AC", "open_to_king", {"count": 14}, hands=("AC", "3D"), scrap=ONLY_KINGS_WIN, **FOURTEEN),
    case("points TC, draw", "open_to_jack", {"cards": ["TC"], "score": 11, "goal": 21}, hands=("TC", "3D"), points=("", "7S 4S")),
    case("oneoff AC, resolve, counter 2D", "stood_points", {"count": 10}, hands=("AC", "2D"), points=("", "TS")),
    case("oneoff 6C, resolve, counter 2D", "stood_permanents", {"cards": ["KS"]}, hands=("6C", "2D"), permanents=("", "KS")),
    case("oneoff 4C, resolve, counter 2D", "stood_discards", {"count": 2}, hands=("4C", "2D 3D 5D")),
    case("oneoff AC, draw", "own_points", {"own": 10, "other": 3}, hands=("AC", "3D"), points=("TC", "3S")),
    case("oneoff 6C, draw", "own_permanents", {"cards": ["KC"]}, hands=("6C", "3D"), permanents=("KC", "")),
    case("oneoff 6C, draw", "no_effect", {"cards": ["6C"]}, hands=("6C", "3D")),
    case("permanent QC, points 5C", "no_threat", {"score": 9, "goal": 21}, hands=("QC 5C 9D", "3D"), points=("9C", "")),
    case("points 2C, draw", "last_two", hands=("2C", "3D")),
    case("points AC, draw", "last_ace", hands=("AC", "3D")),
    case("points 3C, draw", "exposed", {"cards": ["3C"], "takers": 35, "unseen": 51}, hands=("3C", "3D")),
    case("points TS, draw", "unguarded", {"cards": ["TS"], "count": 4}, hands=("TS", "3D")),
    case("points 3C, points 9C", "less_ground", {"gain": 3, "count": 9}, hands=("3C 9C", "3D")),
    case("draw, permanent KC", "idle", {"count": 7}, hands=("KC", "3D")),
    case("draw, oneoff 2C QS", "spared", {"cards": ["QS"]}, hands=("2C", "3D"), permanents=("", "QS")),
    case("scuttle TC 3S, draw", "dear_scuttle", {"own": 10, "other": 3}, hands=("TC", "3D"), points=("", "3S")),
    case("oneoff 7C, oneoff AC", "lower_chance", {"chance": 30, "better": 50}, hands=("7C AC", "3D"), **FOURTEEN),
    case("oneoff 3D, resolve, take 2D, draw, permanent QC", "forced_loss", hands=("QC", "3D"), points=("TC+JC", "9S 5S"), permanents=("", "QS"), scrap="2D " + ONLY_KINGS_WIN.replace("9S ", "").replace("TC ", "") + " TS KC KD KH KS JD JH JS", turn=1),
]
PURPOSES = [
    case("oneoff 2C JD", "wins_unless_countered", hands=("2C", "KS"), points=("TC 4C", "7D+JD")),
    case("oneoff AC, resolve", "only_move", hands=("AC", "3D")),
    case("oneoff 2C JC, counter 2D", "saves_game", hands=("2C", "2D"), points=("9S 5S", "TS+JC")),
    case("oneoff AC", "defends", {"score": 14, "goal": 21}, hands=("AC", "3D"), **FOURTEEN),
    case("scuttle 4C 3S", "narrows", {"before": 19, "after": 3}, hands=("4C", "3D"), points=("", "TS 3S AS")),
    case("points 5C", "threatens", {"cards": ["9D"]}, hands=("5C 9D", "3D"), points=("9C", "")),
    case("oneoff AC, counter 2D", "saves_points", {"count": 10}, hands=("AC", "2D"), points=("", "TS")),
    case("oneoff 5C, counter 2D", "stops", {"cards": ["5C"]}, hands=("5C", "2D")),
    case("oneoff 5C, counter 2D, counter 2C", "insists", {"cards": ["5C"]}, hands=("5C 2C", "2D")),
    case("oneoff 5C, resolve", "keeps", {"cards": ["2D"]}, hands=("5C", "2D")),
    case("jack JC 5S", "steals", {"own": 5, "other": 0}, hands=("JC", "3D"), points=("", "5S")),
    case("scuttle 6C 5S", "sets_back", {"count": 21, "before": 16}, hands=("6C", "3D"), points=("", "5S")),
    case("points 6C", "scores", {"score": 6, "goal": 21}, hands=("6C", "3D")),
    case("permanent KC", "lowers_goal", {"before": 21, "after": 14}, hands=("KC", "3D")),
    case("permanent QC", "protects", hands=("QC", "3D")),
    case("permanent 8C", "shows_hand", hands=("8C", "3D")),
    case("draw", "draws", {"count": 2}, hands=("8C", "3D")),
    case("oneoff 7C", "turns_up", hands=("7C", "3D")),
    case("oneoff 3C", "fetches", hands=("3C", "3D"), scrap="KS"),
    case("oneoff 2C QS", "removes", {"cards": ["QS"]}, hands=("2C", "3D"), permanents=("", "QS")),
    case("oneoff 4C", "forces_discards", {"count": 2}, hands=("4C", "3D 4D 5D")),
    case("oneoff 5C", "refills", {"count": 2}, hands=("5C", "3D")),
    case("pass", "best_found", hands=("5C", "3D"), deck=""),
]
# fmt: on


@pytest.mark.parametrize(("state", "moves", "key", "params"), FAULTS)
def test_the_fault_of_a_move(state, moves, key, params):
    played, better = map(Move.parse, moves[-2:])
    decision = Decision(observe(state, *moves[:-2]), 0)
    check(fault_of(decision, played, better, (0.3, 0.5)), key, params)


@pytest.mark.parametrize(("state", "moves", "key", "params"), PURPOSES)
def test_the_purpose_of_a_move(state, moves, key, params):
    world = World.guess(observe(state, *moves[:-1]), Random(0))
    check(purpose_of(world, Move.parse(moves[-1]), False), key, params)


def test_every_reason_has_a_sentence_and_a_case():
    source = Path(reasons.__file__).read_text()
    written = {key.removeprefix("reason.") for key in catalogue() if key.startswith("reason.")}
    assert written == {each.id for each in FAULTS + PURPOSES} | {"wins"}
    assert set(re.findall(r'_reason\(\s*"(\w+)"', source)) <= written


def decisions(rules):
    rng = Random(rules)
    for game in range(4):
        table = Table(State.new(rules, f"reasons {game}", 0))
        while not table.state.outcome:
            yield table.state, (seen := table.observation())
            table.play(rng.choice(seen.legal))


def wins_in_one(state, seat):
    ends = (state.play(move).outcome for move in state.legal_moves())
    return any(end and end.winner == seat for end in ends)


@every_ruleset
def test_a_purpose_is_the_same_in_every_guess_and_holds_in_the_real_game(rules):
    defences = 0
    for state, seen in decisions(rules):
        worlds = [World.guess(seen, Random(seed)) for seed in (0, 1)]
        for move in distinct(seen.legal):
            first, second = (purpose_of(world, move, False) for world in worlds)
            assert first == second
            after = state.play(move)
            after = play(after, "resolve") if after.view(None)["phase"] == "counter" else after
            if first["key"] == "defends" and after.view(None)["phase"] == "turn":
                defences += 1
                assert not wins_in_one(after, 1 - seen.seat)
    assert defences
