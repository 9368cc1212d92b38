import hashlib

import pytest

from cuttle.engine import Move, State
from cuttle.engine.record import parse_record
from tests.support.answers import failure, profile
from tests.support.games import at_random, challenge, pair, take_seats


async def test_a_ranked_game_is_rated_stored_and_replays_from_its_seed(server):
    game = await pair(*await server.members())
    reader = server.visitor()
    before = await reader.get(f"/api/games/{game.id}")
    assert (before["seed"], before["rated"], before["status"]) == (None, True, "playing")
    assert (await game.players[0].get("/api/me"))["game_id"] == game.id

    end = await game.play_out()
    winner, loser = (game.players[end["outcome"]["winner"] ^ seat] for seat in (0, 1))
    assert end["outcome"]["reason"] == "goal"
    assert end["rating_changes"][end["outcome"]["winner"]]["after"] == pytest.approx(
        1662.31, abs=0.01
    )
    won, lost = await profile(winner), await profile(loser)
    assert (won["rating"], lost["rating"]) == pytest.approx((1662.31, 1337.69), abs=0.01)
    assert (won["wins"], won["losses"], won["streak"], lost["streak"]) == (1, 0, 1, -1)
    assert (await winner.get("/api/me"))["game_id"] is None

    stored = await reader.get(f"/api/games/{game.id.upper()}")
    assert hashlib.sha256(stored["seed"].encode()).hexdigest() == before["commitment"]
    state = State.new(stored["rules"], stored["seed"], stored["dealer"])
    for move in stored["moves"]:
        state = state.play(Move.parse(move))
    assert state.view(0) == end["view"]


async def test_a_refused_move_changes_nothing(steps):
    game = await challenge(*await steps.members())
    mover, before = await game.mover(), await game.state()
    stranger = await steps.guest()

    async def attempt(player, ply, move):
        return await player.refused("game:move", game_id=game.id, ply=ply, move=move)

    assert await attempt(mover, 1, "draw") == "stale"
    assert await attempt(game.opponent(mover), 0, "draw") == "illegal"
    assert await attempt(mover, 0, "pass") == "illegal"
    assert await attempt(mover, 0, "juggle") == "illegal"
    assert await attempt(stranger, 0, "draw") == "not_seated"
    assert (await mover.join(game.id))["version"] == before["version"]
    await mover.ok("game:move", game_id=game.id, ply=0, move="  DRAW ")
    assert (await mover.get(f"/api/games/{game.id}"))["moves"] == ["draw"]


async def test_a_draw_needs_both_and_is_declined_by_word_or_by_moving(steps):
    game = await pair(*await steps.members())
    first = await game.mover()
    second = game.opponent(first)
    for decline in (first.ok("game:decline", game_id=game.id), first.move(game.id, "draw")):
        await second.ok("game:draw", game_id=game.id)
        await second.ok("game:draw", game_id=game.id)
        await game.state(draw_offer=game.players.index(second))
        await decline
        await game.state(draw_offer=None, status="playing")

    await second.ok("game:draw", game_id=game.id)
    await second.move(game.id, "draw")
    await first.ok("game:draw", game_id=game.id)
    await game.state(outcome={"winner": None, "reason": "agreement"})
    drawn = await profile(first)
    assert (drawn["draws"], drawn["rating"]) == (1, pytest.approx(1500))
    assert await first.refused("game:resign", game_id=game.id) == "game_over"


async def test_a_new_socket_returns_to_the_exact_decision(server):
    game = await challenge(*await server.members(), rules="tournament")
    await server.database.set_deal(game.id, "a fixed deal", 0)
    for player in game.players:
        await player.join(game.id)
    choose, state = at_random(3), await game.state()
    while state["view"]["phase"] != "counter":
        state = await game.play_out(choose, plies=state["ply"] + 1)
    decider = await game.mover()
    before = await decider.state(game.id)

    await decider.connect()
    after = await decider.join(game.id)
    assert [after[key] for key in ("view", "legal", "ply")] == [
        before[key] for key in ("view", "legal", "ply")
    ]
    assert len(after["history"]) == after["ply"]
    assert after["history"][-1] == before["events"][-1]


async def test_replay_and_export_wait_for_the_end_and_change_nothing(steps):
    game = await challenge(*await steps.members())
    reader = steps.visitor()
    await game.play("draw", "draw")
    for method, part in (
        ("GET", "replay"),
        ("GET", "export"),
        ("GET", "review"),
        ("POST", "review"),
    ):
        refusal = await failure(reader, method, f"/api/games/{game.id}/{part}")
        assert refusal == (409, "game_in_progress")
    end = await game.play_out()

    frames = (await reader.get(f"/api/games/{game.id}/replay"))["frames"]
    assert len(frames) == end["ply"] + 1
    assert sorted(map(len, frames[0]["view"]["hands"])) == [5, 6]
    record = parse_record((await reader.http.get(f"/api/games/{game.id}/export")).text)
    assert list(record.moves) == [frame["event"]["move"] for frame in frames[1:]]
    assert record.headers["Seat0"] == game.players[0].username
    assert (await game.players[0].join(game.id))["version"] == end["version"]


async def test_a_spectator_is_counted_hears_phrases_and_can_follow_the_rematch(server):
    game = await challenge(*await server.members())
    watcher = await server.visitor().connect()
    seen = await watcher.join(game.id)
    assert (seen["seat"], seen["legal"], seen["view"]["hands"]) == (None, [], [None, None])
    await game.players[0].event("game:watchers", count=1)

    await game.players[1].ok("game:phrase", game_id=game.id, phrase="good_luck")
    for listener in (game.players[0], watcher):
        await listener.event("game:phrase", seat=1, phrase="good_luck")
    assert await game.players[1].refused("game:phrase", game_id=game.id, phrase="hi!") == "invalid"

    await game.resign(game.players[0])
    for player in game.players:
        await player.ok("game:rematch", game_id=game.id)
    following = await take_seats(*game.players)
    await watcher.state(
        game.id, lambda state: state.get("rematch", {}).get("next_game_id") == following.id
    )


async def test_history_is_paged_filtered_and_counted(steps):
    north, south = await steps.members()
    game = await challenge(north, south, rules="classic")
    await game.resign(north)
    for _ in range(20):
        game = await game.rematch()
        await game.resign(south)
    third = await steps.member()
    ranked = await pair(north, third)
    await ranked.resign(third)

    async def listed(query):
        page = await south.get(f"/api/users/{north.username}/games?{query}")
        return len(page["games"]), page["has_more"]

    assert (await south.get(f"/api/users/{north.username}/games"))["games"][0][
        "game_id"
    ] == ranked.id
    assert [await listed(f"page={page}") for page in (1, 2, 3)] == [
        (20, True),
        (2, False),
        (0, False),
    ]
    for query in ("result=loss", "category=rated", "rules=cttl", f"opponent={third.username}"):
        assert await listed(query) == (1, False)
    seen = await south.get(f"/api/users/{north.username}")
    assert seen["records"] == [
        {"category": "casual", "rules": "classic", "wins": 20, "losses": 1, "draws": 0},
        {"category": "rated", "rules": "cttl", "wins": 1, "losses": 0, "draws": 0},
    ]
    assert seen["relation"]["head_to_head"] == {"wins": 1, "losses": 20, "draws": 0}
    assert (seen["wins"], seen["losses"]) == (1, 0)
