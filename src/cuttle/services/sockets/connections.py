"""Sockets coming and going, those of dead processes included."""

from collections.abc import Collection
from contextlib import suppress

from cuttle.accounts.personal_tokens import note_use, use_is_news
from cuttle.accounts.sign_ins import authenticate
from cuttle.db.transaction import Transaction
from cuttle.errors import Refusal, Unavailable
from cuttle.games.attendance import note_vacancy
from cuttle.games.store import lock_players_of
from cuttle.lobby.challenges import note_hosts_gone, tell_those_challenged
from cuttle.lobby.starting import end_seeks
from cuttle.presence import connections
from cuttle.presence.events import Arrived, Departed
from cuttle.runtime.background import Loop
from cuttle.services.site import Site
from cuttle.services.sockets.hub import Socket, user_states

SOCKETS_PER_USER = 20
# Each departure may lock a game, so a crowd leaves in several short transactions.
DEPARTURES_AT_A_TIME = 25


def _connect(
    tx: Transaction, socket_id: str, process_id: str, token: str | None, limited: bool
) -> Socket:
    socket = Socket(socket_id)
    if token and (sign_in := authenticate(tx.conn, token, tx.now.wall)):
        others = connections.socket_count(tx.conn, sign_in.user.id)
        if limited and others >= SOCKETS_PER_USER:
            raise Refusal("too_many_sockets", limit=SOCKETS_PER_USER)
        if not others:
            tx.record(Arrived(sign_in.user.id))
        version, game_ids = user_states(tx.conn, [sign_in.id], tx.now.wall).get(sign_in.id, (0, []))
        socket = Socket(socket_id, sign_in.user.id, sign_in.id, version, game_ids)
        tell_those_challenged(tx, [sign_in.user.id])
        if sign_in.by_token:
            socket.token_used_at = tx.now.wall
            note_use(tx, sign_in.id)
    connections.add_connection(tx, socket_id, process_id, socket.user_id, socket.by_token)
    return socket


def _disconnect(tx: Transaction, socket_ids: Collection[str]) -> None:
    # Players first: a join that holds them needs the socket's row. It may take a seat meanwhile.
    leaving = connections.departures_of(tx.conn, socket_ids)
    lock_players_of(tx, [game_id for game_id, _ in leaving.seats], *leaving.user_ids)
    departed = connections.remove_connections(tx, socket_ids)
    for game_id, seat in departed.seats:
        note_vacancy(tx, game_id, seat)
    if gone := [each for each in departed.user_ids if not connections.socket_count(tx.conn, each)]:
        end_seeks(tx, gone)
        note_hosts_gone(tx, gone)
        tx.record(Departed(gone))


def _clear_some(tx: Transaction, process_id: str) -> bool:
    """Take some of a dead process's sockets away, and say whether there may be more."""
    if not connections.condemn(tx, process_id):
        return False
    if socket_ids := connections.connections_of(tx.conn, process_id, DEPARTURES_AT_A_TIME):
        _disconnect(tx, socket_ids)
    else:
        connections.remove_process(tx, process_id)
    return bool(socket_ids)


class Connections:
    def __init__(self, site: Site) -> None:
        self._site = site
        # Closed sockets that the database has not heard about yet, as during an outage.
        self._departed: list[str] = []
        self.loop = Loop(self.record_departures, 1)

    async def add(self, socket_id: str, token: str | None) -> Socket:
        site = self._site
        process_id = site.heartbeat.process_id
        try:
            socket = await site.run(_connect, socket_id, process_id, token, site.limited)
            if process_id != site.heartbeat.process_id:
                raise Unavailable
        except Unavailable:
            self._departed.append(socket_id)  # its row may have been stored all the same
            raise
        site.hub.add(socket)
        return socket

    async def note_token_use(self, socket: Socket) -> None:
        site = self._site
        if socket.sign_in_id is not None and use_is_news(socket.token_used_at, site.wall):
            socket.token_used_at = site.wall
            with suppress(Unavailable):
                await site.run(note_use, socket.sign_in_id)

    def remove(self, socket: Socket) -> None:
        self._site.hub.remove(socket)
        self._departed.append(socket.id)
        self.loop.wake()

    async def record_departures(self) -> None:
        while batch := self._departed[:DEPARTURES_AT_A_TIME]:
            await self._site.run(_disconnect, batch)
            del self._departed[: len(batch)]

    async def clear_dead_processes(self) -> None:
        site = self._site
        for process_id in await site.read(connections.dead_processes, site.heartbeat.last.site):
            while await site.run_at(site.heartbeat.last, _clear_some, process_id):
                pass
