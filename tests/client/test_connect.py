"""`cuttle connect`, against a real site."""

import asyncio
import contextlib
import sys
import threading
from random import Random

import aiohttp
import pytest
from click.testing import CliRunner

from cuttle.bots import BotError, load_bot
from cuttle.bots.observation import follow
from cuttle.cli import main
from cuttle.client import games, runner, seat
from cuttle.client.link import ConnectError, Link, Refused
from cuttle.engine.record import GameRecord
from cuttle.web.routes.tournament_acts import ENTRIES_BY_USER
from cuttle.web.sockets.session import EVENTS_IN_A_BURST
from tests.support.answers import me_when
from tests.support.connected_bot import GuidesBot
from tests.support.games import at_random, race_for_points
from tests.support.player import PATIENCE, eventually
from tests.support.tokens import new_bot, with_token
from tests.support.tournaments import open_night

pytestmark = pytest.mark.sqlite_only


class Running:
    """A bot account with the client on it, in this process. `said` is what that has printed."""

    def __init__(self, server, owner, program, bot):
        self.owner, self.program, self.username, self.said = owner, program, owner.username, []
        self._arguments = bot, server.url, program.token, self.said.append

    def start(self):
        self.task = asyncio.create_task(runner.stay_connected(*self._arguments))

    async def stop(self):
        self.task.cancel()
        with contextlib.suppress(asyncio.CancelledError, BotError, ConnectError):
            await self.task

    async def failure(self, kind):
        with pytest.raises(kind) as raised:
            await asyncio.wait_for(self.task, PATIENCE)
        return str(raised.value)


@pytest.fixture
async def run_bot():
    started = []

    async def run(server, bot=None):
        owner = await new_bot(server, connect=False)
        program = await with_token(server, owner, connect=False)
        started.append(running := Running(server, owner, program, bot or load_bot("heuristic")))
        running.start()
        return running

    yield run
    for running in started:
        await running.stop()


async def sit(person):
    game_id = (await person.event("game:start"))["game_id"]
    await person.join(game_id)
    return game_id


async def challenge(person, bot, **terms):
    await person.ok("challenge:create", opponent=bot.username, **terms)
    return await sit(person)


async def play(person, game_id, choose=race_for_points, plies=1000):
    """Until the end, or the person's first decision after so many moves."""
    while True:
        state = await person.state(game_id, lambda state: state["legal"] or state["outcome"])
        if state["outcome"] or state["ply"] >= plies:
            return state
        await person.move(game_id, choose(state))


async def test_the_guide_leads_to_a_series_and_a_rematch(server):
    owner, person = await new_bot(server, connect=False), await server.guest()
    program = await with_token(server, owner, connect=False)
    with GuidesBot(server.url, program.token) as process:
        (listed,) = (await person.get("/api/bots"))["bots"]
        assert listed["player"]["username"] == owner.username
        state = await play(person, await challenge(person, owner, best_of=3, clock="300+5"))
        for _ in range(9):
            series_over = state["series"]["over"]
            await person.ok("game:rematch", game_id=state["game_id"])
            state = await play(person, await sit(person))
            assert state["outcome"]["reason"] in ("goal", "stalemate")
            if series_over:
                break
        assert state["series"]["number"] == 1

        await owner.api("DELETE", f"/api/me/tokens/{program.token_id}")
        assert await asyncio.to_thread(process.process.wait, PATIENCE) == 1
        assert f" against {person.username} (" in process.log
        assert "does not accept the token in CUTTLE_TOKEN" in process.log.splitlines()[-1]
        assert "Traceback" not in process.log and program.token not in process.log


