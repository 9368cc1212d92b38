"""What a player is told of, and what they are spared."""

import pytest

from cuttle.services.cleanup import clear_expired
from tests.support.games import challenge, pair
from tests.support.moderators import new_moderator

DAY = 86400


async def inbox(player):
    return (await player.get("/api/notifications"))["notifications"]


async def kinds(player, *, unread=True):
    return [each["kind"] for each in await inbox(player) if not (unread and each["read"])]


async def test_a_rated_game_lost_while_away_is_pressing_until_it_is_opened(steps):
    leaver, stayer = await steps.members()
    game = await pair(leaver, stayer)
    await leaver.disconnect()
    await steps.advance(61)
    await stayer.ok("game:claim", game_id=game.id)

    me = await leaver.get("/api/me")
    (told,) = me["pressing_notifications"]
    assert (told["kind"], told["game_id"], told["player"]) == (
        "game_over",
        game.id,
        stayer.username,
    )
    assert told["params"] == {
        "result": "loss",
        "reason": "abandonment",
        "rating": 1338,
        "rating_change": -162,
    }
    assert me["unread_notifications"] == 1
    assert await inbox(stayer) == []

    await (await leaver.connect()).join(game.id)
    me = await leaver.get("/api/me")
    assert (me["unread_notifications"], me["pressing_notifications"]) == (0, [])


async def test_nothing_is_told_to_those_who_saw_it_or_did_it(steps):
    one, other = await steps.members()
    game = await challenge(one, other)
    await one.ok("game:leave", game_id=game.id)
    await one.ok("game:resign", game_id=game.id)
    assert (await kinds(one), await kinds(other)) == ([], [])


async def test_a_page_that_confirms_is_told_of_a_result_until_it_says_that_it_was_seen(steps):
    one, other = await steps.members()
    game = await pair(one, other)
    await one.ok("game:leave", game_id=game.id)
    await one.ok("game:join", game_id=game.id, confirms=True)
    await game.resign(other)
    await (await one.connect()).ok("game:join", game_id=game.id, confirms=True)
    (told,) = (await one.get("/api/me"))["pressing_notifications"]
    assert (told["kind"], told["params"]["result"]) == ("game_over", "win")

    await one.ok("game:seen", game_id=game.id)
    assert await inbox(one) == []


async def test_a_missed_game_is_pressing_only_for_who_missed_it(steps):
    host, guest = await steps.members()
    offer = await host.ok("challenge:create")
    await guest.join((await guest.ok("challenge:accept", offer))["game_id"])
    assert await kinds(host) == ["challenge_accepted"]
    await steps.advance(601)
    (told,) = await inbox(host)
    assert (told["kind"], told["important"], told["params"]["no_show"]) == ("game_over", True, True)
    assert await inbox(guest) == []


@pytest.mark.parametrize(
    ("ending", "for_host", "for_guest"),
    [
        ("cancelled", [], []),
        ("declined", ["challenge_declined"], []),
        ("expired", ["challenge_expired"], ["challenge_missed"]),
    ],
)
async def test_each_end_of_a_challenge(steps, ending, for_host, for_guest):
    host, guest = await steps.members()
    offer = await host.ok("challenge:create", opponent=guest.username)
    assert await kinds(guest) == ["challenge"]
    if ending == "expired":
        await steps.advance(3601)
    else:
        await (host if ending == "cancelled" else guest).ok("challenge:cancel", offer)
    assert (await kinds(host), await kinds(guest)) == (for_host, for_guest)


async def test_a_friend_request_and_its_acceptance(steps):
    asker, asked = await steps.members()
    for _ in range(2):
        await asker.api("PUT", f"/api/friends/{asked.username}")
    assert await kinds(asked) == ["friend_request"]
    await asked.api("PUT", f"/api/friends/{asker.username}")
    assert (await kinds(asker), await kinds(asked)) == (["friend_accepted"], [])


async def test_a_series_waits_and_is_forfeited(steps):
    keen, absent = await steps.members()
    game = await challenge(keen, absent, best_of=3)
    await game.resign(absent)
    await absent.disconnect()
    await keen.ok("game:rematch", game_id=game.id)
    (told,) = await inbox(absent)
    assert (told["kind"], told["params"]["wins"], told["params"]["losses"]) == (
        "series_waiting",
        0,
        1,
    )
    await keen.ok("series:leave", game_id=game.id)
    assert await kinds(absent) == ["series_forfeited"]


async def test_reading_is_the_same_on_every_device_and_only_ones_own(steps):
    moderator, player = await new_moderator(steps), await steps.member()
    phone = await player.new_tab()
    ruling = {"action": "warn", "note": "Play on, please."}
    await moderator.post(f"/api/moderation/players/{player.username}/actions", ruling)
    (told,) = await inbox(phone)
    assert (told["kind"], told["player"]) == ("moderator_notice", None)

    await moderator.post("/api/notifications/read", {"ids": [told["id"]]})
    assert await kinds(player) == ["moderator_notice"]
    phone.received.clear()
    await player.post("/api/notifications/read", {"ids": [told["id"]]})
    assert ("me:changed", {}) in phone.received
    me = await phone.get("/api/me")
    assert (me["unread_notifications"], me["notices"]) == (0, [])


async def test_a_deleted_player_is_not_named_and_keeps_no_inbox(steps):
    host, guest = await steps.members()
    await guest.ok("challenge:cancel", await host.ok("challenge:create", opponent=guest.username))
    await host.api("PUT", f"/api/friends/{guest.username}")
    assert len((await guest.get("/api/me/data"))["notifications"]) == 1
    await guest.post("/api/me/delete", {"password": guest.password})
    assert [each["player"] for each in await inbox(host)] == [None]
    assert await steps.database.value("SELECT count(*) FROM notifications") == 1


async def test_old_ones_are_cleared_the_unread_last(steps):
    reader, sleeper, asker = await steps.members(3)
    for player in (reader, sleeper):
        await asker.api("PUT", f"/api/friends/{player.username}")
    await reader.post("/api/notifications/read", {})
    for days, left in ((29, 2), (2, 1), (150, 0)):
        await steps.move_time(wall=days * DAY, run_loops=False)
        await clear_expired(steps.site)
        assert await steps.database.value("SELECT count(*) FROM notifications") == left
