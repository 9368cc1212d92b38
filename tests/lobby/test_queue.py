from tests.support.answers import me_when
from tests.support.games import pair, take_seats


async def test_a_lone_seeker_is_told_so_and_can_cancel(steps):
    player = await steps.member()
    assert (await player.ok("queue:join"))["seeking"] == 1
    assert (await player.ok("queue:join", rated_only=True))["seeking"] == 1
    assert (await player.get("/api/me"))["seek"]["rated_only"]
    await player.ok("queue:leave")
    assert (await player.get("/api/me"))["seek"] is None


async def test_a_seek_outlives_one_tab_but_not_the_last(server):
    player = await server.member()
    tab = await player.new_tab()
    await tab.ok("queue:join")
    await tab.disconnect()
    game = await pair(player, await server.member())
    await game.resign(player)

    await player.ok("queue:join")
    await player.disconnect()
    await me_when(player, lambda me: me["seek"] is None)


async def test_a_member_meets_a_guest_unrated_unless_they_exclude_guests(steps):
    member, guest = await steps.member(), await steps.guest()
    assert await guest.refused("queue:join", rated_only=True) == "members_only"
    await member.ok("queue:join", rated_only=True)
    await guest.ok("queue:join")
    await steps.advance(30)
    # A later pair shows that pairing has run, and passed these two over.
    later = await steps.guest()
    await later.ok("queue:join")
    game = await take_seats(guest, later)
    assert (await member.get("/api/me"))["seek"]

    await game.resign(guest)
    await guest.ok("queue:join")
    await member.ok("queue:join", rated_only=False)
    state = await (await take_seats(member, guest)).state()
    assert (state["rated"], state["rated_reason"]) == (False, "guest")


async def test_the_first_dealer_is_random(steps):
    player = await steps.guest()
    dealers = set()
    for _ in range(40):
        game_id = (await player.ok("bot:start", level=1))["game_id"]
        dealers.add((await player.get(f"/api/games/{game_id}"))["dealer"])
        if len(dealers) == 2:
            break
    assert dealers == {0, 1}


async def test_the_lobby_is_live(server):
    watcher = await server.visitor().connect()
    await watcher.ok("lobby:watch")
    host, other = await server.members()

    await host.ok("queue:join")
    await watcher.event("lobby:state", seeking=1)
    table = await host.ok("challenge:create", rules="Classic ", best_of=5, clock="60+2", open=True)

    def listed(lobby):
        return [each for each in lobby["tables"] if each["host"]["username"] == host.username]

    (shown,) = listed(await watcher.event("lobby:state", listed))
    assert (shown["rules"], shown["best_of"], shown["clock"]) == ("classic", 5, "60+2")

    await other.ok("challenge:accept", table)
    game = await take_seats(host, other)
    lobby = await watcher.event(
        "lobby:state", lambda lobby: game.id in [each["game_id"] for each in lobby["games"]]
    )
    assert (lobby["seeking"], listed(lobby)) == (0, [])
