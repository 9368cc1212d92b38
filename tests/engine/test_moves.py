import copy
import pickle

import pytest

from cuttle.engine import Move, State


@pytest.mark.parametrize(
    ("typed", "spelling"),
    [
        ("Points 10h", "points TH"),
        ("  SCUTTLE\t9h   7c \n", "scuttle 9H 7C"),
        ("discard 4d 3S 3c", "discard 3C 3S 4D"),
        ("One-off 2c ks", "oneoff 2C KS"),
        ("DRAW", "draw"),
    ],
)
def test_what_people_type_has_one_spelling(typed, spelling):
    assert str(Move.parse(typed)) == spelling
    assert Move.parse(typed) == Move.parse(spelling)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "A move is text"),
        (None, "A move is text"),
        ("fold", "'fold' is not a move"),
        ("points", "Wrong number of cards"),
        ("draw 2C", "Wrong number of cards"),
        ("scuttle 9H", "like 'scuttle 9H 7C'"),
        ("points 1H", "'1H' is not a card"),
        ("discard 3C 3c", "same card twice"),
        ("points " + "x" * 10_000, r"^'x{30}\.\.\.' is not a card"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_malformed_text_is_refused_with_the_reason(text, reason):
    with pytest.raises(ValueError, match=reason):
        Move.parse(text)


def test_a_move_is_an_immutable_value():
    move = Move.parse("discard 3C 4D 5H")
    assert (move.verb, move.cards) == ("discard", ("3C", "4D", "5H"))
    assert pickle.loads(pickle.dumps(move)) == copy.deepcopy(move) == move
    with pytest.raises(AttributeError):
        move.verb = "draw"


def test_text_is_not_mistaken_for_a_move():
    with pytest.raises(TypeError, match=r"Move\.parse"):
        State.new("cttl", "seed", 0).play("draw")
