"""One site on two processes, with the people involved on different ones."""

import asyncio
import contextlib
from typing import NamedTuple
from urllib.parse import urlsplit

import pytest

from cuttle.accounts.limits import GUESSES_BY_NAME_AND_ADDRESS
from tests.support.database import Database
from tests.support.games import challenge, pair, take_seats
from tests.support.player import PASSWORD, eventually, new_name
from tests.support.redis import Redis
from tests.support.server import Server


class Site(NamedTuple):
    east: Server
    west: Server
    redis: Redis

    async def members(self):
        return await asyncio.gather(self.east.member(), self.west.member())


@pytest.fixture(scope="module")
async def running_site(postgres):
    """Both processes start at once, on an empty database. West has a role of its own."""
    with Redis() as redis, contextlib.ExitStack() as stack:
        settings = {"redis_url": redis.url, "rate_limits": "on", "abandon_seconds": 0.5}
        url = postgres.new_database()
        role = new_name()
        await Database(url).sql(f"CREATE ROLE {role} SUPERUSER LOGIN")
        urls = (url, url.replace("cuttle@", f"{role}@"))
        servers = [Server(database_url=each, **settings) for each in urls]
        for server in servers:
            stack.callback(server.close)
            server.launch()
        yield Site(*(server.wait_until_ready() for server in servers), redis)


@pytest.fixture
async def site(running_site):
    yield running_site
    for server in (running_site.east, running_site.west):
        await server.close_players()
        assert "Traceback" not in server.log, server.log


async def the_queue_pairs_them_for_a_rated_game(site):
    one, other = await site.members()
    game = await pair(one, other)
    await game.play("draw")
    ended = await game.resign(one)
    assert ended["rated"]
    assert (await one.get(f"/api/users/{other.username}"))["rating"] > 1500


async def a_challenge_reaches_its_opponent(site):
    host, guest = await site.members()
    await host.ok("challenge:create", rules="cttl", best_of=3, opponent=guest.username)
    await guest.event("me:changed")
    (invitation,) = (await guest.get("/api/me"))["challenges"]
    assert invitation["host_online"]
    await guest.ok("challenge:accept", challenge_id=invitation["challenge_id"])
    game = await take_seats(host, guest)
    assert (await game.state())["series"]["best_of"] == 3


async def a_player_is_gone_when_their_last_tab_is(site):
    stayer, leaver = await site.east.members(2)
    game = await challenge(stayer, leaver)
    tab = await leaver.new_tab(site.west.url)
    await tab.join(game.id)
    await leaver.ok("game:leave", game_id=game.id)
    assert await stayer.refused("game:claim", game_id=game.id) == "opponent_present"

    await tab.disconnect()
    await stayer.state(game.id, lambda state: "away" in state)
    await _claim(stayer, game)


async def a_spectator_follows_a_game_and_is_counted(site):
    game = await challenge(*await site.east.members(2))
    spectator = await site.west.visitor().connect()
    await spectator.join(game.id)
    await game.play("draw")
    assert (await spectator.state(game.id, ply=1))["view"]["hands"] == [None, None]
    await game.players[0].event("game:watchers", count=1)


async def a_clock_runs_out_for_both(site):
    host, guest = await site.members()
    created = await host.ok("challenge:create", rules="cttl", best_of=1, clock="1+0")
    accepted = await guest.ok("challenge:accept", challenge_id=created["challenge_id"])
    for player in (host, guest):
        await player.join(accepted["game_id"])
    for player in (host, guest):
        ended = await player.state(accepted["game_id"], status="over")
        assert ended["outcome"] == {"winner": ended["dealer"], "reason": "timeout"}


async def the_computer_answers_in_every_tab(site):
    player = await site.east.member()
    tab = await player.new_tab(site.west.url)
    game_id = (await player.ok("bot:start", rules="cttl", level=1))["game_id"]
    await tab.event("game:start", game_id=game_id)
    await tab.join(game_id)
    await player.join(game_id)
    while (state := await player.state(game_id, lambda state: state["legal"]))["ply"] < 3:
        await player.move(game_id, "draw" if "draw" in state["legal"] else state["legal"][0])
    await tab.state(game_id, ply=state["ply"])


