"""Reviews, analysis, lines and playing on, through the site."""

import asyncio

import pytest
from click.testing import CliRunner

from cuttle.cli import main
from cuttle.engine.record import GameRecord, format_record, parse_record
from cuttle.games import reviews
from cuttle.runtime.process_pool import ProcessPool
from cuttle.services.games import reviewer
from tests.support.games import challenge
from tests.support.player import eventually
from tests.support.replays import MOVES, dealt, finished

MISSED = 8  # the ply of seat 0's missed win


async def post(player, game, route, **body):
    return await player.http.post(f"/api/games/{game.id}/{route}", json=body)


@pytest.mark.sqlite_only
async def test_a_review_explains_sums_up_reaches_the_profile_and_matches_the_command(steps):
    game = await finished(steps)
    winner, loser = game.players
    await loser.post(f"/api/games/{game.id}/review")
    review = (await loser.get(f"/api/games/{game.id}/review"))["review"]
    missed = next(mark for mark in review["marks"] if mark["ply"] == MISSED)
    assert missed["fault"] == {"key": "missed_win", "params": {"score": 19, "goal": 21}}
    assert (missed["purpose"]["key"], missed["theme"]) == ("wins", "win_now")
    assert review["players"][0]["luck"] == -review["players"][1]["luck"] != 0

    export = (await winner.http.get(f"/api/games/{game.id}/export")).text
    printed = CliRunner().invoke(main, ["review", "-"], input=export).output
    assert f"9. {winner.username}: draw. Missed win" in printed
    assert "This passed up a certain win, from 19 of 21 points." in printed
    assert printed.count("Better:") == len(review["marks"])

    for seat, player in enumerate(game.players):
        trend = await steps.visitor().get(f"/api/users/{player.username}/accuracy")
        [own] = trend["games"]
        assert own.items() >= review["players"][seat].items()
        assert own["themes"] == [mark["theme"] for mark in review["marks"] if mark["seat"] == seat]
        assert bool(trend["commonest"]) == bool(own["themes"])
        assert f"accuracy {own['accuracy']:.0%}" in printed
        assert (await player.get("/api/me/data"))["reviewed_games"] == [own]


@pytest.mark.parametrize(
    ("header", "cause"), [("Inherited: some", "Inherited must"), ("Rules: go", "appears twice")]
)
def test_the_command_names_what_is_wrong_with_a_file(header, cause):
    text = format_record(GameRecord("cttl", "cuttle", 1))
    result = CliRunner().invoke(main, ["review", "-"], input=f"{header}\n{text}")
    assert (result.exit_code, cause in result.output) == (1, True)


@pytest.mark.sqlite_only
async def test_analysis_rates_every_legal_move_of_a_finished_game_only(steps):
    game, anyone = await dealt(steps), steps.visitor()
    legal = (await game.play(*MOVES[:MISSED]), await game.players[0].state(game.id))[1]["legal"]
    for route in ("analysis", "variation"):
        assert (await post(anyone, game, route, ply=0, move="draw")).status_code == 409
    position = {"game_id": game.id, "ply": 0, "seat": 0, "level": 1}
    assert await (await steps.guest()).refused("bot:play_on", **position) == "game_in_progress"
    await game.play(*MOVES[MISSED:])

    moves = (await post(anyone, game, "analysis", ply=MISSED)).json()["moves"]
    assert sorted(each["move"] for each in moves) == sorted(legal)
    chances = [each["chance"] for each in moves]
    assert chances == sorted(chances, reverse=True)
    wins = {each["move"] for each in moves if each["chance"] == 1}
    assert wins == {"points 4S", "points 5D", "points 5H"}
    assert wins == {each["move"] for each in moves if each["good"]}
    assert (await post(anyone, game, "analysis", ply=len(MOVES))).json()["moves"] == []
    for ply in (len(MOVES) + 1, -1, "3", None):
        assert (await post(anyone, game, "analysis", ply=ply)).json()["error"]["code"] == "invalid"

    [won] = (await post(anyone, game, "variation", ply=MISSED, move="Points 4s")).json()["frames"]
    assert (won["view"]["scores"][0], won["to_move"]) == (23, None)
    line = (await post(anyone, game, "variation", ply=0, move="points TH")).json()["frames"]
    assert (line[0]["event"]["move"], len(line) >= 3) == ("points TH", True)
    for move in ("points KS", "dance"):
        refused = await post(anyone, game, "variation", ply=0, move=move)
        assert refused.json()["error"]["code"] == "illegal"


@pytest.mark.sqlite_only
async def test_analysis_keeps_to_its_share_of_the_pool_and_its_limits(steps, monkeypatch):
    game, release, running = await finished(steps), asyncio.Event(), []

    async def held(_pool, _job, *arguments):
        running.append(arguments)
        await release.wait()
        return b"{}"

    monkeypatch.setattr(ProcessPool, "run", held)
    most = reviewer.MAX_ANALYSES_WAITING_BY_PERSON
    ask = steps.app.reviewer.analysis
    asked = [asyncio.create_task(ask(game.id, ply, 1, "192.0.2.1")) for ply in range(most + 1)]
    [refused], _ = await asyncio.wait(asked, return_when=asyncio.FIRST_COMPLETED)
    assert refused.exception().key == "error.rate_limited.own_analyses"
    assert len(running) == reviewer.JOBS_AT_A_TIME
    release.set()
    await asyncio.wait(asked)
    assert await ask(game.id, most + 1, 1, "192.0.2.1") == b"{}"


