"""Showing the lobby to the sockets that watch it."""

from cuttle.db.batching import Batched
from cuttle.lobby.overview import Lobby, lobby_overview
from cuttle.runtime.background import Loop
from cuttle.services.site import Site

# All who start watching within this time share one database read.
READS_APART_SECONDS = 0.1


class LobbyFeed:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._watching: dict[str, Lobby] = {}  # what each socket last saw
        self.loop = Loop(self._push_changes, 1)
        self._fresh = Batched(self._read_for_all, READS_APART_SECONDS)

    async def _read_for_all(self, askers: list[str]) -> list[Lobby]:
        return [await self._site.read(lobby_overview, self._site.wall)] * len(askers)

    async def watch(self, socket_id: str) -> Lobby:
        lobby = self._watching[socket_id] = await self._fresh(socket_id)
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
        await self._site.hub.transport.deliver(behind, "lobby:state", lobby)
