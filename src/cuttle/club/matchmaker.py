"""Running the queue, and showing the lobby to those who watch it."""

from sqlalchemy import Connection

from cuttle.club.background import Loop
from cuttle.club.metrics import QUEUE_WAIT_SECONDS
from cuttle.club.site import Site
from cuttle.errors import Refusal, Unavailable
from cuttle.lobby import queue
from cuttle.lobby.overview import Lobby, lobby_overview
from cuttle.lobby.starting import end_seeks
from cuttle.presence.connections import online_count


def _company(conn: Connection) -> dict[str, int]:
    return {"online": online_count(conn), "seeking": queue.seeking_count(conn)}


class Matchmaker:
    """Every process pairs. Starting a pair takes both seeks, so only one of them succeeds."""

    def __init__(self, site: Site) -> None:
        self._site = site
        self.loop = Loop(self._pair, 1)

    async def join(self, user_id: int, rated_only: bool) -> dict[str, int]:
        """Return how many are online and seeking."""
        await self._site.run(queue.join_queue, user_id, rated_only)
        company = await self._site.read(_company)
        self.loop.wake()
        return company

    async def _pair(self) -> None:
        site = self._site
        now = await site.heartbeat.now()
        for pair in await site.read(queue.plan_pairs, now.site):
            try:
                await site.run(queue.start_pair, pair, site.settings.ranked_clock)
            except Unavailable:
                raise
            except Refusal:
                continue
            for seek in pair:
                QUEUE_WAIT_SECONDS.observe(max(0.0, now.site - seek.since))

    async def drop_strays(self) -> None:
        if strays := await self._site.read(queue.stray_seekers):
            await self._site.run(end_seeks, strays)


class LobbyFeed:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._watching: dict[str, Lobby] = {}  # what each socket last saw
        self.loop = Loop(self._push_changes, 1)

    async def watch(self, socket_id: str) -> Lobby:
        lobby = self._watching[socket_id] = await self._site.read(lobby_overview, self._site.wall)
        return lobby

    def unwatch(self, socket_id: str) -> None:
        self._watching.pop(socket_id, None)

    async def _push_changes(self) -> None:
        if not self._watching:
            return
        lobby = await self._site.read(lobby_overview, self._site.wall)
        # Nearly all sockets last saw the very same object, so each is compared only once.
        seen = {id(each): each for each in self._watching.values()}
        outdated = {key for key, each in seen.items() if each != lobby}
        behind = [socket_id for socket_id, each in self._watching.items() if id(each) in outdated]
        self._watching = dict.fromkeys(self._watching, lobby)
        await self._site.audience.outlet.deliver(behind, "lobby:state", lobby)
