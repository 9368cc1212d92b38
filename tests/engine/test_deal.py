"""Pinned values. If one changes, games already played no longer replay."""

from hashlib import sha256

import pytest

from cuttle.engine import State
from cuttle.engine.cards import NAME
from tests.support.positions import cards, every_ruleset, play, position


@every_ruleset
def test_a_seed_gives_the_same_deal_for_ever(rules):
    state = State.new(rules, "cuttle", dealer=1)
    assert cards(state, "hands") == ("AH 9D TC TD QC", "4C 5C 5H 6C 7H KD")
    assert cards(state, "deck") == (
        "6D 3D 3H 9H 6H 2D KC 8H 8S 9S 4H KH 5D QD 4S AD 7S 2C 8D JH JC "
        "KS AC QH 9C JD 8C 2H 2S QS 3C JS 6S 5S 3S TH AS TS 7C 7D 4D"
    )


def documented_shuffle(names, seed, number):
    digests = (sha256(f"cuttle:{number}:{half}:{seed}".encode()).hexdigest() for half in (0, 1))
    entropy, left, deck = int("".join(digests), 16), list(names), []
    while left:
        entropy, index = divmod(entropy, len(left))
        deck.append(left.pop(index))
    return deck


@pytest.mark.parametrize("seed", ["", "9f2c" * 8, "sépia"])
def test_the_deal_follows_the_documented_construction(seed):
    order = documented_shuffle(NAME, seed, 0)
    data = State.new("cttl", seed, dealer=0).to_dict()
    assert [set(hand) for hand in data["hands"]] == [set(order[0:11:2]), set(order[1:11:2])]
    assert data["deck"] == order[11:]


@pytest.mark.parametrize("earlier", [0, 1])
def test_a_reshuffle_starts_from_card_order_and_counts_reshuffles(earlier):
    scrap = " ".join(reversed(NAME[:20]))
    state = position(deck="", scrap=scrap, passes=2, seed="cuttle", reshuffles=earlier)
    expected = documented_shuffle(NAME[:20], "cuttle", earlier + 1)
    assert cards(play(state, "pass"), "deck").split() == expected


def count_lines(state, depth):
    if depth == 1:
        return len(state.legal_moves())
    return sum(count_lines(state.play(move), depth - 1) for move in state.legal_moves())


@pytest.mark.parametrize(
    ("rules", "from_the_deal", "from_a_busy_table"),
    [("cttl", 24153, 124231), ("classic", 27905, 181076), ("tournament", 25026, 122824)],
)
def test_move_counts(rules, from_the_deal, from_a_busy_table):
    busy = position(
        rules,
        hands=("2C 3C 5C 7C 9C JC", "AD 2D 4D 6D 9D JD"),
        points=("4H+JH", "3S 8S"),
        permanents=("QH", "KS 8H"),
        deck="JS 7H 5H TC",
        scrap="3H KH",
    )
    counts = count_lines(State.new(rules, "cuttle", 1), 5), count_lines(busy, 5)
    assert counts == (from_the_deal, from_a_busy_table)
