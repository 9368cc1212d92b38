from tests.support.answers import failure, me_when
from tests.support.games import take_seats
from tests.support.player import eventually


async def status_of(player, invitation):
    return (await player.get(f"/api/challenges/{invitation['challenge_id']}"))["status"]


async def becomes(player, invitation, status):
    async def probe():
        return await status_of(player, invitation) == status

    await eventually(probe)


async def test_a_links_game_waits_for_a_host_who_switched_apps(steps):
    host, friend = await steps.member(), await steps.guest()
    link = await host.ok("challenge:create", rules="tournament", best_of=3, clock=" 120 + 3")
    assert await host.refused("challenge:accept", link) == "yourself"
    await host.disconnect()
    await steps.advance(120)

    game_id = (await friend.ok("challenge:accept", link))["game_id"]
    assert (await friend.join(game_id))["waiting"]["ms"] > 500_000
    await host.connect()
    assert (await host.get("/api/me"))["game_id"] == game_id
    state = await host.join(game_id)
    assert (state["status"], state["rules"], state["rated"]) == ("playing", "tournament", False)
    assert (state["clock"]["initial"], state["clock"]["increment"]) == (120, 3)


async def test_a_link_opens_again_when_its_host_never_came(steps):
    host, friend = await steps.members()
    link = await host.ok("challenge:create", best_of=3)
    game_id = (await friend.ok("challenge:accept", link))["game_id"]
    await friend.join(game_id)
    await steps.advance(601)
    await friend.state(game_id, status="over")
    assert await status_of(friend, link) == "open"
    for quitter, status in ((friend, "open"), (host, "used")):
        again = await friend.ok("challenge:accept", link)
        await quitter.ok("game:resign", game_id=again["game_id"])
        assert await status_of(friend, link) == status


async def test_crossed_challenges_leave_none_over_once_their_game_starts(steps):
    north, south, third = await steps.members(3)
    await south.ok("challenge:create", opponent=north.username)
    await south.ok("challenge:create", opponent=third.username)
    await south.ok("challenge:accept", await north.ok("challenge:create", opponent=south.username))
    left = (await south.get("/api/me"))["challenges"]
    assert [each["opponent"] for each in left] == [third.username]


async def test_a_used_cancelled_or_expired_link_says_so(steps):
    host, friend, late = await steps.members(3)
    used, cancelled, expired = [await host.ok("challenge:create") for _ in range(3)]
    assert await friend.refused("challenge:cancel", cancelled) == "not_invited"
    await host.ok("challenge:cancel", cancelled)
    await friend.ok("challenge:accept", used)
    await steps.advance(86401)
    await becomes(late, expired, "expired")
    for link, status in ((used, "used"), (cancelled, "cancelled"), (expired, "expired")):
        assert await status_of(steps.visitor(), link) == status
        assert await late.refused("challenge:accept", link) == f"challenge_{status}"
    assert await failure(late, "GET", "/api/challenges/nothing") == (404, "not_found")


async def test_an_open_table_outlives_a_switch_of_apps_but_goes_with_its_host(steps):
    stays, leaves = await steps.members()
    kept, dropped = [await each.ok("challenge:create", open=True) for each in (stays, leaves)]
    for host in (stays, leaves):
        await host.disconnect()

    async def unlisted():
        tables = (await stays.get("/api/lobby"))["tables"]
        return not {stays.username, leaves.username} & {each["host"]["username"] for each in tables}

    await eventually(unlisted)
    await steps.advance(590)
    assert await status_of(stays, dropped) == "open"
    await stays.connect()
    await steps.advance(11)
    await becomes(stays, dropped, "expired")
    assert await status_of(stays, kept) == "open"


async def test_a_challenge_reaches_only_its_player_who_may_decline(steps):
    host, friend, stranger = await steps.members(3)
    first = await host.ok("challenge:create", opponent=f" {friend.username.upper()}")
    await friend.event("me:changed")
    (shown,) = (await friend.get("/api/me"))["challenges"]
    assert (shown["host"]["username"], shown["kind"]) == (host.username, "direct")
    assert await stranger.refused("challenge:accept", first) == "not_invited"

    await friend.ok("challenge:cancel", first)
    assert await status_of(host, first) == "declined"
    await me_when(host, lambda me: me["challenges"] == [])
    await friend.ok("challenge:accept", await host.ok("challenge:create", opponent=friend.username))
    assert (await (await take_seats(host, friend)).state())["clock"] is None


async def test_bad_terms_are_refused_by_name(steps):
    host = await steps.guest()
    for terms in ({"best_of": 2}, {"best_of": True}, {"rules": "poker"}, {"clock": "fast"}):
        answer = await host.call("challenge:create", terms)
        assert answer["error"]["message"].startswith(f"{next(iter(terms))}: ")
    assert await host.refused("challenge:create", opponent="nobody at all") == "not_found"


async def test_friends_see_each_other_online_and_playing_only_once_accepted(steps):
    asker, asked = await steps.members()

    async def seen_by(player):
        friends = (await player.get("/api/friends"))["friends"]
        return [(each["friendship"], each["online"], each["game_id"]) for each in friends]

    found = await asker.get(f"/api/users?search={asked.username[:-1].upper()}")
    assert asked.username in found["usernames"]
    for _ in range(2):
        await asker.api("PUT", f"/api/friends/{asked.username}")
    assert (await asked.get("/api/me"))["friend_requests"] == 1
    assert await seen_by(asker) == [("sent", False, None)]
    assert await seen_by(asked) == [("received", False, None)]

    await asked.api("PUT", f"/api/friends/{asker.username}")
    guest = await steps.guest()
    await guest.ok("challenge:accept", await asked.ok("challenge:create"))
    game = await take_seats(asked, guest)
    assert await seen_by(asker) == [("friends", True, game.id)]

    await game.resign(guest)
    (recent,) = (await guest.get("/api/friends"))["recent"]
    assert recent["game"]["game_id"] == game.id
    await asked.api("DELETE", f"/api/friends/{asker.username}")
    assert await seen_by(asker) == []
