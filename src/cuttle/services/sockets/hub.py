"""This process's sockets, and keeping each of them up to date."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol, TypeVar

from sqlalchemy import Connection, select

from cuttle.accounts.tables import sign_ins, users
from cuttle.db.batching import Batched
from cuttle.db.database import Database
from cuttle.db.schema import among
from cuttle.games.game import Game
from cuttle.games.snapshot import full_snapshot, snapshot
from cuttle.games.store import game_versions, load_games
from cuttle.games.tables import seats
from cuttle.presence.connections import watcher_counts
from cuttle.presence.heartbeat import Heartbeat

T = TypeVar("T")
UserStates = dict[int, tuple[int, list[str]]]

# Rows per query, which bounds how long a comparison keeps the event loop from the games.
BATCH = 250

_USER_STATES = (
    select(sign_ins.c.id, users.c.version, seats.c.game_id)
    .join_from(sign_ins, users)
    .outerjoin(seats, seats.c.user_id == users.c.id)
    .where(among(sign_ins.c.id))
)


class Transport(Protocol):
    """The transport. Delivering queues a message, and never waits for a client."""

    async def deliver(self, socket_ids: Iterable[str], event: str, payload: object) -> None: ...

    async def close_socket(self, socket_id: str) -> None: ...


@dataclass(slots=True, eq=False)
class Socket:
    """One socket."""

    id: str
    user_id: int | None = None
    sign_in_id: int | None = None
    user_version: int = 0
    announced: Collection[str] = ()
    """The user's unfinished games, as far as this socket has been told."""
    seats: dict[str, int | None] = field(default_factory=dict)
    """The games that it has joined, oldest first."""


@dataclass(slots=True)
class _Room:
    game: Game | None = None
    sockets: dict[int | None, set[str]] = field(default_factory=dict)  # by seat
    arriving: int = 0
    watchers: int = 0

    @property
    def version(self) -> int:
        return self.game.version if self.game else 0


def user_states(conn: Connection, sign_in_ids: Sequence[int]) -> UserStates:
    """For each sign-in that still exists: its user's version and unfinished games."""
    found: UserStates = {}
    for sign_in_id, version, game_id in conn.execute(_USER_STATES, {"ids": sign_in_ids}):
        game_ids = found.setdefault(sign_in_id, (version, []))[1]
        if game_id is not None:
            game_ids.append(game_id)
    return found


def _batches(items: Sequence[T]) -> Iterator[Sequence[T]]:
    return (items[start : start + BATCH] for start in range(0, len(items), BATCH))


