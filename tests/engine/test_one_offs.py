import pytest

from cuttle.engine import forced_move
from tests.support.positions import cards, every_ruleset, legal, play, position, why_not


def targets(state, card):
    return {move.split()[2] for move in legal(state, f"oneoff {card}")}


@every_ruleset
def test_the_window_opens_even_if_the_opponent_has_no_two(rules):
    state = play(position(rules, hands=("AC", "KS")), "oneoff AC")
    assert (state.to_move, state.turn, legal(state)) == (1, 0, {"resolve"})
    assert forced_move(state) is None


@pytest.mark.parametrize(("hand", "permanent"), [("", ""), ("2C", "QC")])
def test_only_public_facts_force_a_resolve(hand, permanent):
    state = position(hands=("AC", hand), permanents=(permanent, ""))
    assert forced_move(state) is None
    state = play(state, "oneoff AC")
    assert (legal(state), str(forced_move(state))) == ({"resolve"}, "resolve")


def test_a_queen_stops_the_counter_to_a_counter():
    state = position(hands=("AC 2D", "2C"), permanents=("", "QC"))
    assert legal(play(state, "oneoff AC", "counter 2C")) == {"resolve"}


def test_nobody_draws_while_a_counter_is_pending():
    state = play(position(hands=("AC", "2C")), "oneoff AC")
    assert why_not(state, "draw") == "A one-off is waiting: counter it or let it resolve."


@pytest.mark.parametrize("count", range(4))
def test_a_chain_keeps_the_first_target_and_ends_the_turn_once(count):
    twos = ["2D", "2H", "2S"][:count]
    state = position(hands=("2C 2H", "2D 2S"), permanents=("", "KC KS"))
    state = play(state, "oneoff 2C KS", *(f"counter {two}" for two in twos), "resolve")
    assert cards(state, "permanents")[1] == ("KC KS" if count % 2 else "KC")
    assert set(cards(state, "scrap").split()) - {"KS"} == {"2C", *twos}
    assert (state.turn, state.to_move, state.view(None)["pending"]) == (1, 1, None)


def test_an_ace_scraps_every_pile_despite_queens():
    state = position(hands=("AC", ""), points=("3C", "7C+JD TS"), permanents=("KC", "QC"))
    state = play(state, "oneoff AC", "resolve")
    assert (cards(state, "points"), cards(state, "permanents")) == (("", ""), ("KC", "QC"))
    assert (cards(state, "scrap"), state.view(None)["scores"]) == ("AC 3C 7C TS JD", [0, 0])


@pytest.mark.parametrize(
    ("rules", "two", "nine"),
    [
        ("cttl", "JS 8C", "JS 8C KC"),
        ("classic", "JS 8C KC", "JS 8C KC 3C 7C"),
        ("tournament", "JS 8C", "JS 8C 7C"),
    ],
)
def test_targets_of_twos_and_nines(rules, two, nine):
    state = position(rules, ("2C 9C", ""), points=("3C", "7C+JD+JS"), permanents=("KC", "8C"))
    assert (targets(state, "2C"), targets(state, "9C")) == (set(two.split()), set(nine.split()))


@every_ruleset
@pytest.mark.parametrize("card", ["2C", "9C"])
def test_queens_protect(rules, card):
    def against(queens):
        state = position(rules, (card, ""), points=("", "7C+JD"), permanents=("", f"KC {queens}"))
        return targets(state, card)

    assert against("QC") == {"QC"}
    assert against("QC QD") == ({"QC", "QD"} if rules == "classic" else set())


@pytest.mark.parametrize(
    ("rules", "permanents", "allowed"),
    [("cttl", "QC KC", {"QC"}), ("cttl", "QC QD", set()), ("classic", "QC KC", {"QC", "KC"})],
)
def test_a_players_own_queen_against_their_own_nine(rules, permanents, allowed):
    assert targets(position(rules, ("9C", ""), permanents=(permanents, "")), "9C") == allowed


def test_a_two_on_a_jack_gives_the_pile_back():
    state = play(position(hands=("2C", ""), points=("", "7C+JD")), "oneoff 2C JD", "resolve")
    assert (cards(state, "points"), cards(state, "scrap")) == (("7C", ""), "2C JD")


@every_ruleset
def test_a_three_takes_a_three_only_in_classic(rules):
    def with_scrap(scrap):
        return position(rules, hands=("3C", ""), scrap=scrap)

    assert not legal(with_scrap(""), "oneoff")
    assert bool(legal(with_scrap("3D"), "oneoff")) == (rules == "classic")
    state = play(with_scrap("3D KS"), "oneoff 3C", "resolve")
    assert legal(state) == ({"take KS", "take 3D"} if rules == "classic" else {"take KS"})
    state = play(state, "take KS")
    assert (cards(state, "hands")[0], cards(state, "scrap"), state.to_move) == ("KS", "3C 3D", 1)


def test_a_three_can_take_a_two_from_its_own_chain():
    state = position(hands=("3C 2D", "2C"), scrap="KS")
    state = play(state, "oneoff 3C", "counter 2C", "counter 2D", "resolve")
    assert legal(state) == {"take 2C", "take 2D", "take KS"}