async def test_the_bot_sees_what_it_would_in_the_arena_through_restarts(new_server, run_bot):
    server, seen, rng = new_server(), {}, Random(1)

    def recording(observation, _):
        seen[len(observation.history)] = observation
        return rng.choice(observation.legal)

    bot, person = await run_bot(server, recording), await server.member()
    await person.ok("challenge:create", opponent=bot.username)
    game_id = (await person.event("game:start"))["game_id"]
    await person.join(game_id)

    def no_points(state):
        quiet = [move for move in state["legal"] if not move.startswith(("points", "jack"))]
        return rng.choice(quiet or state["legal"])

    await play(person, game_id, no_points, plies=4)
    await bot.stop()
    bot.start()
    await play(person, game_id, no_points, plies=8)
    server.kill()
    await asyncio.to_thread(server.start)
    await (await person.connect()).join(game_id)
    assert (await play(person, game_id, at_random(1)))["outcome"]["reason"] in ("goal", "stalemate")

    game = await person.get(f"/api/games/{game_id}")
    record = GameRecord(game["rules"], game["seed"], game["dealer"], tuple(game["moves"]))
    in_arena = {ply: table.observation() for ply, table in enumerate(follow(record)) if ply in seen}
    assert len(seen) > 1 and seen == in_arena


async def test_a_challenge_waits_its_turn_while_correspondence_goes_on(server, run_bot):
    bot, (first, second) = await run_bot(server), await server.members()
    game_id = await challenge(first, bot)
    await second.ok("challenge:create", opponent=bot.username)
    await second.ok("challenge:create", opponent=bot.username, days=3)
    (slow,) = (await me_when(second, lambda me: me["correspondence"]))["correspondence"]
    await second.join(slow["game_id"])
    assert (await play(second, slow["game_id"]))["outcome"]

    await play(first, game_id, plies=1)
    await first.ok("game:draw", game_id=game_id)
    await first.state(game_id, lambda state: "draw_declined" in state)
    await first.ok("game:resign", game_id=game_id)
    await second.state(await sit(second), status="playing")

    await second.ok("game:rematch", game_id=slow["game_id"])
    await me_when(second, lambda me: me["correspondence"])


@pytest.mark.settings(abandon_seconds=1)
async def test_the_bot_does_not_wait_for_someone_who_has_gone(server, run_bot, monkeypatch):
    monkeypatch.setattr(games, "NO_SHOW_SECONDS", 1)
    monkeypatch.setattr(runner, "BUSY_LOOK_SECONDS", 0.1)
    bot, person = await run_bot(server), await server.member()
    await person.ok("challenge:create", opponent=bot.username)
    await person.event("game:start")
    await me_when(person, lambda me: not me["game_id"])

    monkeypatch.setattr(games, "NO_SHOW_SECONDS", 60)
    game_id = await challenge(person, bot)
    await play(person, game_id, plies=2)
    await person.disconnect()
    await me_when(person, lambda me: not me["game_id"])
    outcome = (await person.get(f"/api/games/{game_id}"))["outcome"]
    assert outcome == {"winner": 1, "reason": "abandonment"}


async def test_a_challenger_who_never_moves_does_not_keep_the_bot(server, run_bot, monkeypatch):
    monkeypatch.setattr(runner, "BUSY_LOOK_SECONDS", 0.1)
    bot, idler, other = await run_bot(server), await server.guest(), await server.member()
    game_id = await challenge(idler, bot, best_of=3)
    await play(idler, game_id, plies=0)
    await other.ok("challenge:create", opponent=bot.username)
    monkeypatch.setattr(games, "IDLE_SECONDS", 0.5)
    await idler.state(game_id, lambda state: state["series"]["winner"] == 0)
    monkeypatch.setattr(games, "IDLE_SECONDS", 600)
    assert f"{idler.username} has stopped moving, so the bot gives up its seat." in bot.said
    await other.state(await sit(other), status="playing")


@pytest.mark.parametrize("league", [{}, {"ends_at": 4_000_000_000}])
async def test_invited_bots_play_a_tournament_out(server, run_bot, league):
    night = await open_night(server, "round_robin", 0, best_of=3, **league)
    for bot in (await run_bot(server), await run_bot(server)):
        await night.direct("entrants", {"username": bot.username})
        await me_when(bot.owner, lambda me: me["tournaments"][0]["next"] == "start")
    await night.direct("start")

    async def played():
        return [each for each in (await night.page())["matches"] if each["status"] == "over"]

    (match,) = await eventually(played)
    assert (match["result"], max(match["wins"])) == ("played", 2)


