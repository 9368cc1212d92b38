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
from cuttle.games.moves import PlayedMove, TimeIsUp
from cuttle.games.referee import Referee
from cuttle.presence.heartbeat import Heartbeat
from cuttle.runtime.relay import Hint, RedisRelay, Relay
from cuttle.runtime.steps import StepRunner
from cuttle.services.sockets.game_rooms import GAME, GameRooms
from cuttle.services.sockets.hub import USER, SocketHub, Transport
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
        self.relay = RedisRelay(settings.redis_url) if settings.redis_url else Relay()
        #: What to wake when a hint comes on each of these topics.
        self.wakers: dict[str, Callable[[], None]] = {}
        self.hub = SocketHub(transport, database, self.heartbeat, self.relay)
        self.rooms = GameRooms(
            transport, database, self.heartbeat, self.relay, settings.abandon_seconds
        )
        self._steps = steps
        self.referee = Referee.of(settings)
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
        for user_id in news.users:
            self.relay.send(USER, user_id)
        for topic, versions in news.topics.items():
            for topic_id, version in versions.items():
                self.relay.send(topic, topic_id, version=version)
        if news.users or news.topics:
            await self._deliver(news)
        return result

    async def announce(self, game: Game, move: PlayedMove) -> None:
        """For a move that was stored without `run`. Other processes play it, sparing a read."""
        self.relay.send(GAME, game.id, version=game.version, move=tuple(move))
        await self.rooms.show(game)

    async def tell_table(self, game_id: str, event: str, payload: object) -> None:
        """For what is not stored, and may be missed."""
        self.relay.send(GAME, game_id, event=event, payload=payload)
        await self.rooms.tell_table(game_id, event, payload)

    async def receive(self, hints: list[Hint]) -> None:
        """Act on what other processes have sent."""
        news = News()
        for topic, topic_id, details in hints:
            if topic == USER:
                news.users.add(int(topic_id))
            if wake := self.wakers.get(topic):
                wake()
            if "move" in details:
                await self.rooms.replay(topic_id, details["version"], PlayedMove(*details["move"]))
            if "version" in details:
                known = news.topics[topic]
                known[topic_id] = max(details["version"], known.get(topic_id, 0))
            if "event" in details:
                await self.rooms.tell_table(topic_id, details["event"], details["payload"])
        await self._deliver(news)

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
