"""What must hold at every step of seeded random play."""

import functools
import json
import pickle
import re
from random import Random

import pytest

from cuttle.engine import IllegalMove, Move, State, forced_move, narrate, refusals, seen_by
from cuttle.engine.cards import NAME, RANK, parse_card
from tests.support.positions import disguised, every_ruleset, random_steps


@functools.cache
def steps(rules):
    return list(random_steps(rules, 24))


def named(value):
    return re.findall(r"\b[A2-9TJQK][CDHS]\b", json.dumps(value))


@every_ruleset
def test_the_games_reach_every_phase(rules):
    phases = {state.play(move).view(None)["phase"] for state, move in steps(rules)}
    extra = {"five", "limit"} if rules == "tournament" else set()
    assert phases == {"turn", "counter", "three", "four", "seven", "over"} | extra


@every_ruleset
def test_every_card_is_in_exactly_one_place_and_scores_add_up(rules):
    for state, move in steps(rules):
        after = state.play(move)
        data = after.to_dict()
        places = [data[key] for key in ("hands", "points", "permanents", "deck", "scrap")]
        if data["pending"]:
            places += [data["pending"]["card"], data["pending"]["counters"]]
        assert sorted(named(places)) == sorted(NAME)
        scores = [sum(RANK[parse_card(pile[0])] for pile in side) for side in data["points"]]
        assert after.view(None)["scores"] == scores


@every_ruleset
def test_a_game_has_moves_exactly_until_it_is_over(rules):
    for state, move in steps(rules):
        after = state.play(move)
        moves = after.legal_moves()
        assert bool(moves) == (after.outcome is None) == (after.to_move is not None)
        assert len(set(moves)) == len(moves)


@every_ruleset
def test_each_action_ends_the_turn_exactly_once(rules):
    for state, move in steps(rules):
        after = state.play(move)
        if after.outcome is None:
            assert (after.turn != state.turn) == (after.view(None)["phase"] == "turn")


@every_ruleset
def test_every_other_move_is_refused_with_a_reason(rules):
    every_move = sorted({m for state, _ in steps(rules) for m in state.legal_moves()}, key=str)
    for state, _ in steps(rules)[::60]:
        for move in set(every_move).difference(state.legal_moves()):
            with pytest.raises(IllegalMove) as refusal:
                state.play(move)
            assert str(refusal.value).endswith(".")


@every_ruleset
def test_states_and_moves_round_trip_and_playing_changes_nothing(rules):
    for state, move in steps(rules):
        before = state.to_dict()
        restored = State.from_dict(json.loads(json.dumps(before)))
        assert (restored.to_move, restored.legal_moves()) == (state.to_move, state.legal_moves())
        after = state.play(move)
        assert restored.play(Move.parse(str(move))).to_dict() == after.to_dict()
        assert state.to_dict() == before
        if after.outcome:
            assert pickle.loads(pickle.dumps(after)).outcome == after.outcome


@every_ruleset
def test_hidden_cards_change_nothing_that_a_seat_is_told(rules):
    rng = Random(0)
    for state, _ in steps(rules)[::2]:
        for seat in (0, 1, None):
            other = disguised(state, seat, rng)
            assert other.view(seat) == state.view(seat)
            assert forced_move(other) == forced_move(state)
            if seat == state.to_move:
                assert other.legal_moves() == state.legal_moves()
                assert refusals(other) == refusals(state)


@every_ruleset
def test_an_event_names_only_cards_that_the_viewer_sees(rules):
    for state, move in steps(rules):
        event, after = narrate(state, move), state.play(move)
        for seat in (0, 1, None):
            visible = named([state.view(seat), after.view(seat)])
            assert set(named(seen_by(event, seat))) <= set(visible)
