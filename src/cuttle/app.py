"""One process's part of the site, put together, started and stopped."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

import structlog

from cuttle.db.connect import database_at
from cuttle.errors import Unavailable
from cuttle.games.seats import unfinished_count
from cuttle.presence.heartbeat import BEAT_SECONDS, LEASE_SECONDS
from cuttle.runtime.background import Loop, Tasks
from cuttle.runtime.process_pool import ProcessPool
from cuttle.runtime.relay import Hint
from cuttle.services.cleanup import clear_expired, sweep_deadlines
from cuttle.services.games.computer import Computer
from cuttle.services.games.game_actions import GameActions
from cuttle.services.games.reviewer import Reviewer
from cuttle.services.lobby.feed import LobbyFeed
from cuttle.services.lobby.matchmaker import Matchmaker
from cuttle.services.site import Site
from cuttle.services.sockets.connections import Connections
from cuttle.services.sockets.hub import Transport
from cuttle.settings import Settings

RECONCILE_SECONDS = 2
CLEARING_SECONDS = 600

log = structlog.get_logger()


class App:
    def __init__(self, settings: Settings, transport: Transport) -> None:
        self.site = Site(
            settings, database_at(settings.database_url, settings.database_pool_size), transport
        )
        self.tasks = Tasks()
        self._pool = ProcessPool()
        self._computer = Computer(self.site, self._pool, self.tasks)
        self.games = GameActions(self.site, self._computer)
        self.reviewer = Reviewer(self.site, self._pool)
        self.connections = Connections(self.site)
        self.matchmaker = Matchmaker(self.site)
        self.lobby = LobbyFeed(self.site)
        # Each beat wakes it, as it may act only up to the time that the beat confirmed.
        self._sweeping = Loop(self._sweep, 10 * BEAT_SECONDS)
        self._database_away = False

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """The database must be migrated already."""
        site = self.site
        # A worker may be replaced during an outage. It joins at its first beat, like one cut off.
        with suppress(Unavailable):
            await site.heartbeat.take_lease()
        for loop in (
            Loop(self._beat, BEAT_SECONDS),
            self._sweeping,
            Loop(self._tidy_presence, BEAT_SECONDS),
            Loop(site.hub.reconcile, RECONCILE_SECONDS),
            Loop(lambda: clear_expired(site), CLEARING_SECONDS),
            self.connections.loop,
            self.matchmaker.loop,
            self.lobby.loop,
            self.reviewer.loop,
        ):
            self.tasks.spawn(loop.run())
        self.tasks.spawn(self._warm_up())
        if site.relay is not None:
            for step in (site.relay.publish, partial(site.relay.subscribe, self._hear)):
                self.tasks.spawn(Loop(step, BEAT_SECONDS).run())
        try:
            yield
        finally:
            await self.tasks.cancel()
            self._pool.close()
            with suppress(Unavailable):
                await site.heartbeat.give_up_lease()
            await site.database.close()
            if site.relay is not None:
                await site.relay.close()

    async def _warm_up(self) -> None:
        """After a restart, start a thinking process while the players are still reconnecting."""
        if await self.site.read(unfinished_count):
            await self._pool.run(os.getpid)

    async def _beat(self) -> None:
        try:
            if not await self.site.heartbeat.renew_lease():
                await self._rejoin()
        except Unavailable as error:
            if not self._database_away:
                log.error("database unavailable", cause=repr(error.__cause__ or "no answer"))
            self._database_away = True
            return
        if self._database_away:
            log.info("database is back")
        self._database_away = False
        self._sweeping.wake()
        if self.site.relay is not None:
            self.site.relay.send({"site_time": self.site.heartbeat.last.site})

    async def _hear(self, hints: list[Hint]) -> None:
        if not self._database_away:
            await self.site.receive(hints)
            return
        # If site time runs on, only this process is cut off, and its players' clocks are running.
        lease_end = self.site.heartbeat.last.site + LEASE_SECONDS
        if self.site.hub.sockets and any(h.get("site_time", 0) > lease_end for h in hints):
            log.warning("the site goes on without this process; closing its sockets")
            await self._close_all_sockets()

    async def _rejoin(self) -> None:
        """The others took this process for dead, so its clients must connect afresh."""
        log.warning("lease lost; closing this process's sockets")
        await self.site.heartbeat.take_lease()
        await self._close_all_sockets()

    async def _close_all_sockets(self) -> None:
        for socket_id in list(self.site.hub.sockets):
            await self.site.hub.transport.close_socket(socket_id)

    async def _sweep(self) -> None:
        await sweep_deadlines(self.site, self._computer)

    async def _tidy_presence(self) -> None:
        await self.connections.clear_dead_processes()
        await self.matchmaker.drop_strays()
