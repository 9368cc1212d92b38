from datetime import UTC

import pytest
from aiohttp import web

from cuttle.notifications.club_news import announce
from cuttle.seasons.calendar import Week
from tests.delivery.helpers import choose
from tests.support.games import pair


def said(discord):
    return [each["content"] for each in discord.messages]


async def started(site, name):
    await site.run(announce, "tournament_started", "/", name=name)


async def test_a_seek_is_announced_only_if_its_player_agrees_and_once_an_hour(site, discord):
    seeker = await site.member()
    for agrees in (False, True, True):
        await choose(seeker, announce_seeks=agrees)
        await seeker.ok("queue:join")
        await site.advance(4)
        await seeker.ok("queue:leave")
        assert said(discord) == [f"**{seeker.username}** is looking for a ranked game."] * agrees


@pytest.mark.sqlite_only
async def test_a_seek_that_has_ended_is_not_announced_late(site, discord):
    seeker = await site.member()
    await choose(seeker, announce_seeks=True)
    discord.answers = [502]
    await seeker.ok("queue:join")
    await site.advance(4)
    await seeker.ok("queue:leave")
    await site.advance(10)
    assert (discord.attempts, said(discord)) == (1, [])


async def test_a_wait_holds_back_all_news_which_then_goes_in_order(site, discord):
    discord.answers = [web.json_response({"retry_after": 30.5, "global": False}, status=429)]
    await started(site, "First")
    await site.tick()
    await started(site, "Second")
    await site.advance(30)
    assert discord.attempts == 1
    await site.advance(1)
    assert said(discord) == [
        "The tournament **First** has started.",
        "The tournament **Second** has started.",
    ]


@pytest.mark.sqlite_only
async def test_news_that_cannot_be_sent_is_given_up_and_holds_up_no_more(site, discord):
    discord.answers = [400, 500]
    for name in ("Refused", "Stale"):
        await started(site, name)
    await site.tick()
    await site.advance(3600)
    await started(site, "Fresh")
    await site.tick()
    assert said(discord) == ["The tournament **Fresh** has started."]


@pytest.mark.sqlite_only
async def test_a_site_with_no_webhook_keeps_no_news(steps):
    await started(steps, "Friday")
    await steps.tick()
    assert await steps.database.sql("SELECT * FROM outbox") == []


async def test_the_weeks_winner_is_announced_once(site, discord):
    winner, loser = await site.members()
    game = await pair(winner, loser)
    for _ in range(2):
        await game.play("draw", "draw")
        await game.resign(loser)
        game = await game.rematch()
    await game.resign(loser)
    await site.tick()
    assert said(discord) == []
    await site.advance_to(Week.at(site.now.wall, UTC).ends_at(UTC) + 1)
    for seconds in (600, 600, 2 * 86400, 2 * 86400):
        await site.advance(seconds)
    assert said(discord) == [f"**{winner.username}** won last week's ladder."]


@pytest.mark.sqlite_only
async def test_a_real_server_never_logs_the_url(new_server, discord):
    server = new_server(webhook_url=discord.url)
    seeker = await server.member()
    await choose(seeker, announce_seeks=True)
    discord.answers = [500]
    await seeker.ok("queue:join")
    await discord.message()
    assert "webhook not sent" in server.log
    assert discord.url.rpartition("/")[2] not in server.log
