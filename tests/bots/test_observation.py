from random import Random

import pytest

from cuttle.bots.observation import Table
from tests.support.positions import every_ruleset, observe, position, random_steps


def sampled(seen, place):
    rng = Random(0)
    return [seen.sample(rng).to_dict()[place] for _ in range(20)]


def always_in_their_hand(seen):
    return set.intersection(*(set(hands[1 - seen.seat]) for hands in sampled(seen, "hands")))


def test_nothing_is_known_of_a_hand_that_was_never_shown():
    seen = observe(position(hands=("AC", "KS TD"), deck="..."))
    assert (always_in_their_hand(seen), len(seen.unseen())) == (set(), 51)


def test_a_threes_pick_is_remembered_until_it_is_played():
    state = position(hands=("", "3C TD"), scrap="KS", deck="...")
    moves = ["draw", "oneoff 3C", "resolve", "take KS", "draw", "draw"]
    assert always_in_their_hand(observe(state, *moves)) == {"KS"}
    assert always_in_their_hand(observe(state, *moves, "draw", "permanent KS")) == set()


def test_a_nines_return_is_remembered():
    state = position("classic", hands=("9C", "TD"), permanents=("", "KS"), deck="...")
    assert always_in_their_hand(observe(state, "oneoff 9C KS", "resolve", "draw")) == {"KS"}


def test_an_eights_look_is_remembered_after_the_eight_has_gone():
    state = position(hands=("8C", "6C KS TD"), deck="...")
    seen = observe(state, "permanent 8C", "oneoff 6C", "resolve", "draw", "draw")
    assert (seen.view["hands"][1], always_in_their_hand(seen)) == (None, {"KS", "TD"})


def test_a_sevens_second_card_is_followed_from_the_deck_into_the_hand():
    state = position("tournament", hands=("7C", "4D"), deck="TC KS ...")
    moves = ["oneoff 7C", "resolve", "points TC"]
    assert {deck[0] for deck in sampled(observe(state, *moves), "deck")} == {"KS"}
    assert always_in_their_hand(observe(state, *moves, "draw")) == {"KS"}


def test_a_hand_deduced_from_an_empty_deck_is_remembered_after_the_reshuffle():
    rest = " ".join(position(hands=("AC", "KS TD"), deck="...").to_dict()["deck"])
    state = position(hands=("AC", "KS TD"), deck="", scrap=rest, passes=1)
    seen = observe(state, "pass", "pass")
    assert (seen.view["deck_size"], always_in_their_hand(seen)) == (49, {"KS", "TD"})


@every_ruleset
def test_what_a_seat_remembers_is_true_and_its_samples_look_like_the_game(rules):
    rng, table = Random(0), None
    for state, move in random_steps(rules, 10):
        if table is None or table.state != state:
            table = Table(state)
        seen, truth = table.observation(), state.to_dict()
        assert seen.known <= {*truth["hands"][0], *truth["hands"][1]}
        assert list(seen.deck_top) == truth["deck"][: len(seen.deck_top)]
        sample = seen.sample(rng)
        assert (sample.view(seen.seat), sample.legal_moves()) == (seen.view, seen.legal)
        table.play(move)


def test_a_finished_game_has_no_decision():
    with pytest.raises(ValueError, match="game is over"):
        observe(position(hands=("2C", ""), points=("TC 9C", "")), "points 2C")
