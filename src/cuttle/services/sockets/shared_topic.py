"""A topic whose followers are all sent the same thing, such as a tournament's page."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field

from cuttle.errors import Refusal
from cuttle.runtime.background import Loop
from cuttle.runtime.versions import versions_of
from cuttle.services.site import Site
from cuttle.services.sockets.hub import Socket

FOLLOWED_PER_SOCKET = 8
PUSH_SECONDS = 0.5


@dataclass(slots=True)
class _Followed:
    socket_ids: set[str] = field(default_factory=set)
    sent: int = 0
    latest: int = 0


class SharedTopic:
    """Steps change it with `tx.touch(name, id)`. Changes that come close together are sent once.

    `load(id, version)` gives the payload of `event`, once for all of an id's followers.
    """

    def __init__(
        self, site: Site, name: str, event: str, load: Callable[[str, int], Awaitable[object]]
    ) -> None:
        self.name = name
        self.loop = Loop(self._push, PUSH_SECONDS)
        self._site = site
        self._event = event
        self._load = load
        self._followed: dict[str, _Followed] = {}

    async def follow(self, socket: Socket, topic_id: str) -> int:
        """Return the version from which on the socket hears of changes."""
        followed = {key for key, each in self._followed.items() if socket.id in each.socket_ids}
        if len(followed | {topic_id}) > FOLLOWED_PER_SOCKET:
            raise Refusal("too_many.followed", limit=FOLLOWED_PER_SOCKET)
        version = (await self._site.read(versions_of, self.name, [topic_id])).get(topic_id, 0)
        self._followed.setdefault(topic_id, _Followed(sent=version)).socket_ids.add(socket.id)
        self._site.relay.follow(self.name, topic_id)
        return version

    def unfollow(self, socket: Socket, topic_id: str) -> None:
        if followed := self._followed.get(topic_id):
            followed.socket_ids.discard(socket.id)
            if not followed.socket_ids:
                del self._followed[topic_id]
                self._site.relay.unfollow(self.name, topic_id)

    def drop(self, socket: Socket) -> None:
        for topic_id in list(self._followed):
            self.unfollow(socket, topic_id)

    async def catch_up(self, versions: Mapping[str, int]) -> None:
        for topic_id, version in versions.items():
            if followed := self._followed.get(topic_id):
                followed.latest = max(followed.latest, version)

    async def reconcile(self) -> None:
        if self._followed:
            await self.catch_up(await self._site.read(versions_of, self.name, list(self._followed)))

    async def _push(self) -> None:
        for topic_id, followed in list(self._followed.items()):
            if (version := followed.latest) > followed.sent:
                payload = await self._load(topic_id, version)
                await self._site.hub.transport.deliver(followed.socket_ids, self._event, payload)
                followed.sent = version