class SocketHub:
    def __init__(
        self, transport: Transport, database: Database, heartbeat: Heartbeat, abandon_seconds: float
    ) -> None:
        self.transport = transport
        self.sockets: dict[str, Socket] = {}
        self._database = database
        self._heartbeat = heartbeat
        self._abandon_seconds = abandon_seconds
        self._by_user: dict[int, set[Socket]] = {}
        self._rooms: dict[str, _Room] = {}
        self._user_states = Batched(self._read_user_states)

    def add(self, socket: Socket) -> None:
        self.sockets[socket.id] = socket
        if socket.user_id is not None:
            self._by_user.setdefault(socket.user_id, set()).add(socket)

    def remove(self, socket: Socket) -> None:
        del self.sockets[socket.id]
        for game_id in list(socket.seats):
            self.leave(socket, game_id)
        if socket.user_id is not None:
            self._by_user[socket.user_id].discard(socket)
            if not self._by_user[socket.user_id]:
                del self._by_user[socket.user_id]

    def game(self, game_id: str) -> Game | None:
        """The game as this process's sockets last saw it. The database may be further on."""
        room = self._rooms.get(game_id)
        return room.game if room else None

    @contextmanager
    def expecting(self, game_id: str) -> Iterator[None]:
        """Follow a game while a socket is joining it, so that no change falls in between."""
        room = self._rooms.setdefault(game_id, _Room())
        room.arriving += 1
        try:
            yield
        finally:
            room.arriving -= 1
            self._close_if_empty(game_id)

    async def enter(self, socket: Socket, loaded: Game) -> None:
        """Call it while `expecting` the game."""
        room = self._rooms[loaded.id]
        game = room.game if room.game and room.version > loaded.version else loaded
        seat = socket.seats[game.id] = game.seat_of(socket.user_id)
        room.sockets.setdefault(seat, set()).add(socket.id)
        whole = full_snapshot(game, seat, self._heartbeat.estimate().site, self._abandon_seconds)
        await self.transport.deliver([socket.id], "game:state", whole)
        if room.watchers:
            await self.transport.deliver([socket.id], "game:watchers", _watchers(game.id, room))

    def leave(self, socket: Socket, game_id: str) -> None:
        if game_id in socket.seats:
            seat, sockets = socket.seats.pop(game_id), self._rooms[game_id].sockets
            sockets[seat].discard(socket.id)
            if not sockets[seat]:
                del sockets[seat]
            self._close_if_empty(game_id)

    def _close_if_empty(self, game_id: str) -> None:
        room = self._rooms[game_id]
        if not room.sockets and not room.arriving:
            del self._rooms[game_id]

    async def show(self, game: Game) -> None:
        """Send each seat its snapshot, unless this version is old news."""
        room = self._rooms.get(game.id)
        if room is None or game.version <= room.version:
            return
        room.game = game
        now = self._heartbeat.estimate().site
        for seat, socket_ids in list(room.sockets.items()):
            seen = snapshot(game, seat, now, self._abandon_seconds)
            await self.transport.deliver(socket_ids, "game:state", seen)

    async def tell_table(self, game_id: str, event: str, payload: object) -> None:
        if room := self._rooms.get(game_id):
            await self.transport.deliver(set().union(*room.sockets.values()), event, payload)

    async def catch_up_games(self, versions: Mapping[str, int]) -> None:
        behind = [
            game_id
            for game_id, version in versions.items()
            if game_id in self._rooms and version > self._rooms[game_id].version
        ]
        for batch in _batches(behind):
            for game in await self._database.read(partial(load_games, game_ids=batch)):
                await self.show(game)

    async def catch_up_users(self, user_ids: Iterable[int]) -> None:
        """Close the sockets whose sign-in has ended, and tell the others what is new."""
        sockets = [socket for each in user_ids for socket in self._by_user.get(each, ())]
        for batch in _batches(sockets):
            ids = [socket.sign_in_id or 0 for socket in batch]
            states = await self._user_states(ids)
            for socket, sign_in_id in zip(batch, ids, strict=True):
                if sign_in_id not in states:
                    await self.transport.close_socket(socket.id)
                elif states[sign_in_id][0] > socket.user_version:
                    await self._update(socket, *states[sign_in_id])

    async def _read_user_states(self, asked: list[list[int]]) -> list[UserStates]:
        ids = [sign_in_id for each in asked for sign_in_id in each]
        return [await self._database.read(partial(user_states, sign_in_ids=ids))] * len(asked)

    async def _update(self, socket: Socket, version: int, game_ids: list[str]) -> None:
        started = [game_id for game_id in game_ids if game_id not in socket.announced]
        socket.user_version, socket.announced = version, game_ids
        for game_id in started:
            await self.transport.deliver([socket.id], "game:start", {"game_id": game_id})
        await self.transport.deliver([socket.id], "me:changed", {})

    async def reconcile(self) -> None:
        """Compare every socket with the database, since any push may have been lost."""
        for batch in _batches(list(self._rooms)):
            await self.catch_up_games(
                await self._database.read(partial(game_versions, game_ids=batch))
            )
            counts = await self._database.read(partial(watcher_counts, game_ids=batch))
            for game_id in batch:
                room = self._rooms.get(game_id)
                if room and room.watchers != counts.get(game_id, 0):
                    room.watchers = counts.get(game_id, 0)
                    await self.tell_table(game_id, "game:watchers", _watchers(game_id, room))
        await self.catch_up_users(list(self._by_user))


def _watchers(game_id: str, room: _Room) -> dict[str, object]:
    return {"game_id": game_id, "count": room.watchers}