async def test_one_address_cannot_fill_the_places_for_analysis(steps, monkeypatch):
    game, release = await finished(steps), asyncio.Event()

    async def held(_pool, _job, *_arguments):
        await release.wait()
        return b"{}"

    monkeypatch.setattr(ProcessPool, "run", held)
    monkeypatch.setattr(reviewer, "MAX_ANALYSES_WAITING_BY_ADDRESS", 2)
    ask = steps.app.reviewer.analysis
    asked = [asyncio.create_task(ask(game.id, 0, guest, "192.0.2.1")) for guest in (1, 2, 3)]
    [refused], _ = await asyncio.wait(asked, timeout=20, return_when=asyncio.FIRST_COMPLETED)
    assert refused.exception().key == "error.rate_limited.analysis_queue"
    elsewhere = asyncio.create_task(ask(game.id, 0, 4, "192.0.2.2"))

    async def has_a_place():
        return len(steps.app.reviewer._waiting) == 3

    await eventually(has_a_place)
    release.set()
    assert await elsewhere == b"{}"
    await asyncio.wait(asked)


async def test_forty_players_at_one_address_each_see_their_place_and_get_their_review(steps):
    player = await steps.guest()
    game_ids = [(await player.ok("bot:start", level=1))["game_id"] for _ in range(40)]

    def ask_and_serve(tx):
        def places():
            statuses = (reviews.review_status(tx.conn, each, tx.now.site) for each in game_ids)
            return [status["place_in_line"] for status in statuses]

        for user_id, game_id in enumerate(game_ids, 1):
            reviews.request_review(tx, game_id, user_id, "192.0.2.1")
        assert places() == list(range(1, 41))
        assert reviews.take_review(tx, reviews.next_waiting(tx.conn, tx.now.site))
        assert places() == [None, *range(1, 40)]
        served = []
        while game_id := reviews.next_waiting(tx.conn, tx.now.site):
            served.append(game_id)
            reviews.store_review(tx, game_id, {})
        return served

    assert await steps.site.run(ask_and_serve) == game_ids[1:]


@pytest.mark.parametrize("seat", [0, 1])
async def test_either_seat_can_be_played_on_and_that_game_replays_and_exports(steps, seat):
    game, guest, ply = await finished(steps), await steps.guest(), 4 + seat
    before = (await guest.get(f"/api/games/{game.id}/replay"))["frames"][ply]["view"]
    position = {"game_id": game.id, "seat": seat, "level": 1}
    assert await guest.refused("bot:play_on", **position, ply=len(MOVES)) == "game_over"
    game_id = (await guest.ok("bot:play_on", **position, ply=ply))["game_id"]
    state = await guest.join(game_id)
    assert (state["rated"], state["ply"], len(state["history"])) == (False, ply, ply)
    assert state["view"]["hands"][0] == before["hands"][seat]
    assert state["view"]["scores"][0] == before["scores"][seat]
    await guest.move(game_id, move := ("points TH", "points 3C")[seat])
    await guest.ok("game:resign", game_id=game_id)

    record = parse_record((await guest.http.get(f"/api/games/{game_id}/export")).text)
    assert record.moves[: ply + 1] == (*MOVES[:ply], move)
    assert record.headers["Inherited"] == str(ply)
    replay = await guest.get(f"/api/games/{game_id}/replay")
    assert (replay["game"]["first_ply"], len(replay["frames"])) == (ply, len(record.moves) + 1)
    await guest.post(f"/api/games/{game_id}/review")
    review = (await guest.get(f"/api/games/{game_id}/review"))["review"]
    assert review["players"][0]["decisions"] == 1
    [reviewed] = (await guest.get(f"/api/users/{guest.username}/accuracy"))["games"]
    assert (reviewed["game_id"], reviewed["decisions"]) == (game_id, 1)


@pytest.mark.sqlite_only
async def test_a_review_stored_without_summaries_opens_and_is_renewed_only_on_request(steps):
    game = await challenge(*await steps.members())
    await game.resign(game.players[0])
    mark = {"ply": 0, "seat": 0, "kind": "mistake", "played": "draw", "better": "pass", "loss": 0.1}

    def store(tx):
        reviews.request_review(tx, game.id, 1, "192.0.2.1")
        reviews.store_review(tx, game.id, {"chances": [0.5], "marks": [mark]})

    await steps.site.run(store)
    player = game.players[0]
    review = (await player.post(f"/api/games/{game.id}/review"))["review"]
    assert (review["players"], review["marks"][0].items() >= mark.items()) == (None, True)
    trend = await player.get(f"/api/users/{player.username}/accuracy")
    assert trend == {"games": [], "commonest": None}

    url = f"/api/games/{game.id}/review"
    await player.post(f"{url}?renew=true")
    renewed = await player.get(url)
    assert (len(renewed["review"]["players"]), renewed["review"]["marks"]) == (2, [])
    assert await player.post(f"{url}?renew=true") == renewed
