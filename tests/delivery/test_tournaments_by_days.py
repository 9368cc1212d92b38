"""Tournaments by correspondence, together with holidays, reminders and the limit on games."""

import pytest

from tests.delivery.helpers import DAY, choose, kinds, waiting_for
from tests.support.player import PASSWORD
from tests.support.tournaments import open_night, start_night


async def games_of(player):
    return (await player.get("/api/me"))["correspondence"]


async def test_a_holiday_holds_a_match_up_and_its_player_is_reminded_afterwards(site):
    night = await open_night(site, "swiss", 2, days=1, rounds=1)
    for player in night.players:
        await player.api("PUT", "/api/me/holiday", {"days": 10})
        await player.disconnect()
    await night.direct("start")
    await site.advance(10.7 * DAY)
    mover, other = night.players
    if not (await games_of(mover))[0]["my_turn"]:
        mover, other = other, mover
    assert "deadline_near" not in await kinds(mover)
    await site.advance(0.2 * DAY)
    assert "deadline_near" in await kinds(mover)
    await site.advance(0.2 * DAY)
    await site.tick()
    assert (await night.page())["winners"] == [other.username]


@pytest.mark.sqlite_only
async def test_a_match_begins_for_a_player_with_fifty_games(site):
    busy, other = await site.members()
    for _ in range(50):
        await busy.ok("challenge:accept", await other.ok("challenge:create", days=1))
    await start_night(site, "knockout", [busy, other], days=1)
    assert len(await games_of(busy)) == 51

    guest = await site.guest()
    body = {"username": busy.username, "password": PASSWORD, "guest_games": "require"}
    await guest.post("/api/auth/login", body)
    assert len(await games_of(guest)) == 51


@pytest.mark.sqlite_only
async def test_nobody_is_told_to_hurry_and_the_news_outlasts_a_night(site, outside):
    night = await open_night(site, "knockout", 2, days=3, starts_at=site.now.wall + 3600)
    device = await outside.device(night.players[0])
    await choose(night.players[0], your_turn="inbox")
    for seconds in (3100, 0, 501, 0):
        await site.advance(seconds)
    assert [each["body"] for each in device.messages] == [
        "You need not be online. You will be told when it is your move.",
        "Open the game to see whose move it is.",
    ]
    assert int(device.taken[1].headers["TTL"]) > 3 * DAY


@pytest.mark.sqlite_only
async def test_withdrawing_ends_that_match_and_no_other_game(site):
    night = await start_night(site, "round_robin", 2, days=7, best_of=3)
    leaver, other = night.players
    friendly = await waiting_for(leaver, other)
    await night.do(leaver, "withdraw")
    await site.tick()
    assert [each["game_id"] for each in await games_of(other)] == [friendly]
    assert (await night.page())["winners"] == [other.username]


@pytest.mark.sqlite_only
async def test_a_match_begins_with_one_push_for_each_player(site, outside):
    night = await open_night(site, "knockout", 2, days=3)
    devices = [await outside.device(player) for player in night.players]
    await night.direct("start")
    await site.advance(0)
    await site.advance(0)
    assert [len(device.messages) for device in devices] == [1, 1]