def test_threes_can_loop_for_ever_in_classic():
    start = position("classic", hands=("3C", "3D"), scrap="3H")
    state = start
    for spent, taken in ["CH", "DC", "HD", "CH", "DC", "HD"]:
        state = play(state, f"oneoff 3{spent}", "resolve", f"take 3{taken}")
    assert state == start


@pytest.mark.parametrize(
    ("hand", "choices"),
    [("7C 8C 9C", ["7C 8C", "7C 9C", "8C 9C"]), ("7C 8C", ["7C 8C"]), ("7C", ["7C"])],
)
def test_a_four_makes_the_opponent_choose_discards(hand, choices):
    state = play(position(hands=("4C", hand)), "oneoff 4C", "resolve")
    assert (state.to_move, legal(state)) == (1, {f"discard {choice}" for choice in choices})
    state = play(state, f"discard {choices[0]}")
    assert (cards(state, "scrap"), state.turn) == (f"4C {choices[0]}", 1)


@every_ruleset
def test_a_four_against_an_empty_hand(rules):
    state = position(rules, hands=("4C", ""))
    assert bool(legal(state, "oneoff")) == (rules != "tournament")
    state = position(rules, hands=("4C 2D", "2C"))
    state = play(state, "oneoff 4C", "counter 2C", "counter 2D", "resolve")
    assert (state.turn, legal(state)) == (1, {"draw"})


@pytest.mark.parametrize(
    ("rules", "rest", "deck", "left"),
    [
        ("cttl", "", "KC KD KH", "KH"),
        ("cttl", "", "KC", ""),
        ("cttl", "AC AD AH AS 2C 2D 2H", "KC KD", "KD"),
        ("cttl", "AC AD AH AS 2C 2D 2H 2S 3C", "KC KD", "KC KD"),
        ("classic", "AC AD AH AS 2C 2D 2H 2S", "KC KD KH", "KH"),
        ("tournament", "", "KC KD KH KS", "KS"),
    ],
)
def test_a_five_draws(rules, rest, deck, left):
    state = play(position(rules, (f"5C {rest}", ""), deck=deck), "oneoff 5C", "resolve")
    assert (cards(state, "deck"), state.turn) == (left, 1)
    assert cards(state, "hands")[0].split() == f"{rest} {deck.removesuffix(left)}".split()


def test_a_five_discards_first_in_tournament():
    state = play(position("tournament", ("5C 7C KS", "")), "oneoff 5C", "resolve")
    assert (state.to_move, legal(state)) == (0, {"discard 7C", "discard KS"})
    assert cards(play(state, "discard 7C"), "hands")[0] == "6D 6H 6S KS"


@every_ruleset
def test_fives_and_sevens_need_a_deck(rules):
    assert not legal(position(rules, ("5C 7C", ""), deck=""), "oneoff")


def test_a_six_scraps_permanents_and_returns_piles_to_their_owners():
    state = position(
        hands=("6C", ""), points=("3C+JC", "7C+JD+JH 4C+JS"), permanents=("KC", "8C QC")
    )
    state = play(state, "oneoff 6C", "resolve")
    assert (cards(state, "points"), cards(state, "permanents")) == (("4C", "7C 3C"), ("", ""))
    assert cards(state, "scrap") == "6C 8C JC JD JH JS QC KC"


@every_ruleset
def test_a_nine_returns_a_jack_to_its_controller(rules):
    state = play(position(rules, ("9C", ""), points=("", "7C+JD")), "oneoff 9C JD", "resolve")
    assert (cards(state, "hands"), cards(state, "points")) == (("", "JD"), ("7C", ""))
    assert cards(state, "frozen") == ("" if rules == "classic" else "JD")


@pytest.mark.parametrize(
    ("rules", "hands", "frozen"), [("classic", ("7C", ""), ""), ("tournament", ("", "7C"), "7C")]
)
def test_a_nine_on_a_jacked_point_card(rules, hands, frozen):
    state = play(position(rules, ("9C", ""), points=("", "7C+JD")), "oneoff 9C 7C", "resolve")
    assert (cards(state, "hands"), cards(state, "frozen")) == (hands, frozen)
    assert cards(state, "scrap") == "9C JD"


def test_a_freeze_lasts_exactly_through_the_holders_next_turn():
    state = play(position(hands=("9C", ""), permanents=("", "KC")), "oneoff 9C KC", "resolve")
    assert "frozen" in why_not(state, "permanent KC")
    state = play(state, "draw")
    assert cards(state, "frozen") == ""
    assert "permanent KC" in legal(play(state, "draw"))


def test_a_card_returned_to_ones_own_hand_is_frozen_for_the_turn_after():
    state = position(hands=("9C", ""), permanents=("KC", ""), deck="AC AD AH AS")
    state = play(state, "oneoff 9C KC", "resolve", "draw")
    assert legal(state) == {"draw"}
    assert "permanent KC" in legal(play(state, "draw", "draw"))


def test_a_frozen_two_cannot_counter():
    state = position("tournament", hands=("9C 2D", "AC"), points=("", "2C"))
    state = play(state, "oneoff 9C 2C", "resolve", "oneoff AC", "counter 2D")
    assert legal(state) == {"resolve"}


def test_discarding_ends_a_freeze():
    state = position(hands=("4C", "KC"), frozen=["KC"])
    assert cards(play(state, "oneoff 4C", "resolve", "discard KC"), "frozen") == ""
