import pickle
from math import e
from random import Random

import pytest

from cuttle.bots.analysis import rate_moves
from cuttle.bots.arena import play_game
from cuttle.bots.decision import Decision
from cuttle.bots.jobs import Judgement, judge, summarise
from cuttle.bots.luck import draw_luck
from cuttle.bots.observation import Table
from cuttle.bots.review import Verdict, accuracy, judge_move
from cuttle.bots.unjudged import Unjudged
from cuttle.engine import Move
from cuttle.engine.record import GameRecord
from tests.support.positions import disguised, observe, position

CERTAIN = ("missed_win", "allowed_loss")


def verdict(seen, played, seed=0):
    judged = judge_move(seen, Move.parse(played), seed)
    mark = judged and judged.mark
    return (mark["kind"], mark["better"]) if mark else (None, None)


@pytest.mark.parametrize(
    ("places", "winning"),
    [
        ({"hands": ("7C", "KS"), "points": ("TC 4C", "")}, "points 7C"),
        ({"hands": ("KC", "KS"), "points": ("TC 4C", "")}, "permanent KC"),
        ({"hands": ("JC", "KS"), "points": ("TC 4C", "7D")}, "jack JC 7D"),
        (
            {"hands": ("2C", "KS"), "points": ("TC 4C", "7D+JD"), "permanents": ("QC", "")},
            "oneoff 2C JD",
        ),
        (
            {"hands": ("6C 2C", "KS"), "points": ("TC 4C", "7D+JD"), "scrap": "2D 2H"},
            "oneoff 6C",
        ),
    ],
)
def test_a_missed_win_is_found(places, winning):
    seen = observe(position(**places, deck="..."))
    assert verdict(seen, "draw") == ("missed_win", winning)
    assert verdict(seen, winning) == (None, None)


def test_a_win_that_an_unseen_two_could_stop_is_not_certain():
    state = position(hands=("2C", "KS"), points=("TC 4C", "7D+JD"), scrap="2D 2H", deck="...")
    assert verdict(observe(state), "draw")[0] not in CERTAIN


def test_a_seven_is_a_certain_win_only_if_the_top_card_was_seen():
    places = {"hands": ("7C", "7D"), "points": ("TC AC", ""), "permanents": ("QC", "")}
    unseen = position("tournament", **places, deck="TD ...")
    assert verdict(observe(unseen), "draw")[0] not in CERTAIN
    state = position("tournament", **places, deck="3D TD ...", turn=1)
    seen = observe(state, "oneoff 7D", "resolve", "points 3D")
    assert verdict(seen, "draw") == ("missed_win", "oneoff 7C")


def test_a_loss_to_a_card_that_was_shown_is_found():
    state = position(hands=("AC 4C", "3C"), points=("", "TS 5S"), scrap="TD", deck="...", turn=1)
    seen = observe(state, "oneoff 3C", "resolve", "take TD")
    assert verdict(seen, "points 4C")[0] == "allowed_loss"
    assert verdict(seen, "points 4C")[1] in ("oneoff AC", "oneoff 4C")


def test_failing_to_counter_a_winning_one_off_is_found():
    state = position(hands=("2C", "2D"), points=("9S 5S", "TS+JC"), deck="...")
    assert verdict(observe(state, "oneoff 2C JC"), "resolve") == ("allowed_loss", "counter 2D")


def test_a_loss_that_nothing_could_stop_is_nobodys_mistake():
    state = position(hands=("KC 3C", "TD"), points=("", "TS 5S"), permanents=("8C", ""), deck="...")
    assert verdict(observe(state), "points 3C") == (None, None)


def test_a_move_is_judged_without_the_cards_that_its_player_could_not_see():
    state = position(hands=("AC 4C", "TD 3H"), points=("", "TS 5S"), deck="...")
    marks = [
        judge_move(observe(version), Move.parse("points 4C"), 0).mark
        for version in (state, disguised(state, 0, Random(0)))
    ]
    assert marks[0] == marks[1]
    assert marks[0]["kind"] in ("mistake", "blunder")


def test_analysis_agrees_with_the_mark_and_sees_no_more_than_it():
    state = position(hands=("AC 4C", "TD 3H"), points=("", "TS 5S"), deck="...")
    played = Move.parse("points 4C")
    rated, again = (
        rate_moves(Decision(observe(version), 0), played)
        for version in (state, disguised(state, 0, Random(0)))
    )
    assert rated == again
    mark = judge_move(observe(state), played, 0).mark
    better, worse = (
        next(each for each in rated if each["move"] == mark[which])
        for which in ("better", "played")
    )
    assert (better["good"], worse["good"], worse["reason"]) == (True, False, mark["fault"])
    assert better["chance"] - worse["chance"] == pytest.approx(mark["loss"], abs=0.003)


