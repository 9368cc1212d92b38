"""Running a use case: one transaction at one time, and then telling whom it concerns."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from cuttle.accounts.limits import Limit, count_request, uncount_request
from cuttle.db.batching import Batched
from cuttle.db.database import Database
from cuttle.db.transaction import Moment, News, Transaction
from cuttle.errors import Unavailable
from cuttle.games.game import Game
from cuttle.games.move_store import store_moves
from cuttle.games.moves import TimeIsUp
from cuttle.games.referee import Referee
from cuttle.presence.heartbeat import Heartbeat
from cuttle.runtime.relay import Hint, Relay
from cuttle.runtime.steps import StepRunner
from cuttle.services.sockets.game_rooms import GameRooms
from cuttle.services.sockets.hub import SocketHub, Transport
from cuttle.settings import Settings

P = ParamSpec("P")
T = TypeVar("T")


class Site:
    def __init__(
        self, settings: Settings, database: Database, transport: Transport, steps: StepRunner
    ) -> None:
        self.settings = settings
        self.database = database
        self.heartbeat = Heartbeat(database)
        self.hub = SocketHub(transport, database, self.heartbeat)
        self.rooms = GameRooms(transport, database, self.heartbeat, settings.abandon_seconds)
        self._steps = steps
        self.referee = Referee.of(settings)
        self.relay = Relay(settings.redis_url) if settings.redis_url else None
        self.limited = settings.rate_limits == "on"
        self.store_move: Batched[Game, bool] = Batched(
            lambda moved: database.write_vital(lambda conn: store_moves(conn, moved))
        )

    @property
    def wall(self) -> float:
        return self.heartbeat.estimate().wall

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self.database.read(lambda conn: query(conn, *args, **kwargs))

    async def run(
        self, step: Callable[Concatenate[Transaction, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self.run_at(await self.heartbeat.now(), step, *args, **kwargs)

    async def run_at(
        self,
        now: Moment,
        step: Callable[Concatenate[Transaction, P], T],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """If the step meets a game whose time has run out, that game ends first."""
        while True:
            try:
                return await self._run_once(now, lambda tx: step(tx, *args, **kwargs))
            except TimeIsUp as late:
                now = await self.heartbeat.confirmed()
                await self._run_once(now, partial(self.referee.expire, game_id=late.game_id))

    async def _run_once(self, now: Moment, step: Callable[[Transaction], T]) -> T:
        result, news = await self.database.write(lambda conn: self._steps.perform(conn, now, step))
        if isinstance(result, Game):
            await self.rooms.show(result)  # spares reading it back
        if news.users or news.topics:
            self._relay({"users": list(news.users), "topics": news.topics})
            await self._deliver(news)
        return result

    async def announce(self, game: Game) -> None:
        """For a change that was stored without `run`."""
        self._relay({"topics": {"game": {game.id: game.version}}})
        await self.rooms.show(game)

    async def tell_table(self, game_id: str, event: str, payload: object) -> None:
        """For what is not stored, and may be missed."""
        self._relay({"table": [game_id, event, payload]})
        await self.rooms.tell_table(game_id, event, payload)

    async def receive(self, hints: list[Hint]) -> None:
        """Act on what other processes have sent."""
        news = News()
        for hint in hints:
            news.users.update(hint.get("users", ()))
            for name, versions in hint.get("topics", {}).items():
                known = news.topics[name]
                known |= {key: max(new, known.get(key, 0)) for key, new in versions.items()}
            if "table" in hint:
                await self.rooms.tell_table(*hint["table"])
        await self._deliver(news)

    def _relay(self, hint: Hint) -> None:
        if self.relay is not None:
            self.relay.send(hint)

    async def _deliver(self, news: News) -> None:
        # The change is stored, so this must not fail its request. Reconciling will deliver it.
        with suppress(Unavailable):
            for name, topic in self.hub.topics.items():
                await topic.catch_up(news.topics.get(name, {}))
            await self.hub.catch_up_users(news.users)

    async def count(self, limit: Limit, who: object) -> None:
        """Count a request, and refuse it if it is over the limit."""
        if self.limited:
            await self.database.write_one(lambda conn: count_request(conn, limit, who, self.wall))

    async def uncount(self, limit: Limit, who: object) -> None:
        if self.limited:
            await self.database.write_one(lambda conn: uncount_request(conn, limit, who))
