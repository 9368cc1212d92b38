"""The whole site in this process, on a database of its own, at a time that only the test moves.

The `steps` fixture stands in for `server`: its players, and the helpers that take them, are the
same. Nothing runs on a timer. When a player's call returns, all that it set off is done.
"""

import asyncio
import contextlib
import functools
import time
from unittest.mock import patch

import engineio
import httpx
import socketio
import structlog
from sqlalchemy import select, update

from cuttle.accounts import passwords
from cuttle.accounts.tables import users
from cuttle.db.transaction import Moment
from cuttle.presence.heartbeat import Heartbeat
from cuttle.presence.tables import heartbeat, processes
from cuttle.runtime.background import Loop
from cuttle.runtime.process_pool import ProcessPool
from cuttle.web.app import create_app
from cuttle.web.openapi import Api
from tests.support.database import Database
from tests.support.local_socket import LocalSocket
from tests.support.player import Player
from tests.support.server import DEFAULTS, Site, environment

HOST = "steps.test"
# Each step takes this long, so that no two things happen at once.
STEP_SECONDS = 1e-5
# Enough for one loop to act on what another did, and a third on that.
ROUNDS = 3


class _StillHeartbeat(Heartbeat):
    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.last = Moment(0.0, float(round(time.time())))

    def estimate(self):
        return self.last

    async def now(self):
        self.last = Moment(self.last.site + STEP_SECONDS, self.last.wall + STEP_SECONDS)
        return self.last

    confirmed = now


@functools.cache
def _routes():
    return Api().router.routes


class _ApiWithSharedRoutes(Api):
    """Routes hold no state, and building their validators anew would double a test's time."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.router.routes = _routes()


class Steps(Site):
    """`app` and `site` are the real ones. `log` lists what they have logged, as dicts."""

    url = f"http://{HOST}"

    def __init__(self, **settings):
        self.settings = {**DEFAULTS, **settings}
        self.database = _Database(self)
        self._players = []
        self._busy = asyncio.Lock()

    @contextlib.asynccontextmanager
    async def running(self):
        """The database must be migrated already."""
        others = asyncio.all_tasks()
        with self._patched(), _captured_logs() as self.log:
            self.asgi = create_app()
            self.app = self.asgi.state.app
            self.site = self.app.site
            async with self.asgi.router.lifespan_context(self.asgi):
                yield self
                await self.close_players()
        for task in asyncio.all_tasks() - others:  # Engine.IO's pings
            if "engineio" in task.get_coro().cr_code.co_filename:
                task.cancel()
        failures = [entry["exception"] for entry in self.log if "exception" in entry]
        assert not failures, failures[0]

    @contextlib.contextmanager
    def _patched(self):
        async def run_here(_pool, job, *arguments, **options):
            return job(*arguments, **options)

        cheap_hash = passwords._argon2id.using(memory_cost=8, rounds=1)
        with (
            patch.dict("os.environ", environment(**self.settings), clear=True),
            patch("cuttle.web.app.Api", _ApiWithSharedRoutes),
            patch("cuttle.web.app.configure_logs"),
            patch("cuttle.web.app.collect_gently"),
            patch("cuttle.services.site.Heartbeat", _StillHeartbeat),
            patch.object(passwords, "_argon2id", cheap_hash),
            patch.object(Loop, "run"),
            # The server sets these for the whole process, and other tests' clients need them back.
            patch.object(engineio.packet.Packet, "json", engineio.packet.Packet.json),
            patch.object(socketio.packet.Packet, "json", socketio.packet.Packet.json),
            patch.object(ProcessPool, "run", run_here),
        ):
            yield

    def visitor(self, **options):
        player = _LocalPlayer(self, **options)
        self._players.append(player)
        return player

    async def user_id(self, player):
        return await self.database.value(select(users.c.id).filter_by(username=player.username))

    async def run(self, step, *arguments, **options):
        """Run `step(tx, ...)` as the site does, listeners and all."""
        result = await self.site.run(step, *arguments, **options)
        await self.settle()
        return result

    async def read(self, query, *arguments, **options):
        """Run `query(conn, ...)`."""
        return await self.site.read(query, *arguments, **options)

    @property
    def now(self):
        """Site time and wall time, as `site` and `wall`."""
        return self.site.heartbeat.last

    async def advance(self, seconds):
        """Let time pass while the site is up, and run its loops."""
        await self.move_time(site=seconds, wall=seconds)

    async def advance_to(self, wall):
        await self.advance(wall - self.now.wall)

    async def outage(self, seconds):
        """Let time pass while the site is down, and run its loops."""
        await self.move_time(wall=seconds)

    async def move_time(self, *, site=0, wall=0, run_loops=True):
        now = self.site.heartbeat.last = Moment(self.now.site + site, self.now.wall + wall)

        def store(conn):
            conn.execute(update(heartbeat).values(site_time=now.site, wall_time=now.wall))
            lease = processes.c.lease_until
            conn.execute(update(processes).where(lease > 0).values({lease: lease + site}))

        await self.site.database.write(store)
        if run_loops:
            await self.tick()

    async def tick(self):
        """Run every background loop, however rarely its timer would."""
        for loop in self.app.loops:
            loop.wake()
        await self.settle()

    async def settle(self):
        """Finish the background tasks, and run the loops that have been woken."""
        async with self._busy:
            while True:
                if tasks := set(self.app.tasks._running):
                    await asyncio.wait(tasks)
                elif woken := [loop for loop in self.app.loops if loop._woken.is_set()]:
                    for loop in woken:
                        loop._woken.clear()
                        await loop._step()
                else:
                    return


def _captured_logs():
    return structlog.testing.capture_logs([structlog.processors.format_exc_info])


class _Database(Database):
    def __init__(self, steps):
        super().__init__(steps.settings["database_url"])
        self._steps = steps

    async def run(self, step):
        return await self._steps.site.database.write(step)

    async def advance(self, seconds):
        """Move site time alone, as on a real server."""
        await self._steps.move_time(site=seconds)


class _LocalPlayer(Player):
    def __init__(self, steps, **options):
        transport = httpx.ASGITransport(steps.asgi, raise_app_exceptions=False)
        super().__init__(steps.url, transport=transport, **options)
        self._steps = steps
        self.http.event_hooks["response"].append(lambda _response: steps.settle())

    async def connect(self):
        await self.disconnect()
        self.socket = LocalSocket(self._steps.asgi, self._receive)
        await self.socket.connect(HOST, self._socket_headers())
        await self._steps.settle()
        return self

    async def disconnect(self):
        if self.socket is not None:
            socket, self.socket = self.socket, None
            await socket.disconnect()
            await self._steps.settle()
            self._unread["disconnect"].clear()

    def _blank_tab(self, _url):
        return _LocalPlayer(self._steps, headers=self._headers)

    async def call(self, event, payload=None, /, **fields):
        answer = await super().call(event, payload, **fields)
        await self._steps.settle()
        return answer

    async def _until(self, find, wanted, instead):
        for _ in range(ROUNDS + 1):
            if (found := find()) is not None:
                return found
            await self._steps.tick()
        raise AssertionError(f"{self.username} never got {wanted}, and has {instead()}")
