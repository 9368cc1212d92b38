import pytest

from tests.support.answers import me_when, profile
from tests.support.games import challenge, pair, take_seats


async def test_the_server_ends_a_game_on_time_by_itself(server):
    game = await pair(*await server.members())
    start = await game.state()
    assert start["clock"]["running"] == start["to_move"]
    assert 280_000 < start["clock"]["ms"][start["to_move"]] <= 300_000
    await server.database.advance(301)
    end = await game.state(status="over")
    assert end["outcome"] == {"winner": 1 - start["to_move"], "reason": "timeout"}
    assert (end["clock"]["ms"][start["to_move"]], end["clock"]["running"]) == (0, None)
    assert (await profile(game.players[start["to_move"]]))["losses"] == 1


@pytest.mark.parametrize(
    ("event", "code"),
    [("move", "illegal"), ("draw", "game_over"), ("claim", "game_over"), ("resign", "game_over")],
)
async def test_no_action_counts_once_the_time_has_run_out(steps, event, code):
    game = await pair(*await steps.members())
    mover = await game.mover()
    await game.opponent(mover).ok("game:draw", game_id=game.id)
    await game.opponent(mover).ok("game:leave", game_id=game.id)
    await steps.move_time(site=301, run_loops=False)
    assert await mover.refused(f"game:{event}", game_id=game.id, ply=0, move="draw") == code
    await game.opponent(mover).join(game.id)
    assert (await game.state(status="over"))["outcome"]["reason"] == "timeout"


async def test_the_win_is_claimed_only_from_a_player_who_has_been_gone_long_enough(steps):
    stayer, leaver = await steps.members()
    game = await pair(stayer, leaver)
    seat = game.players.index(leaver)

    async def leave():
        await leaver.disconnect()
        return (await stayer.state(game.id, lambda state: "away" in state))["away"][seat]

    assert 40_000 < await leave() <= 60_000
    await steps.advance(35)
    assert await stayer.refused("game:claim", game_id=game.id) == "too_early"

    await leaver.connect()
    await leaver.join(game.id)
    await stayer.state(game.id, away=None)
    assert await leave() > 40_000
    await steps.advance(61)
    await stayer.ok("game:claim", game_id=game.id)
    await stayer.state(game.id, outcome={"winner": 1 - seat, "reason": "abandonment"}, rated=True)


async def test_a_no_show_aborts_the_game_and_the_other_returns_to_the_front_of_the_queue(steps):
    arrived, absent = await steps.members()
    await arrived.ok("queue:join", rated_only=True)
    await absent.ok("queue:join")
    game_id = (await arrived.event("game:start"))["game_id"]
    waiting = await arrived.join(game_id)
    assert waiting["waiting"]["joined"][waiting["seat"]]
    assert waiting["waiting"]["ms"] <= 20_000

    await steps.advance(21)
    await arrived.state(game_id, outcome={"winner": None, "reason": "aborted"}, rated=False)
    seek = (await me_when(arrived, lambda me: me["seek"]))["seek"]
    assert seek["rated_only"]
    assert seek["seconds"] >= 59
    assert (await absent.get("/api/me"))["seek"] is None
    assert (await profile(absent))["rated_games"] == 0


async def test_a_player_who_sits_down_and_leaves_again_is_not_dealt_in(steps):
    host, guest = await steps.members()
    game_id = (await guest.ok("challenge:accept", await host.ok("challenge:create")))["game_id"]
    await host.join(game_id)
    await host.ok("game:leave", game_id=game_id)
    assert (await guest.join(game_id))["status"] == "waiting"
    await steps.advance(500)
    assert (await host.join(game_id))["status"] == "playing"


async def test_an_untimed_game_ends_after_an_idle_day_and_its_series_after_a_week(steps):
    game = await challenge(*await steps.members(), best_of=3)
    await steps.advance(86401)
    assert (await game.state(status="over"))["outcome"]["reason"] == "timeout"
    await steps.advance(7 * 86400 + 1)
    lapsed = await game.state(lambda state: state["series"]["over"])
    assert lapsed["series"]["winner"] is None
    assert (await game.players[0].get("/api/me"))["series"] == []


@pytest.mark.timeout(240)
async def test_kill_9_loses_no_move_no_offer_and_no_time(new_server, database_url):
    server = new_server(database_url=database_url)
    live = await pair(*await server.members())
    await live.play("draw", "draw")
    await live.players[0].ok("game:draw", game_id=live.id)
    before = await live.state(draw_offer=0)
    series = await challenge(*await server.members(), best_of=3)
    await series.resign(series.players[1])
    await series.players[0].ok("game:rematch", game_id=series.id)

    server.kill()
    # As the database sees it, the site then stays down for an hour.
    await server.database.sql("UPDATE heartbeat SET wall_time = wall_time - 3600")
    server.start()

    for player in (*live.players, *series.players):
        await player.connect()
    after, _ = [await player.join(live.id) for player in live.players]
    assert (after["status"], after["view"], after["draw_offer"]) == ("playing", before["view"], 0)
    assert min(after["clock"]["ms"]) > 270_000
    assert (await live.play_out())["outcome"]["reason"] == "goal"

    resumed = await series.players[1].join(series.id)
    assert (resumed["rematch"]["offers"], resumed["series"]["wins"]) == ([True, False], [1, 0])
    await series.players[1].ok("game:rematch", game_id=series.id)
    assert (await (await take_seats(*series.players)).state())["series"]["number"] == 2
