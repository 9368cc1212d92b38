"""A friend arriving, and someone seeking a ranked game."""

import pytest

from tests.delivery.helpers import DAY, befriend, choose, kinds
from tests.support.games import challenge, pair


async def seek(site, player, **terms):
    await player.ok("queue:join", **terms)
    await site.advance(4)


async def test_a_seek_is_told_to_those_who_asked_and_taken_back_when_it_ends(site, outside):
    seeker, keen, default = await site.members(3)
    devices = [await outside.device(each) for each in (seeker, keen, default)]
    for player in (seeker, keen):
        await choose(player, seeking="push")
    await seek(site, seeker)
    assert [each.titles for each in devices] == [
        [],
        [f"{seeker.username} is looking for a ranked game"],
        [],
    ]
    assert int(devices[1].taken[0].headers["TTL"]) <= 60
    assert (await kinds(keen), await kinds(default)) == (["seeking"], [])
    await seeker.disconnect()
    assert await kinds(keen) == []


@pytest.mark.sqlite_only
async def test_a_seek_that_is_paired_at_once_is_told_to_nobody(site, discord):
    first, second, keen = await site.members(3)
    await choose(keen, seeking="inbox")
    await choose(first, announce_seeks=True)
    await pair(first, second)
    await site.advance(4)
    assert (await kinds(keen), discord.attempts) == ([], 0)


async def test_only_those_who_could_play_are_told_of_a_seek(site):
    seeker, blocked, playing, opponent, free = await site.members(5)
    guest = await site.guest()
    for player in (blocked, playing, guest, free):
        await choose(player, seeking="inbox")
    await seeker.api("PUT", f"/api/blocks/{blocked.username}")
    await challenge(playing, opponent)
    await seek(site, seeker, rated_only=True)
    told = ["seeking" in await kinds(each) for each in (blocked, playing, guest, free)]
    assert told == [False, False, False, True]


@pytest.mark.sqlite_only
async def test_seeks_are_told_four_times_a_day_and_one_players_seldom(site):
    keen, *seekers = await site.members(6)
    await choose(keen, seeking="inbox")

    async def is_told(seeker):
        await seek(site, seeker)
        told = await kinds(keen) == ["seeking"]
        await seeker.ok("queue:leave")
        return told

    told = [await is_told(each) for each in (seekers[0], *seekers)]
    assert told == [True, False, True, True, True, False]
    await site.advance(DAY)
    assert await is_told(seekers[0])


async def test_a_friends_arrival_is_told_once_and_only_while_they_stay(site, outside):
    (keen, stranger), friend = await site.members(), await site.member("José")
    await befriend(keen, friend)
    await stranger.api("PUT", f"/api/friends/{keen.username}")
    await choose(keen, friend_online="push")
    device = await outside.device(keen)

    await friend.connect()
    await friend.disconnect()
    await stranger.connect()
    await site.advance(4)
    assert device.attempts == 0

    for _ in range(2):
        await friend.connect()
        await site.advance(4)
    assert [(each["title"], each["url"]) for each in device.messages] == [
        ("José is online", "/player/Jos%C3%A9")
    ]
    assert "friend_online" not in await kinds(keen)
