import doctest
import random
from collections import Counter

import pytest

from cuttle.errors import Refusal
from cuttle.tournaments import entries, progress, rulings
from cuttle.tournaments.formats import arena, knockout, round_robin, standings_of, tiebreak_cards
from tests.tournaments.simulation import DIRECTOR, EPOCH, Simulation


@pytest.mark.parametrize("module", [knockout, round_robin])
def test_the_examples_in_docstrings(module):
    assert doctest.testmod(module) == (0, 1)


def test_a_round_robin_of_six_follows_the_berger_table():
    assert [round_robin.berger_round(6, number) for number in range(1, 6)] == [
        [(1, 6), (2, 5), (3, 4)],
        [(6, 4), (5, 3), (1, 2)],
        [(2, 6), (3, 1), (4, 5)],
        [(6, 5), (1, 4), (2, 3)],
        [(3, 6), (4, 2), (5, 1)],
    ]


def test_whoever_sits_a_round_out_scores_nothing():
    night = Simulation("round_robin", 5)
    assert night.round(1) == [(2, 5), (3, 4)]
    night.play_out()
    assert [row.points for row in standings_of(night.state)] == [4, 3, 2, 1, 0]


def test_a_tie_in_a_round_robin_goes_to_whoever_beat_the_other():
    night = Simulation("round_robin", 4)
    winners = {(1, 2): 2, (1, 3): 1, (1, 4): 1, (2, 3): 3, (2, 4): 2, (3, 4): 4}
    night.play_out(lambda players: winners[tuple(sorted(players))])
    assert night.ranks() == {2: 1, 1: 2, 4: 3, 3: 4}


def test_a_league_match_never_begun_goes_to_the_only_one_who_was_ever_ready():
    league = Simulation("round_robin", 3, ends_at=EPOCH + 100)
    state = league.state
    one, other, neither = state.matches.values()
    entries.say_ready(state, one, state.players_of(one)[1], True, league.now)
    for entrant in state.players_of(other):  # never at the same time
        entries.say_ready(state, state.matches[other.id], entrant, False, league.now)
    league.advance(100)
    results = [(m.result, m.winner) for m in map(state.matches.get, (one.id, other.id, neither.id))]
    assert results == [("not_ready", 1), ("unplayed", None), ("unplayed", None)]
    assert league.over


def test_a_knockout_is_seeded_as_usual_with_byes_at_the_top():
    assert Simulation("knockout", 8).round(1) == [(1, 8), (4, 5), (2, 7), (3, 6)]
    cup = Simulation("knockout", 6)
    assert cup.round(1) == [(1, None), (4, 5), (2, None), (3, 6)]
    cup.win(4)
    assert (1, 4) in [match.players for match in cup.playing]  # while 3 and 6 play on
    cup.play_out()
    assert cup.ranks() == {1: 1, 2: 2, 3: 3, 4: 3, 5: 5, 6: 5}


def test_if_neither_comes_the_higher_seed_goes_on_in_a_knockout_and_elsewhere_both_lose():
    cup, swiss = Simulation("knockout", 4), Simulation("swiss", 4)
    for night in (cup, swiss):
        night.report(night.match_of(2), no_shows=(0, 1))
    assert [m.winner_id for m in cup.state.matches.values() if m.over] == [2]
    assert [(m.winner, m.forfeit) for m in swiss.state.matches.values() if m.over] == [(None, True)]
    assert {row.points for row in standings_of(swiss.state)} == {0}


def test_a_knockout_result_can_be_corrected_until_a_match_that_depends_on_it_begins():
    cup = Simulation("knockout", 4, break_seconds=60)
    semi = cup.match_of(1)
    cup.win(1, 2)
    rulings.enter_result(cup.state, cup.state.matches[semi.id], 1, None, DIRECTOR, cup.now)
    cup.advance(60)
    assert [match.players for match in cup.playing] == [(4, 2)]
    with pytest.raises(Refusal, match="has begun"):
        rulings.enter_result(cup.state, cup.state.matches[semi.id], 0, None, DIRECTOR, cup.now)


def test_the_final_is_played_again_only_if_the_unbeaten_player_loses_it():
    straight, upset = Simulation("double_knockout", 2), Simulation("double_knockout", 2)
    straight.win(1, 1)
    upset.win(1, 2)
    assert (straight.over, upset.over) == (True, False)
    upset.win(2)
    assert (straight.ranks(), upset.ranks()) == ({1: 1, 2: 2}, {2: 1, 1: 2})


@pytest.mark.parametrize(("entrants", "clear_stages"), [(8, 2), (16, 3), (32, 4)])
def test_the_losers_bracket_puts_off_repeat_meetings(entrants, clear_stages):
    for seed in range(10):
        cup = Simulation("double_knockout", entrants)
        cup.play_out(random.Random(seed).choice)
        met = set()
        for match in cup.state.matches.values():
            early = match.slot[0] == "L" and int(match.slot[1:].split(".")[0]) <= clear_stages
            assert not (early and frozenset(match.players) in met)
            met.add(frozenset(match.players))


def test_a_double_knockout_of_eight_shares_the_lower_places():
    cup = Simulation("double_knockout", 8)
    cup.play_out()
    assert list(cup.ranks().values()) == [1, 2, 3, 4, 5, 5, 7, 7]


