"""This process's sockets, and keeping each of them up to date."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from operator import attrgetter
from typing import Protocol, TypeVar

from sqlalchemy import Connection, func, select

from cuttle.accounts.sign_ins import IN_FORCE
from cuttle.accounts.tables import sign_ins, users
from cuttle.db.batching import Batched
from cuttle.db.database import Database
from cuttle.db.schema import among, one_of
from cuttle.games.tables import seats
from cuttle.presence.heartbeat import Heartbeat
from cuttle.runtime.relay import Relay

T = TypeVar("T")
UserStates = dict[int, tuple[int, list[str]]]

USER = "user"

# Rows per query, which limits how long one comparison can hold the event loop.
BATCH = 250

# The games that begin with `game:start`, which calls a player to the table.
ANNOUNCED_SLOTS = ("live", "computer")

_VERSION = attrgetter("user_version")
_USER_STATES = (
    select(sign_ins.c.id, users.c.version, seats.c.game_id)
    .join_from(sign_ins, users)
    .outerjoin(seats, (seats.c.user_id == users.c.id) & one_of(seats.c.slot, ANNOUNCED_SLOTS))
    .where(among(sign_ins.c.id), IN_FORCE)
)
_VERSIONS_IN_SUM = (
    select(func.count(), func.sum(users.c.version))
    .join_from(sign_ins, users)
    .where(among(sign_ins.c.id), IN_FORCE)
)


class Transport(Protocol):
    """Delivering queues a message, and never waits for a client."""

    async def deliver(self, socket_ids: Iterable[str], event: str, payload: object) -> None: ...

    async def close_socket(self, socket_id: str) -> None: ...


@dataclass(slots=True, eq=False)
class Socket:
    id: str
    user_id: int | None = None
    sign_in_id: int | None = None
    user_version: int = 0
    announced: Collection[str] = ()
    """The user's unfinished games, as far as this socket has been told."""
    token_used_at: float | None = None
    """When its personal token was last noted as used. None for any other socket."""
    seats: dict[str, int | None] = field(default_factory=dict)
    """The games that it has joined, oldest first."""

    @property
    def by_token(self) -> bool:
        return self.token_used_at is not None


def user_states(conn: Connection, sign_in_ids: Sequence[int], wall: float) -> UserStates:
    """For each sign-in that is in force: its user's version and unfinished games."""
    found: UserStates = {}
    for sign_in_id, version, game_id in conn.execute(
        _USER_STATES, {"ids": sign_in_ids, "wall": wall}
    ):
        game_ids = found.setdefault(sign_in_id, (version, []))[1]
        if game_id is not None:
            game_ids.append(game_id)
    return found


def _are_current(conn: Connection, versions: Mapping[int, int], wall: float) -> bool:
    """Of these sign-ins' users. Versions only rise, so an equal sum means that none has."""
    found = conn.execute(_VERSIONS_IN_SUM, {"ids": list(versions), "wall": wall}).one()
    return tuple(found) == (len(versions), sum(versions.values()))


def batches(items: Sequence[T]) -> Iterator[Sequence[T]]:
    return (items[start : start + BATCH] for start in range(0, len(items), BATCH))


class Topic(Protocol):
    """A kind of versioned thing that sockets follow, such as games."""

    async def catch_up(self, versions: Mapping[str, int]) -> None:
        """These ids have reached these versions: send their followers what they lack."""

    async def reconcile(self) -> None:
        """Compare all that is followed with the database."""

    def drop(self, socket: Socket) -> None:
        """The socket has closed."""


class SocketHub:
    def __init__(
        self, transport: Transport, database: Database, heartbeat: Heartbeat, relay: Relay
    ) -> None:
        self.transport = transport
        self.sockets: dict[str, Socket] = {}
        self.topics: dict[str, Topic] = {}
        self._database = database
        self._heartbeat = heartbeat
        self._relay = relay
        self._by_user: dict[int, set[Socket]] = {}
        self._user_states = Batched(self._read_user_states)

    def add(self, socket: Socket) -> None:
        self.sockets[socket.id] = socket
        if socket.user_id is not None:
            self._by_user.setdefault(socket.user_id, set()).add(socket)
            self._relay.follow(USER, socket.user_id)

    def remove(self, socket: Socket) -> None:
        del self.sockets[socket.id]
        for topic in self.topics.values():
            topic.drop(socket)
        if socket.user_id is not None:
            self._by_user[socket.user_id].discard(socket)
            if not self._by_user[socket.user_id]:
                del self._by_user[socket.user_id]
                self._relay.unfollow(USER, socket.user_id)

    async def catch_up_users(self, user_ids: Iterable[int]) -> None:
        """Close the sockets whose sign-in has ended, and tell the others what is new."""
        sockets = self._sockets_of(user_ids)
        for batch in batches(sockets):
            ids = [socket.sign_in_id or 0 for socket in batch]
            states = await self._user_states(ids)
            for socket, sign_in_id in zip(batch, ids, strict=True):
                if sign_in_id not in states:
                    await self.transport.close_socket(socket.id)
                elif states[sign_in_id][0] > socket.user_version:
                    await self._update(socket, *states[sign_in_id])

    def _sockets_of(self, user_ids: Iterable[int]) -> list[Socket]:
        return [socket for each in user_ids for socket in self._by_user.get(each, ())]

    async def _read_user_states(self, asked: list[list[int]]) -> list[UserStates]:
        ids = [sign_in_id for each in asked for sign_in_id in each]
        query = partial(user_states, sign_in_ids=ids, wall=self._heartbeat.estimate().wall)
        return [await self._database.read(query)] * len(asked)

    async def _update(self, socket: Socket, version: int, game_ids: list[str]) -> None:
        started = [game_id for game_id in game_ids if game_id not in socket.announced]
        socket.user_version, socket.announced = version, game_ids
        for game_id in started:
            await self.transport.deliver([socket.id], "game:start", {"game_id": game_id})
        await self.transport.deliver([socket.id], "me:changed", {})

    async def reconcile(self) -> None:
        """Compare every socket with the database, since any push may have been lost."""
        for topic in self.topics.values():
            await topic.reconcile()
        for user_ids in batches(list(self._by_user)):
            # Of the sockets that share a sign-in, the one furthest behind speaks for them.
            sockets = sorted(self._sockets_of(user_ids), key=_VERSION, reverse=True)
            told = {socket.sign_in_id or 0: socket.user_version for socket in sockets}
            wall = self._heartbeat.estimate().wall
            if not await self._database.read(partial(_are_current, versions=told, wall=wall)):
                await self.catch_up_users(user_ids)
