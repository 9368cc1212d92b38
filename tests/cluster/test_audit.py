"""Each of the audit's checks passes a real game, and fails once the evidence is spoilt."""

import copy

import pytest

from tests.cluster.audit import CHECKS, audit, gather_evidence
from tests.cluster.journal import Journal, Recovery, SentMove
from tests.support.games import pair, race_for_points
from tests.support.server import Server
from tests.support.tournaments import start_night


@pytest.fixture(scope="module")
async def sound_evidence():
    """A rated game that ended by resignation, and its rematch, which has begun. Then a cup."""
    journal = Journal()

    def choose(state):
        move = SentMove(state["game_id"], state["ply"], race_for_points(state))
        journal.sent.add(move)
        journal.acknowledged.append(move)
        return move.move

    with Server() as server:
        game = await pair(*await server.members(2))
        journal.saw(await game.play_out(choose, plies=3))
        journal.saw(await game.resign(game.players[0]))
        await game.rematch()
        night = await start_night(server, "knockout", await server.members(2))
        await night.players[0].event("game:start")
        await night.win(night.players[0])
        evidence = await gather_evidence([server], journal, strict=True)
        await server.close_players()
    return evidence


@pytest.fixture
def evidence(sound_evidence):
    return copy.deepcopy(sound_evidence)


def game_in(evidence, status):
    from_the_queue = (game for game in evidence.games.values() if game["source"] == "queue")
    return next(game for game in from_the_queue if game["status"] == status)


def drop_the_last_move(evidence, game):
    game["moves"] = game["moves"].rpartition("\n")[0]


def acknowledge_twice(evidence, game):
    evidence.journal.acknowledged.append(evidence.journal.acknowledged[0])


def change_the_seed(evidence, game):
    game["seed"] = "0" * 64


def change_the_state(evidence, game):
    game["state"]["deck"].reverse()


def store_a_move_that_nobody_sent(evidence, game):
    evidence.journal.sent.remove(evidence.journal.acknowledged[0])


def change_the_winner(evidence, game):
    game["ending"]["outcome"]["winner"] = 0


def seat_twice_for_a_while(evidence, game):
    evidence.journal.censuses.append([game, game_in(evidence, "playing")])


def lose_a_seat(evidence, game):
    evidence.seats.pop()


def skip_a_rating(evidence, game):
    evidence.ledger.pop()


def rate_twice(evidence, game):
    evidence.ledger.append(evidence.ledger[0])


def rate_an_unfinished_game(evidence, game):
    evidence.ledger.append({**evidence.ledger[0], "game_id": game_in(evidence, "playing")["id"]})


def change_the_ledger(evidence, game):
    evidence.ledger[0]["rd"] += 0.01


def change_a_rating(evidence, game):
    evidence.ratings[0]["rating"] += 0.01


def count_a_win_twice(evidence, game):
    evidence.ratings[0]["wins"] += 1


def lose_on_time(evidence, game):
    game["ending"]["outcome"]["reason"] = "timeout"


def lose_by_absence(evidence, game):
    game["ending"]["outcome"]["reason"] = "abandonment"


def abort(evidence, game):
    game["ending"]["outcome"] = {"winner": None, "reason": "aborted"}


def recover_slowly(evidence, game):
    evidence.journal.recoveries.append(Recovery("kill_all", 5.1, []))


def never_recover(evidence, game):
    evidence.strict = False
    evidence.journal.recoveries.append(Recovery("kill_all", 30, [game["id"]]))


def answer_with_an_error(evidence, game):
    evidence.journal.answered("game:move", {"ok": False, "error": {"code": "internal"}})


def log_an_error(evidence, game):
    evidence.log += "Traceback (most recent call last):"


def lose_a_match(evidence, game):
    evidence.matches.clear()


def change_a_score(evidence, game):
    evidence.matches[0]["wins"] = [1, 1]


def show_another_result(evidence, game):
    evidence.journal.match_results.add((evidence.matches[0]["id"], "played", 1))


def stand_still(evidence, game):
    evidence.journal.stuck_rounds.append(("cup", 1))


def forfeit_a_match(evidence, game):
    evidence.matches[0]["result"] = "no_show"


SPOILERS = {
    "moves": [drop_the_last_move, acknowledge_twice],
    "replays": [change_the_seed, change_the_state, store_a_move_that_nobody_sent],
    "results": [change_the_winner],
    "seating": [seat_twice_for_a_while, lose_a_seat],
    "rated_once": [skip_a_rating, rate_twice, rate_an_unfinished_game],
    "rating_history": [change_the_ledger, change_a_rating, count_a_win_twice, change_the_winner],
    "forfeits": [lose_on_time, lose_by_absence, abort],
    "recovery": [recover_slowly, never_recover],
    "matches_played_once": [lose_a_match, change_a_score, show_another_result],
    "rounds_go_on": [stand_still, forfeit_a_match],
    "errors": [answer_with_an_error, log_an_error],
}


def test_sound_evidence_passes(evidence):
    assert audit(evidence) == {}


@pytest.mark.parametrize(
    ("name", "spoil"),
    [(check.__name__, spoil) for check in CHECKS for spoil in SPOILERS[check.__name__]],
)
def test_each_check_can_fail(evidence, name, spoil):
    spoil(evidence, game_in(evidence, "over"))
    assert name in audit(evidence)


@pytest.mark.parametrize(("waited", "excused"), [(401, False), (700, True)])
def test_on_a_slow_machine_a_loss_on_time_counts_if_it_took_the_outage(evidence, waited, excused):
    """The loser had 300 s, and the site was down for 400."""
    game = game_in(evidence, "over")
    since = evidence.journal.last_unfinished[game["id"]].at
    evidence.strict = False
    evidence.journal.outages.append((since, since + 400))
    lose_on_time(evidence, game)
    game["ending"]["finished_at"] = since + waited + 20
    assert ("forfeits" not in audit(evidence)) == excused
