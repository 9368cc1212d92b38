"""What the home page asks for."""

from tests.support.games import challenge, known_game, pair
from tests.support.player import PASSWORD


async def online(viewer):
    return [each["player"]["username"] for each in (await viewer.get("/api/online"))["players"]]


async def test_a_home_begins_with_the_first_finished_game(steps):
    member, guest = await steps.member(), await steps.guest()
    called_off = await guest.ok("challenge:accept", await member.ok("challenge:create"))
    await member.ok("game:resign", called_off)
    assert not (await member.get("/api/me"))["has_played"]
    assert (await member.get("/api/activity")) == {"leaders": [], "results": [], "periods": []}

    host, guest = await steps.member(), await steps.guest()
    await (await challenge(host, guest)).resign(host)
    assert (await guest.get("/api/me"))["has_played"]
    home = await guest.get("/api/home")
    assert (home["unrated_score"], home["trend"]) == ({"wins": 1, "losses": 0, "draws": 0}, [])

    opponents = await guest.get("/api/opponents")
    assert opponents["records"] == {host.username: {"games": [1, 0, 0], "series": [0, 0]}}
    assert opponents["recent"] == (await guest.get("/api/friends"))["recent"]

    await (await pair(host, await steps.member())).resign(host)
    home = await host.get("/api/home")
    assert (home["unrated_score"], home["next_place"]) == (None, None)
    assert home["trend"] == [1500, home["standing"]["rating"]]
    assert round(home["standing"]["rating"]) == 1338


async def test_activity_tells_of_games_between_people_and_when_they_were(steps):
    north, south = await steps.members()
    await steps.advance(900 - steps.now.wall % 900)
    began = int(steps.now.wall // 900 * 900)
    first = await pair(north, south)
    await first.resign(north)
    await steps.advance(3600)
    second = await challenge(south, north)
    await second.resign(south)
    computer = await north.ok("bot:start", level=1)
    await north.join(computer["game_id"])
    await north.ok("game:resign", computer)

    activity = await steps.visitor().get("/api/activity")
    assert [game["game_id"] for game in activity["results"]] == [second.id, first.id]
    assert activity["periods"] == [{"starts_at": began + at, "games": 1} for at in (0, 3600)]
    leaders = [(each["username"], each["rank"]) for each in activity["leaders"]]
    assert leaders == [(south.username, None), (north.username, None)]
    await steps.advance(29 * 86400)
    assert (await steps.visitor().get("/api/activity"))["periods"] == []


async def test_who_is_online_puts_friends_first_and_leaves_out_who_it_must(steps):
    viewer, friend, busy, free, blocked, blocker, hidden, gone = await steps.members(8)
    await steps.guest()
    for one, other in ((viewer, friend), (friend, viewer), (viewer, hidden), (hidden, viewer)):
        await one.api("PUT", f"/api/friends/{other.username}")
    await viewer.api("PUT", f"/api/blocks/{blocked.username}")
    await blocker.api("PUT", f"/api/blocks/{viewer.username}")
    await hidden.api("PUT", "/api/me/listing", {"listed": False})
    await gone.disconnect()
    game = await challenge(friend, busy)

    assert (await viewer.get(f"/api/users/{hidden.username}"))["online"]
    players = (await viewer.get("/api/online"))["players"]
    assert [(each["player"]["username"], each["friend"], each["game_id"]) for each in players] == [
        (friend.username, True, game.id),
        (free.username, False, None),
        (busy.username, False, game.id),
    ]


async def test_the_choice_not_to_be_listed_is_kept_downloaded_and_deleted(steps):
    viewer, shy = await steps.members()
    for listed in (False, False, True, False):
        await shy.api("PUT", "/api/me/listing", {"listed": listed})
        assert await online(viewer) == ([shy.username] if listed else [])
        assert (await shy.get("/api/online"))["listed"] is listed
        assert (await viewer.get(f"/api/users/{shy.username}"))["online"] is listed
    assert await online(shy) == [viewer.username]
    assert (await shy.get("/api/me/data"))["listed_online"] is False
    await shy.post("/api/me/delete", {"password": PASSWORD})
    assert await steps.database.sql("SELECT * FROM hidden_players") == []


async def test_a_live_game_shows_its_score_and_no_card(steps):
    game = await known_game(steps)
    view = (await game.play_out(plies=2))["view"]
    [live] = (await steps.visitor().get("/api/lobby"))["games"]
    assert (live["scores"], live["goals"]) == (view["scores"], [21, 21])
    assert sum(live["scores"]) > 0
    assert set(live) == {"game_id", "players", "rules", "rated", "best_of", "scores", "goals"}
