import pytest

from tests.support.positions import cards, every_ruleset, legal, play, position, why_not


def after_seven(rules="cttl", hand="", **places):
    return play(position(rules, hands=(f"7S {hand}", "2S"), **places), "oneoff 7S", "resolve")


@every_ruleset
def test_both_players_see_the_shown_cards_which_stay_in_the_deck(rules):
    view = after_seven(rules, deck="KC TC AC").view(1)
    assert view["shown"] == (["KC", "TC"] if rules == "tournament" else ["KC"])
    assert view["deck_size"] == 3


def test_only_a_shown_card_can_be_played_even_with_a_full_hand():
    state = after_seven(hand="AC AD AH AS 3C 3D 3H 3S", deck="KC TC")
    assert legal(state) == {"permanent KC"}
    assert why_not(state, "points AC") == "Play a card that the Seven turned up first."


@pytest.mark.parametrize(("move", "deck"), [("points TC", "KC AC"), ("permanent KC", "TC AC")])
def test_the_other_shown_card_stays_on_top(move, deck):
    state = play(after_seven("tournament", deck="KC TC AC"), move)
    assert (cards(state, "deck"), cards(state, "scrap"), state.to_move) == (deck, "7S", 1)


@pytest.mark.parametrize("card", ["AC", "2C", "3C", "4C", "5C", "6C", "7C", "8C", "9C", "JC", "QC"])
def test_a_shown_card_has_the_moves_that_it_would_have_in_the_hand(card):
    table = {"points": ("", "4D+JD TD"), "permanents": ("KH", "KD"), "scrap": "KS"}
    from_hand = legal(position(hands=(card, "2S"), **table)) - {"draw"}
    assert legal(after_seven(deck=f"{card} 6D", **table)) == from_hand


def test_a_shown_card_scuttles_a_jacked_card():
    state = play(after_seven(deck="9C", points=("", "4D+JD")), "scuttle 9C 4D")
    assert (cards(state, "scrap"), cards(state, "points")) == ("4D 7S 9C JD", ("", ""))


def test_a_shown_one_off_opens_a_new_window():
    state = play(after_seven(deck="AC", points=("", "TD")), "oneoff AC")
    assert (cards(state, "scrap"), legal(state)) == ("7S", {"resolve", "counter 2S"})


def test_the_seven_does_not_make_a_three_legal_but_can_be_taken():
    assert legal(after_seven(deck="3C")) == {"points 3C"}
    state = play(after_seven(deck="3C", scrap="KS"), "oneoff 3C", "resolve")
    assert legal(state) == {"take 7S", "take KS"}


@every_ruleset
@pytest.mark.parametrize("card", ["5C", "7C"])
def test_the_last_card_is_no_five_or_seven_and_gives_no_extra_turn(rules, card):
    assert f"oneoff {card}" in legal(after_seven(rules, deck=f"{card} KC"))
    state = after_seven(rules, deck=card)
    assert legal(state) == {f"points {card}"}
    assert play(state, f"points {card}").to_move == 1


@pytest.mark.parametrize("rules", ["cttl", "classic"])
def test_an_unplayable_jack_gives_away_a_pile_whoever_has_a_queen(rules):
    state = after_seven(rules, deck="JC", points=("3C 4C", "TD"), permanents=("QC", "QD"))
    assert legal(state) == {"jack JC 3C", "jack JC 4C"}
    assert cards(play(state, "jack JC 3C"), "points") == ("4C", "TD 3C+JC")


@pytest.mark.parametrize(
    ("rules", "move", "hand", "scrap"),
    [
        ("cttl", "take JC", "JC", "7S"),
        ("classic", "discard JC", "", "7S JC"),
        ("tournament", "discard JC", "", "7S JC"),
    ],
)
def test_the_last_card_being_a_jack_with_no_target_does_not_lock_the_game(rules, move, hand, scrap):
    state = after_seven(rules, deck="JC")
    assert legal(state) == {move}
    state = play(state, move)
    assert (cards(state, "hands")[0], cards(state, "scrap"), state.to_move) == (hand, scrap, 1)


def test_tournament_discards_a_jack_only_when_both_cards_are_stuck():
    assert legal(after_seven("tournament", deck="JC KC")) == {"permanent KC"}
    state = after_seven("tournament", deck="JC JD", points=("3C", ""))
    assert legal(state) == {"discard JC", "discard JD"}
    assert cards(play(state, "discard JD"), "deck") == "JC"