async def a_limit_counts_on_both(site):
    member = await site.east.member(connect=False)
    visitors = [site.east.visitor(), site.west.visitor()]

    async def sign_in(visitor, password):
        body = {"username": member.username, "password": password}
        return (await visitor.http.post("/api/auth/login", json=body)).status_code

    for attempt in range(GUESSES_BY_NAME_AND_ADDRESS.count):
        assert await sign_in(visitors[attempt % 2], "a slip of the finger") == 401
    assert [await sign_in(visitor, PASSWORD) for visitor in visitors] == [429, 429]


async def signing_out_closes_the_other_tab(site):
    member = await site.east.member()
    tab = await member.new_tab(site.west.url)
    await member.post("/api/auth/logout")
    await tab.event("disconnect")
    assert (await tab.http.get("/api/me")).status_code == 401


STORIES = (
    the_queue_pairs_them_for_a_rated_game,
    a_challenge_reaches_its_opponent,
    a_player_is_gone_when_their_last_tab_is,
    a_spectator_follows_a_game_and_is_counted,
    a_clock_runs_out_for_both,
    the_computer_answers_in_every_tab,
    a_limit_counts_on_both,
    signing_out_closes_the_other_tab,
)


async def _claim(player, game):
    async def accepted():
        return (await player.call("game:claim", game_id=game.id))["ok"]

    await eventually(accepted)
    assert (await player.state(game.id, status="over"))["outcome"]["reason"] == "abandonment"


async def _live_every_story(site):
    # Side by side, since most of their time goes in waiting.
    async with asyncio.TaskGroup() as tasks:
        for story in STORIES:
            tasks.create_task(story(site))


async def _a_phrase_crosses(site):
    speaker, listener = await site.members()
    game = await challenge(speaker, listener)
    await speaker.ok("game:phrase", game_id=game.id, phrase="good_luck")
    await listener.event("game:phrase", game_id=game.id, phrase="good_luck")


async def _logged(server, words, start):
    async def found():
        return words in server.log[start:]

    await eventually(found)


async def test_everything_works_across_processes(site):
    await _live_every_story(site)
    await _a_phrase_crosses(site)


async def test_without_redis_only_phrases_are_lost_and_they_return_with_it(site):
    starts = {server: len(server.log) for server in (site.east, site.west)}
    site.redis.kill()
    try:
        await _live_every_story(site)
    finally:
        site.redis.start()
    for server, start in starts.items():
        await _logged(server, "redis is back", start)
    await _a_phrase_crosses(site)


async def test_a_frozen_process_is_taken_for_dead_and_then_rejoins(site):
    stayer, leaver = await site.members()
    game = await challenge(stayer, leaver)
    site.west.freeze()
    try:
        await stayer.state(game.id, lambda state: "away" in state)
    finally:
        site.west.thaw()
    await leaver.event("disconnect")

    await leaver.connect()
    await leaver.join(game.id)
    await stayer.state(game.id, lambda state: "away" not in state)
    assert (await game.play("draw"))["ply"] == 1


async def test_a_process_cut_off_from_the_database_sends_its_players_elsewhere(site):
    stayer, leaver = await site.members()
    game = await challenge(stayer, leaver)
    role, sql = urlsplit(site.west.database.url).username, site.east.database.sql

    async def leases_are(count):
        return len(await sql("SELECT id FROM processes WHERE lease_until > 0")) == count

    await sql(f"ALTER ROLE {role} NOLOGIN")
    try:
        await sql(
            f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = '{role}'"
        )
        await leaver.event("disconnect")
        assert not site.west.ready()
        tab = await leaver.new_tab(site.east.url)
        assert (await tab.join(game.id))["status"] == "playing"
        await eventually(lambda: leases_are(1))
    finally:
        await sql(f"ALTER ROLE {role} LOGIN")
    await eventually(lambda: leases_are(2))
