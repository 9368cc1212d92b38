"""A server on a new Postgres database, a crowd connected to it, and a stopwatch."""

import asyncio
import os
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import ExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import aiohttp
import psutil
from sqlalchemy import Connection, text

from benchmarks.load.clients import Client, Player, Tally
from cuttle.accounts.sign_ins import sign_in
from cuttle.db.connect import open_database
from cuttle.db.transaction import Transaction
from cuttle.presence.heartbeat import read_time
from tests.support.postgres import Postgres
from tests.support.server import CUTTLE, Server
from tests.support.service import HOST, Service

C = TypeVar("C", bound=Client)

AT_ONCE = 20
PATIENCE_SECONDS = 900
CORES = os.sched_getaffinity(0)  # so this runs on Linux only


def spare_a_core() -> None:
    """Keep this process and its new children off one core, or they keep interrupting the server."""
    os.sched_setaffinity(0, CORES - {min(CORES)} or CORES)


class BareServer(Service):
    def __init__(self, database_url: str) -> None:
        super().__init__()
        self.url = f"http://{HOST}:{self.port}"
        self._database_url = database_url

    def command(self) -> list[object]:
        script = Path(__file__).with_name("bare_server.py")
        return [sys.executable, script, self._database_url, self.port]


@dataclass(frozen=True)
class Reading:
    seconds: float
    server_cpu: float
    postgres_cpu: float
    generator_cpu: float
    moves: int

    def __sub__(self, before: "Reading") -> "Reading":
        return Reading(
            *(a - b for a, b in zip(vars(self).values(), vars(before).values(), strict=True))
        )

    @property
    def ms_per_move(self) -> float:
        return 1000 * self.server_cpu / self.moves

    @property
    def moves_per_second(self) -> float:
        return self.moves / self.seconds

    def __str__(self) -> str:
        return (
            f"{self.ms_per_move:.2f} ms of CPU a move, "
            f"and {1000 * self.postgres_cpu / self.moves:.2f} ms of Postgres's; "
            f"{self.moves_per_second:,.0f} moves/s "
            f"(server {self.server_cpu / self.seconds:.0%} of a core, "
            f"generator {self.generator_cpu / self.seconds:.0%})"
        )


async def in_batches(work: Iterable[Awaitable[object]]) -> None:
    turns = asyncio.Semaphore(AT_ONCE)

    async def in_turn(one: Awaitable[object]) -> None:
        async with turns:
            await one

    await asyncio.gather(*map(in_turn, work))


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def cpu_of(process: psutil.Process) -> float:
    """From Linux's clock for that process, as the usual count is in hundredths of a second."""
    with suppress(OSError):
        return time.clock_gettime(~process.pid << 3 | 2)
    return 0.0


def add_member(conn: Connection, name: str) -> int:
    """With the first release's columns alone, so that any release can be measured."""
    adding = text(
        "INSERT INTO users (username, name_key, skeleton, kind, moderator, created_at, version)"
        " VALUES (:name, :name, :name, 'member', false, 0, 0) RETURNING id"
    )
    return int(conn.execute(adding, {"name": name}).scalar_one())


class Stage:
    def __init__(
        self,
        servers: Sequence[Server | BareServer],
        postgres: Postgres,
        session: aiohttp.ClientSession,
    ) -> None:
        self.servers = servers
        self.server = servers[0]
        self.session = session
        self.tally = Tally()
        self.clients: list[Client] = []
        self.processes = [psutil.Process(each.process.pid) for each in servers]
        self._postgres = psutil.Process(postgres.process.pid)
        self._members = 0

    def read(self) -> Reading:
        postgres = sum(map(cpu_of, (self._postgres, *self._postgres.children())))
        return Reading(
            time.perf_counter(),
            sum(map(cpu_of, self.processes)),
            postgres,
            time.process_time(),
            self.tally.moves,
        )

    async def until(self, condition: Callable[[], object], every: float = 0.02) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not condition():
                self.require_no_refusals()
                await asyncio.sleep(every)

    def require_no_refusals(self) -> None:
        if self.tally.refusals:
            raise RuntimeError(f"Refused: {set(self.tally.refusals)}\n{self.server.log[-3000:]}")

    async def watch(self, seconds: float) -> Reading:
        self.tally.latencies.clear()
        before = self.read()
        await asyncio.sleep(seconds)
        return self.read() - before

    @property
    def memory(self) -> int:
        return int(self.processes[0].memory_info().rss)

    @property
    def latency(self) -> str:
        """From a move sent to the opponent's snapshot."""
        values = self.tally.latencies
        median, p99 = (1000 * percentile(values, share) for share in (0.5, 0.99))
        return f"median {median:.1f} ms, p99 {p99:.1f} ms over {len(values):,} moves"

    async def new_tokens(self, count: int) -> list[str]:
        """Signed-in members, made in the database because hashing their passwords takes long."""
        numbers = range(self._members, self._members + count)
        self._members += count

        def make(conn: Connection) -> list[str]:
            tx = Transaction(conn, read_time(conn))
            return [sign_in(tx, add_member(conn, f"p{number}")) for number in numbers]

        async with open_database(self.server.settings["database_url"]) as database:
            return await database.maintain(make)

    async def connect(self, clients: list[C], server: int = 0) -> list[C]:
        url = self.servers[server].url
        await in_batches(client.connect(self.session, url) for client in clients)
        self.clients += clients
        return clients

    async def ranked_players(self, games: int, *, split: bool = False) -> list[Player]:
        """Players of rated games from the queue, dealt in and waiting for `release`.

        With `split`, each game has a player on each of two processes.
        """
        self.tally.until_ply = 0
        tokens = await self.new_tokens(2 * games)
        players = [Player(self.tally, token) for token in tokens]
        await self.connect(players[::2])
        await self.connect(players[1::2], int(split))
        at_once = 2 if split else 100
        for start in range(0, len(players), at_once):
            await self._seat(players[start : start + at_once])
        return players

    async def _seat(self, players: Sequence[Player]) -> None:
        await in_batches(player.call("queue:join") for player in players)
        await self.until(
            lambda: all(each.state and each.state["status"] == "playing" for each in players)
        )

    async def release(self, players: Iterable[Player], until_ply: int | None = None) -> None:
        self.tally.until_ply = until_ply
        for player in players:
            await player.act()


@asynccontextmanager
async def staged(
    postgres: Postgres,
    *,
    bare: bool = False,
    program: Path = CUTTLE,
    processes: int = 1,
    **settings: str,
) -> AsyncIterator[Stage]:
    url = postgres.new_database()
    servers = [
        BareServer(url)
        if bare
        else Server(
            program=program,
            database_url=url,
            rated_rematches=10**6,
            ranked_clock="3000+5",
            bot_pace=None,
            **settings,
        )
        for _ in range(processes)
    ]
    connector = aiohttp.TCPConnector(limit=0)
    async with aiohttp.ClientSession(
        connector=connector, cookie_jar=aiohttp.DummyCookieJar()
    ) as session:
        os.sched_setaffinity(0, CORES)
        with ExitStack() as stack:
            for server in servers:
                stack.enter_context(server)
            spare_a_core()
            stage = Stage(servers, postgres, session)
            try:
                yield stage
                stage.require_no_refusals()
            finally:
                for server in servers:
                    server.kill()
                await asyncio.gather(
                    *(each.close() for each in stage.clients), return_exceptions=True
                )
