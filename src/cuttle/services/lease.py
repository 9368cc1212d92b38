"""Keeping this process a member of the site, and letting its sockets go when it is not."""

from collections.abc import Callable

import structlog

from cuttle.errors import Unavailable
from cuttle.presence.heartbeat import LEASE_SECONDS
from cuttle.runtime.relay import Hint
from cuttle.services.site import Site

SITE = "site"

log = structlog.get_logger()


class Lease:
    def __init__(self, site: Site, on_beat: Callable[[], None]) -> None:
        self._site = site
        self._on_beat = on_beat
        self._database_away = False
        site.relay.follow(SITE)

    async def beat(self) -> None:
        try:
            if not await self._site.heartbeat.renew_lease():
                await self._rejoin()
        except Unavailable as error:
            if not self._database_away:
                log.error("database unavailable", cause=repr(error.__cause__ or "no answer"))
            self._database_away = True
            return
        if self._database_away:
            log.info("database is back")
        self._database_away = False
        self._on_beat()
        self._site.relay.send(SITE, time=self._site.heartbeat.last.site)

    async def hear(self, hints: list[Hint]) -> None:
        if not self._database_away:
            await self._site.receive(hints)
            return
        # If site time runs on, only this process is cut off, and its players' clocks are running.
        lease_end = self._site.heartbeat.last.site + LEASE_SECONDS
        if self._site.hub.sockets and any(h.details.get("time", 0) > lease_end for h in hints):
            log.warning("the site goes on without this process; closing its sockets")
            await self._close_all_sockets()

    async def _rejoin(self) -> None:
        """The others took this process for dead, so its clients must connect afresh."""
        log.warning("lease lost; closing this process's sockets")
        await self._site.heartbeat.take_lease()
        await self._close_all_sockets()

    async def _close_all_sockets(self) -> None:
        for socket_id in list(self._site.hub.sockets):
            await self._site.hub.transport.close_socket(socket_id)
