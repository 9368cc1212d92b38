import copy
import json
from random import Random

import pytest

from cuttle.engine import State, narrate, refusals
from cuttle.engine.cards import NAME
from tests.support.positions import every_ruleset, legal, position, random_steps

EXAMPLE = {
    "rules": "cttl",
    "turn": 0,
    "hands": [["2C", "9H"], ["KS"]],
    "points": [[["7C", "JD"]], [["4H"], ["TS"]]],
    "permanents": [["QH"], []],
    "deck": ["5D", "AS"],
    "scrap": ["3C"],
    "frozen": [],
    "passes": 0,
}


def test_the_example_position():
    state = State.from_dict(EXAMPLE)
    assert state.to_dict().items() >= EXAMPLE.items()
    assert legal(state) == {"draw", "points 2C", "points 9H", "scuttle 9H 4H", "oneoff 9H QH"}


def test_order_matters_only_in_the_deck_and_within_a_pile():
    one = position(hands=("2C 9H", ""), points=("3C 4C", ""), scrap="KC KD")
    other = position(hands=("9H 2C", ""), points=("4C 3C", ""), scrap="KD KC")
    assert (one, hash(one)) == (other, hash(other))
    assert position(deck="2C 3C") != position(deck="3C 2C")


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"rules": "poker"}, "rules must be one of cttl, classic, tournament"),
        ({"turn": True}, "turn must be 0 or 1"),
        ({"hands": [[]]}, "one for each seat"),
        ({"hands": ["2C", []]}, "a hand must be a list"),
        ({"deck": ["2C"]}, "2C appears twice"),
        ({"deck": ["1X"]}, "'1X' is not a card"),
        ({"points": [[[]], []]}, "A pile must be"),
        ({"points": [[["KC"]], []]}, "A pile must be"),
        ({"points": [[["7C", "8C"]], []]}, "A pile must be"),
        ({"permanents": [["JC"], []]}, "JC cannot be in permanents"),
        ({"frozen": ["3C"]}, "A frozen card must be in a hand"),
        ({"passes": 3}, "passes must be 0, 1 or 2"),
        ({"seed": 7}, "seed must be text"),
        ({"seed": "\ud800"}, "valid Unicode"),
        ({"hand": []}, "unknown key, 'hand'"),
        ({"phase": "lunch"}, "phase must be one of"),
        ({"phase": "counter"}, "needs a pending one-off"),
        ({"pending": {"card": "AC"}}, "cannot be pending in the turn phase"),
        ({"phase": "counter", "pending": {"card": "2D", "target": "KC"}}, "could not have been"),
        ({"phase": "seven", "pending": {"card": "7D"}, "deck": []}, "could not have been"),
        ({"phase": "five", "pending": {"card": "5C"}}, "no five phase in cttl"),
        ({"phase": "limit"}, "a hand over the limit"),
        ({"phase": "over", "winner": 0}, "has not reached their goal"),
        ({"phase": "over"}, "three passes"),
        ({"winner": 1}, "Only a finished game"),
        (
            {"rules": "tournament", "hands": [NAME[20:24] + NAME[26:36], []]},
            "at most 12 cards in tournament",
        ),
    ],
)
def test_a_bad_position_is_refused_with_the_reason(change, reason):
    with pytest.raises(ValueError, match=reason):
        State.from_dict(EXAMPLE | change)


@pytest.mark.parametrize("value", [None, [], "cttl", {}])
def test_what_is_not_a_position_is_refused(value):
    with pytest.raises(ValueError, match="A position"):
        State.from_dict(value)


@pytest.mark.parametrize(
    "arguments", [("chess", "s", 0), ("cttl", 5, 0), ("cttl", "s" * 2000, 0), ("cttl", "s", 2)]
)
def test_a_bad_deal_is_refused(arguments):
    with pytest.raises(ValueError, match="must be"):
        State.new(*arguments)


JUNK = [None, True, -1, 0, 1, 2, 1.5, 10**30, "", "x", [], {}, [[]], [[], []], [None], *NAME[::3]]


def damage(data, donor, rng):
    """Swap a part for junk or for the same part of another position."""
    key = rng.choice(list(data))
    if rng.random() < 0.5:
        data[key] = donor[key]
        return
    while isinstance(data[key], list | dict) and data[key] and rng.random() < 0.7:
        data = data[key]
        key = rng.choice(list(data) if isinstance(data, dict) else range(len(data)))
    data[key] = copy.deepcopy(rng.choice(JUNK))


@every_ruleset
def test_a_damaged_position_is_refused_or_plays_on(rules):
    rng = Random(0)
    sources = [json.dumps(state.to_dict()) for state, _ in random_steps(rules, 8)]
    accepted = 0
    for _ in range(2500):
        data = json.loads(rng.choice(sources))
        data |= {key: data[key][: rng.choice((0, 1, 52))] for key in ("deck", "scrap")}
        damage(data, json.loads(rng.choice(sources)), rng)
        try:
            state = State.from_dict(data)
        except ValueError:
            continue
        accepted += 1
        for _ in range(4):
            if state.outcome is None:
                move = rng.choice(state.legal_moves())
                json.dumps([narrate(state, move), refusals(state), state.view(0)])
                state = state.play(move)
    assert 250 < accepted < 2250
