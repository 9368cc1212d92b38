import pytest

from cuttle.engine import Move, narrate, seen_by
from tests.support.positions import every_ruleset, play, position


def test_a_view_in_full():
    state = position(
        hands=("2C 9H", "KS 2D"), points=("7C+JD", "TS 4H"), permanents=("KH", "QD"), scrap="3C"
    )
    assert play(state, "oneoff 2C QD", "counter 2D").view(0) == {
        "hands": [["9H"], None],
        "hand_sizes": [1, 1],
        "points": [[["7C", "JD"]], [["TS"], ["4H"]]],
        "permanents": [["KH"], ["QD"]],
        "deck_size": 3,
        "scrap": ["3C"],
        "frozen": [],
        "passes": 0,
        "turn": 0,
        "phase": "counter",
        "scores": [7, 14],
        "goals": [14, 21],
        "protected": ["4H", "TS"],
        "pending": {"card": "2C", "target": "QD", "counters": ["2D"]},
        "shown": [],
    }


def test_an_eight_shows_the_hand_to_its_controller_alone():
    state = position(hands=("8C 2C", "KS"))
    assert play(state, "points 8C").view(0)["hands"] == [["2C"], None]
    state = play(state, "permanent 8C")
    hands = [state.view(seat)["hands"] for seat in (0, 1, None)]
    assert hands == [[["2C"], ["KS"]], [None, ["KS"]], [None, None]]
    assert state.open_view()["hands"] == [["2C"], ["KS"]]


@every_ruleset
def test_an_empty_deck_opens_the_hands_to_the_players_in_tournament(rules):
    state = position(rules, hands=("2C", "KS"), deck="")
    assert state.view(0)["hands"][1] == (["KS"] if rules == "tournament" else None)
    assert state.view(None)["hands"] == [None, None]


@pytest.mark.parametrize("seat", [-1, 2, "0", True])
def test_there_is_no_view_for_another_seat(seat):
    with pytest.raises(ValueError, match="seat must be 0 or 1"):
        position().view(seat)


def test_printing_a_state_shows_no_cards():
    assert repr(position(hands=("2C", "KS"))) == "<State cttl, phase turn, to move 0>"


@pytest.mark.parametrize(
    ("places", "moves", "effects"),
    [
        ({"hands": ("TC", "")}, ["points TC"], []),
        ({"hands": ("JC", ""), "points": ("", "7C")}, ["jack JC 7C"], []),
        ({"hands": ("TC", ""), "points": ("", "7C+JD")}, ["scuttle TC 7C"], ["scrap None JD"]),
        ({"hands": ("AC", "2C")}, ["oneoff AC", "counter 2C", "resolve"], ["countered 0 AC"]),
        ({"hands": ("5C", "")}, ["oneoff 5C", "resolve"], ["resolved 0 5C", "draw 0 6D 6H"]),
        ({"hands": ("7C", "")}, ["oneoff 7C", "resolve"], ["resolved 0 7C", "show 0 6D"]),
        ({"hands": ("7C", ""), "deck": "JC"}, ["oneoff 7C", "resolve", "take JC"], []),
        (
            {"hands": ("6C", ""), "points": ("", "7C+JD"), "permanents": ("KC", "")},
            ["oneoff 6C", "resolve"],
            ["resolved 0 6C", "scrap None JD KC", "switch 0 7C"],
        ),
        (
            {"hands": ("9C", ""), "points": ("", "7C+JD")},
            ["oneoff 9C JD", "resolve"],
            ["resolved 0 9C JD", "return 1 JD", "freeze None JD", "switch 0 7C"],
        ),
        ({"deck": "", "scrap": "KS 2C", "passes": 2}, ["pass"], ["reshuffle None 2C KS"]),
    ],
)
def test_a_move_is_told_as_its_effects(places, moves, effects):
    state = play(position(**places), *moves[:-1])
    event = narrate(state, Move.parse(moves[-1]))
    assert (event["seat"], event["move"]) == (state.to_move, moves[-1])
    told = [f"{e['kind']} {e['seat']} {' '.join(e['cards'])}" for e in event["effects"]]
    assert told == effects


@pytest.mark.parametrize(("eight", "opponent_sees"), [("", None), ("8C", "6D")])
def test_a_drawn_card_is_named_only_to_those_who_see_it(eight, opponent_sees):
    event = narrate(position(permanents=("", eight)), Move.parse("draw"))
    for seat, card in ((0, "6D"), (1, opponent_sees), (None, None)):
        effect = {"kind": "draw", "seat": 0, "cards": [card]}
        assert seen_by(event, seat) == {"seat": 0, "move": "draw", "effects": [effect]}
