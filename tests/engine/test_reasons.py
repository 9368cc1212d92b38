import pytest

from cuttle.engine import refusals
from tests.support.positions import play, position, why_not


@pytest.mark.parametrize(
    ("places", "key", "code"),
    [
        ({"hands": ("KC", ""), "frozen": ["KC"]}, "KC", "frozen"),
        ({"hands": ("JC", ""), "points": ("", "3C"), "permanents": ("", "QC")}, "jack JC", "queen"),
        ({"hands": ("2C", ""), "permanents": ("", "QC QD")}, "oneoff 2C", "queen"),
        ({"hands": ("JC", ""), "permanents": ("", "QC")}, "jack JC", "no_target"),
        ({"hands": ("9C", "")}, "oneoff 9C", "no_target"),
        ({"hands": ("9C", "")}, "scuttle 9C", "no_target"),
        ({"hands": ("9C", ""), "points": ("", "9D")}, "scuttle 9C", "too_low"),
        ({"hands": ("KC KD KH KS QC QD QH QS", "")}, "draw", "hand_full"),
        ({"deck": ""}, "draw", "deck_empty"),
        ({"hands": ("5C", ""), "deck": ""}, "oneoff 5C", "deck_empty"),
        ({"hands": ("3C", "")}, "oneoff 3C", "scrap_empty"),
        ({"hands": ("3C", ""), "scrap": "3D"}, "oneoff 3C", "only_threes"),
        ({"rules": "tournament", "hands": ("4C", "")}, "oneoff 4C", "opponent_hand_empty"),
    ],
)
def test_each_use_with_no_move_has_a_code(places, key, code):
    assert refusals(position(**places))[key] == code


def test_codes_while_a_one_off_is_in_play():
    state = position(hands=("3C", "2C KS"), permanents=("QC", ""), scrap="3D KC")
    state = play(state, "oneoff 3C")
    assert refusals(state) == {"counter 2C": "queen"}
    assert refusals(play(state, "resolve")) == {"take 3D": "no_threes"}


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("pass", "You can pass only when the deck is empty."),
        ("resolve", "It is your turn: draw, pass or play a card."),
        ("points AS", "AS is not in your hand."),
        ("points KH", "Only an Ace to a Ten can be played for points."),
        ("scuttle 5C TD", "A scuttle needs a higher rank than its target"),
        ("scuttle 5C 3C", "5C cannot target 3C that way."),
        ("oneoff 2C", "Name the card that 2C targets."),
        ("oneoff 5C KD", "Only a Two or a Nine names a target."),
        ("oneoff 2C KD", "A Queen prevents that."),
        ("oneoff 2C TD", "2C cannot target TD that way."),
    ],
)
def test_an_illegal_move_says_why(move, reason):
    state = position(hands=("2C 5C KH", "AS"), points=("3C", "4D TD"), permanents=("", "QD KD"))
    assert why_not(state, move).startswith(reason)
