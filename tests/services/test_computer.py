import time

import psutil
import pytest

from cuttle.i18n import catalogue
from tests.support.answers import profile
from tests.support.games import challenge, known_computer_game, pair, race_for_points
from tests.support.player import eventually


async def start(player, level=1, rules="cttl"):
    game_id = (await player.ok("bot:start", rules=rules, level=level))["game_id"]
    await player.join(game_id)
    return game_id


async def my_decision(player, game_id):
    return await player.state(game_id, lambda state: state["legal"] or state["status"] == "over")


async def play_out(player, game_id):
    while (state := await my_decision(player, game_id))["status"] != "over":
        await player.move(game_id, race_for_points(state))
    return state


async def test_a_game_against_the_computer_is_labelled_unrated_and_can_be_played_again(server):
    player = await server.member()
    game_id = await start(player, level=2, rules="classic")
    end = await play_out(player, game_id)
    assert (end["players"][1]["kind"], end["rated"], end["clock"]) == ("bot", False, None)
    mine = await profile(player)
    assert (mine["rated_games"], [each["category"] for each in mine["records"]]) == (
        0,
        ["computer"],
    )

    await player.ok("game:rematch", game_id=game_id)
    next_id = (await player.state(game_id))["rematch"]["next_game_id"]
    again = await player.join(next_id)
    assert (again["status"], again["dealer"]) == ("playing", 1 - end["dealer"])


async def test_the_player_stays_in_the_queue_and_a_second_game_drops_the_first(steps):
    player, arrival = await steps.members()
    await player.ok("queue:join")
    dropped, kept = await start(player), await start(player)
    await player.state(dropped, outcome={"winner": None, "reason": "aborted"})
    for game_id in (dropped, kept):
        await player.event("game:start", game_id=game_id)
    assert (await player.get("/api/me"))["seek"]

    game = await pair(player, arrival)
    assert (await player.get("/api/me"))["game_id"] == game.id
    await game.resign(arrival)
    assert (await player.get("/api/me"))["game_id"] == kept


@pytest.mark.sqlite_only
async def test_hints_exist_only_against_the_computer(steps):
    player = await steps.guest()
    game_id = await start(player)
    state = await my_decision(player, game_id)
    hint = await player.ok("game:hint", game_id=game_id)
    assert hint["move"] in state["legal"]
    assert f"reason.{hint['reason']['key']}" in catalogue()
    assert await player.refused("game:draw", game_id=game_id) == "no_draws"

    game = await challenge(*await steps.members())
    assert await (await game.mover()).refused("game:hint", game_id=game.id) == "no_hints"


@pytest.mark.sqlite_only
async def test_a_review_reports_progress_and_is_stored(server):
    game = await challenge(*await server.members())
    await game.play("draw", "draw", "draw", "draw")
    await game.resign(game.players[0])
    reader, path = server.visitor(), f"/api/games/{game.id}/review"
    assert (await reader.get(path))["status"] == "none"
    assert (await reader.post(path))["status"] == "running"

    async def done():
        status = await reader.get(path)
        return status["status"] == "done" and status

    review = await eventually(done, patience=120)
    assert (review["progress"], len(review["review"]["chances"])) == (1, 5)
    assert await reader.post(path) == review


async def test_the_computer_keeps_its_pace_and_plays_on_after_a_dead_worker_or_a_restart(
    new_server,
):
    server = new_server(bot_pace=1)
    player = await server.guest()
    # The computer has two turns before the last draw, and no two turns win.
    game_id = await known_computer_game(server, player, "classic")
    await player.join(game_id)

    async def draw():
        while (state := await my_decision(player, game_id))["view"]["phase"] != "turn":
            await player.move(game_id, state["legal"][-1])
        await player.move(game_id, "draw")
        return state["ply"] + 1

    await my_decision(player, game_id)
    began = time.monotonic()
    await draw()
    await my_decision(player, game_id)
    assert time.monotonic() - began >= 1

    workers = [
        child
        for child in psutil.Process(server.process.pid).children()
        if "--multiprocessing-fork" in child.cmdline()
    ]
    assert min(worker.nice() for worker in workers) >= min(19, psutil.Process().nice() + 10)
    for worker in workers:
        worker.kill()
    await draw()
    await my_decision(player, game_id)

    ply = await draw()
    server.kill()
    server.start()

    async def moved_with_nobody_there():
        return (await player.get(f"/api/games/{game_id}"))["ply"] > ply

    await eventually(moved_with_nobody_there)