def divides(seen, rng):
    return seen.legal[1 // 0]


@pytest.mark.parametrize(
    ("faulty", "cause"),
    [
        (divides, "ZeroDivisionError: integer division or modulo by zero (test_connect.py, line"),
        (lambda *_: "discard 2C 3C", "it chose discard 2C 3C, which is not a legal move"),
        (lambda *_: sys.exit(3), "SystemExit: 3"),
    ],
)
async def test_a_faulty_bot_is_named_and_leaves_nobody_waiting(server, run_bot, faulty, cause):
    bot, person = await run_bot(server, faulty), await server.member()
    game_id = await challenge(person, bot, best_of=3)
    await play(person, game_id)
    message = await bot.failure(BotError)
    assert cause in message and f"{server.url}/game/{game_id}" in message
    await person.state(game_id, lambda state: state["series"]["winner"] == 0)


async def test_a_bot_that_never_answers_is_named(server, run_bot, monkeypatch):
    monkeypatch.setattr(seat, "LONGEST_THOUGHT_SECONDS", 0.2)
    woken = threading.Event()
    bot, person = await run_bot(server, lambda *_: woken.wait()), await server.member()
    try:
        state = await play(person, await challenge(person, bot))
        assert state["outcome"] == {"winner": 0, "reason": "resignation"}
        assert (await bot.failure(BotError)).endswith("it chose nothing in 0.2 seconds")
    finally:
        woken.set()


@pytest.mark.settings(rate_limits="on")
async def test_an_event_waits_out_a_rate_limit_and_an_entry_does_not(server, monkeypatch):
    program = await with_token(server, await new_bot(server, connect=False), connect=False)
    night = await open_night(server, "swiss", 0)
    async with aiohttp.ClientSession() as session:
        link, codes = Link(server.url, program.token, session), []
        for _ in range(ENTRIES_BY_USER.count + 1):
            with pytest.raises(Refused) as refusal:
                await link.request("POST", f"{night.path}/join")
        assert "Try again in" in str(refusal.value)

        async with link.socket(print):
            call = link._socket.call

            async def noting(*arguments, **options):
                answer = await call(*arguments, **options)
                codes.append(answer["ok"] or answer["error"]["code"])
                return answer

            monkeypatch.setattr(link._socket, "call", noting)
            pings = 0
            while "rate_limited" not in codes and pings < 10 * EVENTS_IN_A_BURST:
                await asyncio.gather(*(link.send("socket:ping") for _ in range(20)))
                pings += 20
        assert set(codes) == {True, "rate_limited"} and codes.count(True) == pings


async def test_it_says_what_is_wrong_before_it_connects(server, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    human = await with_token(server, await server.member(connect=False), connect=False)
    page = f" {server.url.removeprefix('http://')}/settings/ "
    for bot, url, token, cause in [
        ("nobody:bot", server.url, human.token, "Cannot load nobody:bot"),
        ("random", server.url, None, "CUTTLE_TOKEN is not set"),
        ("random", server.url, "two\nlines", "CUTTLE_TOKEN is not a token"),
        ("random", server.url, "cuttle_wrong", "does not accept the token"),
        ("random", page, f" {human.token}\n", f"{human.username}'s, which is not a bot account"),
        ("random", "ftp://127.0.0.1", human.token, "must be a site's address"),
    ]:
        arguments, env = ["connect", bot, "--url", url], {"CUTTLE_TOKEN": token}
        done = await asyncio.to_thread(CliRunner().invoke, main, arguments, env=env)
        assert done.exit_code and cause in done.output.splitlines()[-1], done.output


async def test_an_address_that_is_no_site_is_named():
    async def hang_up(_reader, writer):
        writer.close()

    async with await asyncio.start_server(hang_up, "127.0.0.1") as other:
        url = f"http://127.0.0.1:{other.sockets[0].getsockname()[1]}"
        with pytest.raises(ConnectError, match=f"Cannot play on {url}: ."):
            await runner.stay_connected(load_bot("random"), url, "cuttle_any", print)
