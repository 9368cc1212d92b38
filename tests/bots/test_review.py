import pickle
from random import Random

import pytest

from cuttle.bots.arena import play_game
from cuttle.bots.jobs import Judgement, judge, summarise
from cuttle.bots.review import judge_move
from cuttle.engine import Move
from cuttle.engine.record import GameRecord
from tests.support.positions import disguised, observe, position

CERTAIN = ("missed_win", "allowed_loss")


def verdict(seen, played, seed=0):
    mark = judge_move(seen, Move.parse(played), Random(seed))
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
        judge_move(observe(version), Move.parse("points 4C"), Random(0))
        for version in (state, disguised(state, 0, Random(0)))
    ]
    assert marks[0] == marks[1]
    assert marks[0]["kind"] in ("mistake", "blunder")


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
        Judgement(ply, (0.5,), {"ply": ply, "seat": 0, "kind": kind, "loss": loss})
        for ply, (kind, loss) in enumerate(found)
    ]
    record = GameRecord("cttl", "cuttle", 1, ("draw",) * len(found))
    assert [mark["ply"] for mark in summarise(record, judgements)["marks"]] == [0, 1, 2, 4]
