"""Every format, with 2 to 40 entrants and whatever can happen to them, from fixed seeds."""

import random
from collections import Counter

import pytest

from cuttle.tournaments import progress, rulings
from cuttle.tournaments.formats import standings_of
from cuttle.tournaments.model import State
from tests.tournaments.simulation import DIRECTOR, EPOCH, Simulation

FORMS = {
    "arena": ("arena", {"minutes": 3}),
    "swiss": ("swiss", {}),
    "round_robin": ("round_robin", {}),
    "league": ("round_robin", {"ends_at": EPOCH + 600}),
    "knockout": ("knockout", {}),
    "double_knockout": ("double_knockout", {}),
}
SIZES = [*range(2, 14), 16, 17, 23, 32, 40]
MOST_STEPS = 3000


def points_by_hand(state):
    points = Counter()
    for match in state.matches.values():
        if match.winner is not None:
            points[match.players[match.winner]] += 2
        elif match.result == "played":
            points.update(match.players)
    return {e.id: points[e.id] / (1 if state.setup.format == "arena" else 2) for e in state.field}


def check(state):
    in_hand = [m for m in state.open_matches if not state.setup.league or m.status == "playing"]
    players = [each for match in in_hand for each in match.entrant_ids]
    assert len(players) == len(set(players)), "somebody is in two matches at once"
    for match in in_hand:
        assert match.status == "waiting" or not any(e.gone for e in state.players_of(match))
    table = standings_of(state)
    assert {row.entrant_id: row.points for row in table} == points_by_hand(state)
    assert [row.rank for row in table] == sorted(row.rank for row in table)
    if not state.setup.knockout:
        assert [row.points for row in table] == sorted((r.points for r in table), reverse=True)


def check_the_end(state):
    setup, table = state.setup, standings_of(state)
    assert not state.open_matches
    assert {e.id: e.place for e in state.field} == {row.entrant_id: row.rank for row in table}
    pairs = Counter(frozenset(match.players) for match in state.matches.values())
    size = len(state.field)
    if setup.format == "round_robin":
        assert (len(pairs), set(pairs.values())) == (size * (size - 1) // 2, {1})
    if setup.knockout:
        lives = 1 if setup.format == "knockout" else 2
        losses = Counter(match.loser_id for match in state.matches.values())
        champion, *rest = table
        assert losses[champion.entrant_id] < lives
        assert all(losses[row.entrant_id] == lives and row.rank > 1 for row in rest)
    if setup.format == "swiss":
        for number in range(1, state.tournament.round + 1):
            met = [e for m in state.matches.values() if m.round == number for e in m.entrant_ids]
            assert len(met) == len(set(met)) >= 2


def run_to_the_end(simulation):
    for _ in range(MOST_STEPS):
        check(simulation.state)
        if simulation.over:
            check_the_end(simulation.state)
            return
        simulation.act_at_random()
    pytest.fail("it never ended")


def try_a_tournament(form, entrants, seed):
    format, choices = FORMS[form]
    rng = random.Random(f"{form}/{entrants}/{seed}")
    by_hand = form not in ("arena", "league") and rng.random() < 0.3
    simulation = Simulation(
        format,
        entrants,
        seed=rng.random(),
        break_seconds=rng.choice([0, 15]),
        manual_rounds=by_hand,
        **choices,
    )
    run_to_the_end(simulation)

    # A correction after the end changes the places, and may call for a second final.
    state = simulation.state
    played = [match for match in state.matches.values() if match.result == "played"]
    if played and (not state.setup.knockout or played[-1] == [*state.matches.values()][-1]):
        match = played[-1]
        rulings.enter_result(state, match, int(match.winner == 0), None, DIRECTOR, simulation.now)
        simulation.advance()
        run_to_the_end(simulation)

    # Moving on again, as after a restart, changes nothing.
    state = simulation.state
    again = State(state.tournament, dict(state.entrants), dict(state.matches))
    progress.advance(again, progress.Facts(), simulation.now)
    assert again == state


@pytest.mark.parametrize("form", FORMS)
def test_it_ends_with_nobody_in_two_matches_and_the_standings_of_its_matches(form):
    for entrants in SIZES:
        if form != "round_robin" or entrants not in (23, 32):
            try_a_tournament(form, entrants, seed=0)


@pytest.mark.long
@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("seed", range(1, 6))
def test_every_size_of_field(form, seed):
    for entrants in range(2, 41):
        try_a_tournament(form, entrants, seed)
