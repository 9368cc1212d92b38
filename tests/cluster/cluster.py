"""A whole site to do harm to: two processes on Postgres and Redis, or one on SQLite."""

import asyncio
import contextlib

from tests.cluster.line import LineDown
from tests.support.database import Database
from tests.support.postgres import Postgres
from tests.support.redis import Redis
from tests.support.server import Server
from tests.support.service import HOST


class Cluster:
    """Players have `clock_seconds` each and a second a turn, and may be gone for a little less."""

    def __init__(self, backend, clock_seconds, server_class=Server):
        self.clock = f"{clock_seconds}+1"
        self.abandon_seconds = 0.7 * clock_seconds
        self.postgres = self.standby = self.redis = None
        self.servers = []
        self._backend = backend
        self._server_class = server_class
        self._healthy = []
        self._cleanup = contextlib.ExitStack()

    async def __aenter__(self):
        settings = {
            "ranked_clock": self.clock,
            "abandon_seconds": self.abandon_seconds,
            "bot_pace": None,
        }
        with contextlib.ExitStack() as stack:
            if self._backend == "postgres":
                self.postgres = stack.enter_context(Postgres())
                self.redis = stack.enter_context(Redis())
                # It runs only from the first failover on.
                self.standby = Postgres()
                stack.callback(self.standby.close)
                self._name = self.postgres.new_database().rpartition("/")[2]
                url = self._url_of(self.postgres, self.standby)
                settings |= {"database_url": url, "redis_url": self.redis.url}
            for _ in range(2 if self.postgres else 1):
                self.servers.append(self._server_class(**settings))
                stack.callback(self.servers[-1].close)
            await self.start(*self.servers)
            self._cleanup = stack.pop_all()
        return self

    async def __aexit__(self, *_):
        with self._cleanup:
            for server in self.servers:
                await server.close_players()

    @property
    def database(self):
        return Database(self._url_of(self.postgres)) if self.postgres else self.servers[0].database

    def _url_of(self, *hosts):
        addresses = ",".join(f"{HOST}:{host.port}" for host in hosts)
        return f"postgresql://cuttle@{addresses}/{self._name}"

    def route(self, dice):
        """What a load balancer does: any process that has answered /healthz since it started."""
        if not self._healthy:
            raise LineDown
        return dice.choice(self._healthy).url

    async def start(self, *servers):
        """Start them at once, and return as soon as all are healthy."""

        async def start_one(server):
            await asyncio.to_thread(server.start)
            self._healthy.append(server)

        await asyncio.gather(*map(start_one, servers))

    async def end(self, *servers, gently=False):
        self._healthy = [server for server in self._healthy if server not in servers]
        endings = [server.stop if gently else server.kill for server in servers]
        await asyncio.gather(*map(asyncio.to_thread, endings))

    async def until_serving(self):
        while not self._healthy:
            await asyncio.sleep(0.02)
