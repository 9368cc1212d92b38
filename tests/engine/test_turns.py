import pytest

from cuttle.engine import Outcome, State
from tests.support.positions import cards, every_ruleset, legal, play, position, why_not

EIGHT_CARDS = "2C 3C 4C 5C 7C 8C 9C TC"


@every_ruleset
@pytest.mark.parametrize("dealer", [0, 1])
def test_the_dealer_gets_six_and_the_other_player_starts(rules, dealer):
    state = State.new(rules, "seed", dealer)
    view = state.view(None)
    assert (view["hand_sizes"][dealer], view["hand_sizes"][1 - dealer]) == (6, 5)
    assert (view["deck_size"], state.to_move) == (41, 1 - dealer)


def test_a_draw_takes_the_top_card_and_ends_the_turn():
    state = play(position(deck="KS 2C"), "draw")
    assert (cards(state, "hands"), cards(state, "deck"), state.to_move) == (("KS", ""), "2C", 1)


@pytest.mark.parametrize(
    ("rules", "goals"),
    [
        ("cttl", [21, 14, 10, 7, 5]),
        ("classic", [21, 14, 10, 7, 5]),
        ("tournament", [21, 14, 10, 5, 0]),
    ],
)
def test_kings_lower_the_goal(rules, goals):
    kings = [" ".join(["KC", "KD", "KH", "KS"][:count]) for count in range(5)]
    views = [position(rules, permanents=(side, "")).view(None) for side in kings]
    assert [view["goals"] for view in views] == [[goal, 21] for goal in goals]


@every_ruleset
def test_reaching_the_goal_wins(rules):
    state = position(rules, hands=("AC 2C KC", ""), points=("TC 9C", ""))
    assert play(state, "points AC").outcome is None
    for move in ("points 2C", "permanent KC"):
        won = play(state, move)
        assert (won.outcome, won.to_move, won.legal_moves()) == (Outcome(0, "goal"), None, ())
        assert why_not(won, "draw") == "The game is over."


def test_four_kings_win_without_points_in_tournament():
    state = position("tournament", hands=("KS", ""), permanents=("KC KD KH", ""))
    assert play(state, "permanent KS").outcome.winner == 0


@every_ruleset
def test_a_player_can_be_handed_the_win_but_must_wait_for_it_in_classic(rules):
    state = position(rules, hands=("6C", ""), points=("5C+JC", "TC 9C"))
    state = play(state, "oneoff 6C", "resolve")
    if rules == "classic":
        assert state.outcome is None
        state = play(state, "draw")
    assert state.outcome.winner == 1


@every_ruleset
def test_passing_is_legal_exactly_when_the_deck_is_empty(rules):
    assert legal(position(rules)) == {"draw"}
    assert legal(position(rules, deck="")) == {"pass"}


@pytest.mark.parametrize(
    ("rules", "scrap"), [("classic", "2C"), ("tournament", "2C"), ("cttl", "")]
)
def test_the_third_pass_draws(rules, scrap):
    state = play(position(rules, deck="", scrap=scrap), "pass", "pass")
    assert state.outcome is None
    assert play(state, "pass").outcome == Outcome(None, "stalemate")


def test_the_third_pass_turns_the_scrap_into_the_deck_in_cttl():
    state = play(position(deck="", scrap="2C 5D KS"), "pass", "pass", "pass")
    assert sorted(cards(state, "deck").split()) == ["2C", "5D", "KS"]
    assert (cards(state, "scrap"), state.view(None)["passes"], state.to_move) == ("", 0, 1)


@pytest.mark.parametrize("action", [["points AC"], ["oneoff AC", "resolve"], ["permanent KC"]])
def test_any_other_action_resets_the_passes(action):
    state = play(position(hands=("AC KC", ""), deck="", passes=2), *action)
    assert state.view(None)["passes"] == 0


@every_ruleset
def test_only_cttl_stops_a_draw_into_a_full_hand(rules):
    assert ("draw" in legal(position(rules, hands=(EIGHT_CARDS, "")))) == (rules != "cttl")


def test_classic_has_no_hand_limit():
    state = play(position("classic", hands=(EIGHT_CARDS, "")), "draw")
    assert (state.view(None)["hand_sizes"], state.to_move) == ([9, 0], 1)


def test_tournament_discards_down_to_eight_in_one_move():
    state = play(position("tournament", hands=(f"{EIGHT_CARDS} KC", "")), "draw")
    assert (state.to_move, len(legal(state, "discard"))) == (0, 45)
    assert why_not(state, "discard 2C") == "Discard 2 cards from your hand first."
    state = play(state, "discard 2C 6D")
    assert (cards(state, "scrap"), state.to_move) == ("2C 6D", 1)


def test_a_winner_does_not_discard():
    state = position("tournament", hands=(f"{EIGHT_CARDS} KC KD", ""), points=("TS TH", ""))
    assert play(state, "points 2C").outcome.winner == 0


def test_a_three_or_nine_ignores_the_limit_in_cttl():
    state = position(hands=("9S", EIGHT_CARDS), permanents=("", "KC"), scrap="KS")
    state = play(state, "oneoff 9S KC", "resolve", "oneoff 3C", "resolve", "take KS")
    assert (state.view(None)["hand_sizes"], state.to_move) == ([0, 9], 0)


def test_a_scuttle_needs_a_higher_card_and_ignores_queens():
    state = position(hands=("7H", ""), points=("2C", "6C 7C+JD+JS 7S 8C"), permanents=("", "QC"))
    assert legal(state, "scuttle") == {"scuttle 7H 6C", "scuttle 7H 7C"}
    state = play(state, "scuttle 7H 7C")
    assert (cards(state, "scrap"), cards(state, "points")) == ("7C 7H JD JS", ("2C", "6C 7S 8C"))


def test_jacks_stack_and_move_the_pile_each_time():
    state = play(position(hands=("JD", "JS"), points=("2C", "7C")), "jack JD 7C")
    assert cards(state, "points") == ("2C 7C+JD", "")
    assert cards(play(state, "jack JS 7C"), "points") == ("2C", "7C+JD+JS")


@every_ruleset
def test_a_queen_stops_a_jack(rules):
    state = position(rules, hands=("JD", ""), points=("", "7C"), permanents=("", "QC"))
    assert legal(state) == {"draw"}


def test_an_eight_is_points_or_a_permanent():
    assert legal(position(hands=("8C", ""))) == {"draw", "points 8C", "permanent 8C"}