def test_a_swiss_pairs_the_top_half_with_the_bottom_and_then_like_scores():
    night = Simulation("swiss", 8)
    assert night.round(1) == [(1, 5), (2, 6), (3, 7), (4, 8)]
    night.win(1, 2, 3, 4)
    assert night.round(2) == [(1, 3), (2, 4), (5, 7), (6, 8)]


@pytest.mark.parametrize("seed", range(10))
def test_every_swiss_round_is_paired_even_if_that_repeats_a_pairing(seed):
    night = Simulation("swiss", 8, rounds=9)
    night.play_out(random.Random(seed).choice)
    assert [len(night.round(number)) for number in range(1, 10)] == [4] * 9
    early = [frozenset(pair) for number in range(1, 5) for pair in night.round(number)]
    assert len(set(early)) == len(early)


def test_a_large_swiss_repeats_no_pairing():
    night = Simulation("swiss", 70, rounds=6)
    night.play_out(random.Random(1).choice)
    assert len({frozenset(match.players) for match in night.state.matches.values()}) == 6 * 35


def test_byes_go_round_from_the_bottom():
    night = Simulation("swiss", 5, rounds=7)
    night.play_out(random.Random(0).choice)
    byes = [match.players[0] for match in night.state.matches.values() if match.result == "bye"]
    assert (byes[0], sorted(byes[:5]), max(Counter(byes).values())) == (5, [1, 2, 3, 4, 5], 2)


def test_a_swiss_admits_late_entrants_until_half_its_rounds_have_begun():
    night = Simulation("swiss", 2, rounds=4)
    night.join()
    night.win(1)
    with pytest.raises(Refusal, match="too late"):
        night.join()


def test_tie_breaks_value_a_bye_at_own_points_and_a_withdrawn_opponent_at_a_half_a_round():
    night = Simulation("swiss", 4, rounds=3, break_seconds=1)
    night.win(1, 2)
    entries.leave(night.state, night.state.entrants[3], "withdrawn", night.now.site)
    for winner in (1, 1):
        night.advance(1)
        night.win(winner)
    cards = tiebreak_cards(night.state)
    assert [each.kind for each in cards[2].rounds] == ["played", "played", "bye"]
    assert (cards[1].values, cards[2].values) == ([1, 2, 1], [1, 3, 2])
    assert (cards[2].buchholz, cards[2].sonneborn_berger) == (6, 3)


def test_a_swiss_ends_once_fewer_than_two_can_be_paired():
    night = Simulation("swiss", 2, rounds=5)
    night.report(night.match_of(1), no_shows=(1,))
    assert (night.state.tournament.end_reason, night.ranks()) == ("too_few", {1: 1, 2: 2})


def test_the_first_deal_goes_to_whoever_has_had_fewer():
    night = Simulation("swiss", 2, rounds=6)
    night.play_out()
    dealers = [match.players[match.first_dealer] for match in night.state.matches.values()]
    assert [set(dealers[index : index + 2]) for index in (0, 2, 4)] == [{1, 2}] * 3


def test_two_in_an_arena_meet_again_after_ten_seconds():
    night = Simulation("arena", 2, minutes=5)
    night.win(2)
    night.advance(9)
    assert not night.playing
    night.advance(1)
    night.report(night.match_of(1))
    assert [(row.entrant_id, row.points) for row in standings_of(night.state)] == [(2, 3), (1, 1)]


def test_an_arena_serves_the_longest_wait_first_with_someone_not_yet_met():
    night = Simulation("arena", 3, minutes=5)
    night.advance(1)
    night.win(1)
    assert [match.players for match in night.playing] == [(3, 1)]
    night.advance(1)
    night.win(1)
    assert [match.players for match in night.playing] == [(2, 3)]


def test_an_arena_pairs_neighbours_in_the_standings():
    night = Simulation("arena", 6, minutes=5)
    for match in night.playing:
        rulings.enter_result(night.state, match, 0, None, DIRECTOR, night.now)
    made = arena.pairings(night.state, night.state.entrants, night.now.site)
    assert [each.players for each in made] == [(1, 3), (5, 2), (4, 6)]


def test_a_game_that_ends_after_an_arenas_time_scores_nothing_even_if_nobody_looked_between():
    night = Simulation("arena", 2, minutes=1)
    night.now = night.now._replace(site=night.now.site + 61)
    night.win(1)
    assert night.over
    assert {row.points for row in standings_of(night.state)} == {0}


def test_a_tournament_that_waits_seven_days_on_its_director_ends_as_it_stands():
    night = Simulation("swiss", 4, manual_rounds=True)
    night.advance(progress.IDLE_SECONDS - 1)
    assert not night.over
    night.advance(1)
    assert (night.state.tournament.end_reason, night.state.matches) == ("idle", {})


def test_while_a_double_knockout_runs_the_unbeaten_are_ahead_of_those_as_far_on():
    cup = Simulation("double_knockout", 6)
    cup.win(4, 3)
    assert cup.ranks() == {1: 1, 2: 1, 3: 1, 4: 1, 5: 5, 6: 5}
