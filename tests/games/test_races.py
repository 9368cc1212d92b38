import asyncio

from tests.support.answers import me_when, profile
from tests.support.games import challenge, pair, take_seats


async def games_of(server, player):
    return await server.database.value(
        "SELECT count(*) FROM games JOIN users ON users.id IN (player0_id, player1_id) "
        "WHERE username = :name",
        name=player.username,
    )


def codes(answers):
    return sorted("ok" if answer["ok"] else answer["error"]["code"] for answer in answers)


async def test_both_pressing_rematch_at_once_gives_one_game(server):
    north, south = await server.members()
    tabs = [north, south, await north.new_tab(), await south.new_tab()]
    game = await pair(north, south)
    for _ in range(4):
        await game.resign(north)
        answers = await asyncio.gather(*(tab.call("game:rematch", game_id=game.id) for tab in tabs))
        assert codes(answers) == ["ok"] * 4
        game = await take_seats(north, south)
    assert await games_of(server, north) == 5


async def test_a_double_click_plays_one_move(server):
    game = await challenge(*await server.members())
    mover = await game.mover()
    tab = await mover.new_tab()
    await tab.join(game.id)
    move = {"game_id": game.id, "ply": 0, "move": "draw"}
    answers = await asyncio.gather(*(each.call("game:move", move) for each in (mover, mover, tab)))
    assert codes(answers) == ["ok", "stale", "stale"]
    assert (await mover.get(f"/api/games/{game.id}"))["moves"] == ["draw"]


async def test_a_draw_offer_crossing_a_move_does_not_make_it_stale(server):
    game = await challenge(*await server.members(), rules="classic")
    for ply in range(8):
        await game.state(ply=ply)
        mover = await game.mover()
        # Every third move, so that the two take turns to offer, as the limit on offers asks.
        event = "game:decline" if ply % 3 else "game:draw"
        answers = await asyncio.gather(
            game.opponent(mover).call(event, game_id=game.id),
            mover.call("game:move", game_id=game.id, ply=ply, move="draw"),
        )
        assert codes(answers) == ["ok", "ok"]
    versions = [state["version"] for event, state in mover.received if event == "game:state"]
    assert versions == sorted(versions)


async def test_two_tabs_are_paired_once_and_only_the_last_to_close_is_leaving(server):
    north, south = await server.members()
    tab = await north.new_tab()
    await tab.ok("queue:join")
    game = await pair(north, south)
    await tab.event("game:start", game_id=game.id)
    assert await tab.refused("queue:join") == "already_playing"
    assert await games_of(server, north) == 1

    await tab.join(game.id)
    await north.ok("game:leave", game_id=game.id)
    assert await south.refused("game:claim", game_id=game.id) == "opponent_present"
    await tab.disconnect()
    await south.state(game.id, lambda state: "away" in state)


async def test_endings_that_arrive_together_give_one_result_rated_once(server):
    north, south = await server.members()
    game = await pair(north, south)
    mover = await game.mover()
    tab = await mover.new_tab()
    await north.ok("game:draw", game_id=game.id)
    await asyncio.gather(
        server.database.advance(301),
        tab.call("game:move", game_id=game.id, ply=0, move="draw"),
        north.call("game:resign", game_id=game.id),
        south.call("game:resign", game_id=game.id),
        south.call("game:draw", game_id=game.id),
    )
    end = await game.state(status="over")
    assert (await north.get(f"/api/games/{game.id}"))["outcome"] == end["outcome"]
    for player in (north, south):
        seen = await profile(player)
        assert (seen["rated_games"], len(seen["history"])) == (1, 1)
    assert sum(end["series"]["wins"]) <= 1


async def test_two_people_accepting_one_table_gives_one_game(server):
    host, *others = await server.members(4)
    table = await host.ok("challenge:create", open=True)
    answers = await asyncio.gather(*(each.call("challenge:accept", table) for each in others))
    assert codes(answers) == ["challenge_used", "challenge_used", "ok"]
    assert await games_of(server, host) == 1


async def test_two_of_one_hosts_links_opened_at_once_give_one_game(server):
    host, *others = await server.members(3)
    links = [await host.ok("challenge:create") for _ in others]
    answers = await asyncio.gather(
        *map(lambda each, link: each.call("challenge:accept", link), others, links)
    )
    assert codes(answers) == ["already_playing", "ok"]
    assert len((await host.get("/api/me"))["challenges"]) == 1


async def test_accepting_while_in_the_queue_gives_one_game(server):
    for _ in range(3):
        host, seeker, stranger = await server.members(3)
        link = await host.ok("challenge:create")
        await seeker.ok("queue:join")
        await asyncio.gather(stranger.ok("queue:join"), seeker.call("challenge:accept", link))
        await me_when(seeker, lambda me: me["game_id"] and me["seek"] is None)
        await stranger.ok("queue:leave")
        assert await games_of(server, seeker) == 1
