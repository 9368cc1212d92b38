"""The topic of games: each seat, and the spectators, get a snapshot of their own."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial

from sqlalchemy import Connection

from cuttle.db.database import Database
from cuttle.engine.record import commitment
from cuttle.games.game import Game
from cuttle.games.moves import PlayedMove, after_move
from cuttle.games.snapshot import snapshot
from cuttle.games.store import game_versions, load_games, version_sum
from cuttle.presence.connections import watcher_counts
from cuttle.presence.heartbeat import Heartbeat
from cuttle.runtime.process_pool import ProcessPool
from cuttle.runtime.relay import Relay
from cuttle.services.games.histories import Histories
from cuttle.services.sockets.hub import Socket, Transport, batches

GAME = "game"


@dataclass(slots=True)
class _Room:
    game: Game | None = None
    sockets: dict[int | None, set[str]] = field(default_factory=dict)  # by seat
    arriving: int = 0
    watchers: int = 0

    @property
    def version(self) -> int:
        return self.game.version if self.game else 0


class GameRooms:
    def __init__(
        self,
        transport: Transport,
        database: Database,
        heartbeat: Heartbeat,
        relay: Relay,
        abandon_seconds: float,
    ) -> None:
        self._transport = transport
        self._database = database
        self._heartbeat = heartbeat
        self._relay = relay
        self._abandon_seconds = abandon_seconds
        # Apart from the bots' pool, so that joining a game never waits for a bot to think.
        self.replay_pool = ProcessPool(workers=1)
        self._histories = Histories(self.replay_pool)
        self._rooms: dict[str, _Room] = {}

    def drop(self, socket: Socket) -> None:
        for game_id in list(socket.seats):
            self.leave(socket, game_id)

    def game(self, game_id: str) -> Game | None:
        """The game as this process's sockets last saw it. The database may be further on."""
        room = self._rooms.get(game_id)
        return room.game if room else None

    @contextmanager
    def expecting(self, game_id: str) -> Iterator[None]:
        """Follow a game while a socket is joining it, so that no change falls in between."""
        room = self._rooms.setdefault(game_id, _Room())
        room.arriving += 1
        self._relay.follow(GAME, game_id)
        try:
            yield
        finally:
            room.arriving -= 1
            self._close_if_empty(game_id)

    async def enter(self, socket: Socket, loaded: Game) -> None:
        """Call it while `expecting` the game."""
        await self._histories.prepare(loaded, loaded.seat_of(socket.user_id))
        room = self._rooms[loaded.id]
        game = room.game if room.game and room.version > loaded.version else loaded
        seat = socket.seats[game.id] = game.seat_of(socket.user_id)
        room.sockets.setdefault(seat, set()).add(socket.id)
        whole = {
            **snapshot(game, seat, self._heartbeat.estimate().site, self._abandon_seconds),
            "history": self._histories.of(game, seat),
            "commitment": commitment(game.seed),
        }
        await self._transport.deliver([socket.id], "game:state", whole)
        if room.watchers:
            await self._transport.deliver([socket.id], "game:watchers", _watchers(game.id, room))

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
            self._relay.unfollow(GAME, game_id)

    async def show(self, game: Game) -> None:
        """Send each seat its snapshot, unless this version is old news."""
        room = self._rooms.get(game.id)
        if room is None or game.version <= room.version:
            return
        room.game = game
        now = self._heartbeat.estimate().site
        for seat, socket_ids in list(room.sockets.items()):
            seen = snapshot(game, seat, now, self._abandon_seconds)
            await self._transport.deliver(socket_ids, "game:state", seen)

    async def replay(self, game_id: str, version: int, move: PlayedMove) -> None:
        """Play a move that another process has stored, if it follows from the game held here."""
        game = self.game(game_id)
        if game is not None and game.version == version - 1:
            await self.show(after_move(game, *move).next_version())

    async def tell_table(self, game_id: str, event: str, payload: object) -> None:
        if room := self._rooms.get(game_id):
            await self._transport.deliver(set().union(*room.sockets.values()), event, payload)

    async def catch_up(self, versions: Mapping[str, int]) -> None:
        behind = [
            game_id
            for game_id, version in versions.items()
            if game_id in self._rooms and version > self._rooms[game_id].version
        ]
        for batch in batches(behind):
            for game in await self._database.read(partial(load_games, game_ids=batch)):
                await self.show(game)

    async def reconcile(self) -> None:
        for batch in batches(list(self._rooms)):
            shown = {each: room.version for each in batch if (room := self._rooms.get(each))}
            versions, counts = await self._database.read(partial(_compare, shown=shown))
            await self.catch_up(versions)
            for game_id in batch:
                room = self._rooms.get(game_id)
                if room and room.watchers != counts.get(game_id, 0):
                    room.watchers = counts.get(game_id, 0)
                    await self.tell_table(game_id, "game:watchers", _watchers(game_id, room))


def _compare(conn: Connection, shown: Mapping[str, int]) -> tuple[dict[str, int], dict[str, int]]:
    """The games' versions, unless they are as shown, and their watchers."""
    # Versions only rise, so an equal sum means that none has.
    current = version_sum(conn, shown) == sum(shown.values())
    return {} if current else game_versions(conn, shown), watcher_counts(conn, shown)


def _watchers(game_id: str, room: _Room) -> dict[str, object]:
    return {"game_id": game_id, "count": room.watchers}
