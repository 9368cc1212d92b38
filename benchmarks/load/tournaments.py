"""What a large tournament costs the people who are playing other games."""

import asyncio
import random
import time
from statistics import median
from typing import Any

from sqlalchemy import Connection, select

from benchmarks.load.clients import Client
from benchmarks.load.stage import Stage, staged
from cuttle.accounts.tables import users
from cuttle.db.connect import open_database
from cuttle.db.transaction import Transaction
from cuttle.presence.heartbeat import read_time
from cuttle.tournaments import model
from cuttle.tournaments.formats import swiss
from cuttle.tournaments.store import load_state, lock_tournament, save_state
from tests.support.postgres import Postgres
from tests.tournaments.simulation import Simulation

OTHER_GAMES = 100
SWISS_FIELD, SWISS_ROUNDS = 256, 3
ARENA_FIELD, ARENA_MATCHES_PLAYED, ARENA_GAME_SECONDS = 1000, 5000, 240
BREAK_SECONDS = 4
PAGE_SECONDS = 3


async def ask(stage: Stage, token: str | None, method: str, path: str, **body: object) -> Any:
    url, cookie = f"{stage.server.url}/api/{path}", {"Cookie": f"cuttle_session={token}"}
    async with stage.session.request(method, url, headers=cookie, json=body or None) as response:
        response.raise_for_status()
        return await response.json()


class Entrant(Client):
    """Like a browser: it asks for `/api/me` when told to, and takes its seat when called."""

    def __init__(self, stage: Stage, token: str) -> None:
        super().__init__(stage.tally, token)
        self.stage = stage
        self.game_id: str | None = None
        self.playing = False
        self._asking: asyncio.Task[object] | None = None

    async def on_start(self, game_id: str) -> None:
        self.game_id = game_id
        await self.send("game:join", game_id=game_id)

    async def on_state(self, text: str) -> None:
        self.playing = '"status":"playing"' in text

    async def on_me_changed(self) -> None:
        if self._asking is None or self._asking.done():
            self._asking = asyncio.create_task(ask(self.stage, self.token, "GET", "me"))

    async def watch_the_page(self, path: str) -> None:
        """As the page does while it keeps changing, unless the player is at the table."""
        while True:
            await asyncio.sleep(random.uniform(0.5, 1.5) * PAGE_SECONDS)
            if not self.playing:
                await ask(self.stage, self.token, "GET", path)


async def _fill(stage: Stage, tournament_id: str, size: int, played: int) -> None:
    """Enter the newest members, and add finished matches, straight in the database."""

    def add(conn: Connection) -> None:
        tx = Transaction(conn, read_time(conn))
        before = load_state(conn, lock_tournament(tx, tournament_id), tx.now.wall)
        state = before.copy()
        newest = conn.scalars(select(users.c.id).order_by(users.c.id.desc()).limit(size))
        for number, user_id in enumerate(newest, 1):
            state.put(model.Entrant(number, user_id, "", "member", "active", tx.now.wall, 1500))
        for number in range(1, played + 1):
            one, other = random.sample(range(1, size + 1), 2)
            match = model.Match(f"played{number}", number, 1, (one, other), game_ids=("a game",))
            state.put(match._replace(status="over", result="played", winner=0, wins=(1, 0)))
        save_state(tx, before, state)

    async with open_database(stage.server.settings["database_url"]) as database:
        await database.maintain(add)


async def _open(
    stage: Stage, size: int, played: int = 0, **setup: object
) -> tuple[str, list[Entrant]]:
    """Other people's games are under way, each with a move a second. The first entrant directs."""
    others = await stage.ranked_players(OTHER_GAMES)
    field = [Entrant(stage, token) for token in await stage.new_tokens(size)]
    made = await ask(stage, field[0].token, "POST", "tournaments", name="Large", **setup)
    path = f"tournaments/{made['tournament_id']}"
    await _fill(stage, made["tournament_id"], size, played)
    await stage.connect(field)
    stage.tally.pause = 1
    await stage.release(others)
    await stage.watch(4)
    print(f"other people's moves, before: {stage.latency}")
    return path, field


def _time_pairings(size: int) -> None:
    pair, seconds = swiss.pairings, []

    def timed(draw: swiss.Draw) -> object:
        began = time.process_time()
        made = pair(draw)
        seconds.append(time.process_time() - began)
        return made

    Simulation("swiss", size, rounds=10, pair=timed).play_out(random.Random(1).choice)
    print(
        f"pairing {size}, over 10 rounds: median {median(seconds):.2f} s, most {max(seconds):.2f} s"
    )


async def pairing(_: Postgres) -> None:
    """CPU time to pair each round of a Swiss of 256, and of 512."""
    for size in (SWISS_FIELD, 2 * SWISS_FIELD):
        _time_pairings(size)


async def swiss_round(postgres: Postgres) -> None:
    """Other people's moves while each round of a Swiss of 256 is paired and seated."""
    async with staged(postgres) as stage, asyncio.TaskGroup() as tasks:
        path, field = await _open(stage, SWISS_FIELD, format="swiss", break_seconds=BREAK_SECONDS)
        pages = [tasks.create_task(each.watch_the_page(path)) for each in field]
        starting = tasks.create_task(ask(stage, field[0].token, "POST", f"{path}/start"))
        for number in range(1, SWISS_ROUNDS + 1):
            stage.tally.latencies.clear()
            began = time.perf_counter()
            await stage.until(lambda: all(each.playing for each in field))
            took = time.perf_counter() - began
            print(f"round {number} seated in {took:.1f} s; other people's moves: {stage.latency}")
            for each in random.sample(field, len(field)) if number < SWISS_ROUNDS else ():
                if each.playing:
                    await each.call("game:resign", game_id=each.game_id)
            await asyncio.sleep(BREAK_SECONDS * (number < SWISS_ROUNDS))
        for task in (*pages, starting):
            task.cancel()


async def arena(postgres: Postgres) -> None:
    """Other people's moves beside an arena of 1,000, with 5,000 matches played."""
    async with staged(postgres) as stage, asyncio.TaskGroup() as tasks:
        path, field = await _open(stage, ARENA_FIELD, ARENA_MATCHES_PLAYED, format="arena")
        stage.tally.latencies.clear()
        began = time.perf_counter()
        await ask(stage, field[0].token, "POST", f"{path}/start")
        await stage.until(lambda: all(each.playing for each in field))
        print(
            f"seated in {time.perf_counter() - began:.1f} s; other people's moves: {stage.latency}"
        )

        async def end_games() -> None:
            while True:
                await asyncio.sleep(2 * ARENA_GAME_SECONDS / ARENA_FIELD)
                loser = random.choice([each for each in field if each.playing])
                await loser.call("game:resign", game_id=loser.game_id)

        running = [end_games(), *(each.watch_the_page(path) for each in field)]
        pages = list(map(tasks.create_task, running))
        reading = await stage.watch(15)
        share = reading.server_cpu / reading.seconds
        print(f"with games of 4 minutes: {stage.latency}; the server used {share:.0%} of a core")
        for task in pages:
            task.cancel()


SCENARIOS = {"swiss_pairing": pairing, "swiss": swiss_round, "arena": arena}