def test_scrapping_ones_own_lead_is_a_blunder():
    state = position(hands=("AC 7C 6C", "3H 4H 5H"), points=("TC 3C", ""), deck="...")
    assert verdict(observe(state), "oneoff AC")[0] == "blunder"


@pytest.mark.parametrize("seed", range(3))
def test_equally_good_moves_are_never_marked(seed):
    state = position(hands=("TC TD TH", "3H 4H 5H"), deck="...")
    assert verdict(observe(state), "points TC", seed) == (None, None)


def test_a_game_is_reviewed_the_same_in_any_chunks():
    games = (play_game(("heuristic", "random"), "cttl", "review", n) for n in range(20))
    game = min(games, key=lambda game: len(game.record.moves))
    record, count = game.record, len(game.record.moves)
    whole = judge(record, 0, count)
    chunks = [part for start in range(0, count + 3, 3) for part in judge(record, start, start + 3)]
    assert pickle.loads(pickle.dumps(chunks)) == whole
    chances = summarise(record, reversed(whole))["chances"]
    assert len(chances) == count + 1
    assert 0.1 < chances[0] < 0.9
    assert chances[-1] == 1 - list(record.positions())[-1].outcome.winner
    with pytest.raises(ValueError, match="one judgement for each move"):
        summarise(record, whole[1:])


def test_a_game_resigned_before_any_move_has_one_chance():
    record = GameRecord("cttl", "cuttle", 1)
    review = summarise(record, judge(record, 0, 5))
    assert (len(review["chances"]), review["marks"]) == (1, [])


def test_only_the_costliest_mistakes_are_kept_but_every_certain_one_is():
    found = [("mistake", 0.1), ("blunder", 0.3), ("missed_win", 0.01), ("mistake", 0.09)]
    found += [("mistake", 0.15)]
    judgements = [
        Judgement(
            ply,
            (0.5,),
            Verdict(0, loss, {"ply": ply, "kind": kind, "loss": loss, "theme": kind}),
            0,
        )
        for ply, (kind, loss) in enumerate(found)
    ]
    record = GameRecord("cttl", "cuttle", 1, ("draw",) * len(found))
    review = summarise(record, judgements)
    assert [mark["ply"] for mark in review["marks"]] == [0, 1, 2, 4]
    first, second = review["players"]
    assert (first["decisions"], first["given_away"], len(first["themes"])) == (5, 0.65, 4)
    assert (second["decisions"], second["accuracy"], second["luck"]) == (0, None, -first["luck"])


def test_accuracy_falls_with_what_is_given_away():
    assert accuracy([0, 0]) == 1
    assert accuracy([0, 0.1]) == pytest.approx((1 + 1 / e) / 2, abs=0.001)
    assert 0.5 <= accuracy([0, 1]) < accuracy([0, 0.1])


def test_a_draw_of_the_winning_card_is_lucky_and_all_draws_together_are_not():
    def luck(top, move="draw", turn=0):
        sides = {"hands": ("3C", "4H"), "points": ("TC AC", ""), "permanents": ("QC", "")}
        sides = {name: pair[::-1] if turn else pair for name, pair in sides.items()}
        rest = " ".join(card for card in deck if card != top)
        table = Table(position(**sides, deck=f"{top} {rest}", turn=turn))
        return draw_luck(table, Move.parse(move), Random(0))

    deck = ["TD", "3D", "4D", "QD", "5H"]
    lucks = {card: luck(card) for card in deck}
    assert max(lucks, key=lucks.get) == "TD"
    assert sum(lucks.values()) == pytest.approx(0, abs=1e-9)
    assert luck("TD", turn=1) == pytest.approx(-lucks["TD"])
    assert luck("TD", "points 3C") == 0


def test_a_card_that_a_seven_already_showed_brings_no_more_luck():
    table = Table(position("tournament", hands=("7C", "4H"), deck="3D TD ..."))
    lucks = []
    for move in map(Move.parse, ("oneoff 7C", "resolve", "points 3D", "draw")):
        lucks.append(draw_luck(table, move, Random(0)))
        table.play(move)
    assert [luck != 0 for luck in lucks] == [False, True, False, False]


def test_moves_that_were_nobodys_decision_are_not_judged():
    moves = ("draw", "draw", "draw")
    record = GameRecord("cttl", "cuttle", 1, moves, Unjudged(1, (2,)).headers())
    assert record.headers == {"Inherited": "1", "Let-through": "3"}
    judged = judge(record, 0, 3)
    assert [each.verdict is not None for each in judged] == [False, True, False]
    assert [each.luck != 0 for each in judged] == [False, True, True]
