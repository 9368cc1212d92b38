"""A test's own way into a site's database."""

import asyncio

from sqlalchemy import MetaData, NullPool, create_engine, delete, make_url, select, text, update
from sqlalchemy.ext.asyncio import create_async_engine

from cuttle.engine import State
from cuttle.games.tables import games
from cuttle.presence.tables import heartbeat, processes
from cuttle.services.tables import metadata


class Database:
    """`beat` makes a server read site time now, and not at its next heartbeat."""

    def __init__(self, url, beat=lambda: None):
        self.url = url
        self._beat = beat

    async def run(self, step):
        """Call `step(connection)` in one transaction, and return its result."""
        url = make_url(self.url)
        if url.drivername == "sqlite":
            return await asyncio.to_thread(_run_on_sqlite, url, step)
        engine = create_async_engine(url.set(drivername="postgresql+asyncpg"), poolclass=NullPool)
        async with engine.begin() as connection:
            return await connection.run_sync(step)

    async def sql(self, statement, /, **parameters):
        """The rows, as dicts, of SQL text with `:named` parameters or of a Core statement."""

        def step(connection):
            query = text(statement) if isinstance(statement, str) else statement
            result = connection.execute(query, parameters)
            return [dict(row) for row in result.mappings()] if result.returns_rows else []

        return await self.run(step)

    async def value(self, statement, /, **parameters):
        """The one value that a query gives."""
        (row,) = await self.sql(statement, **parameters)
        (value,) = row.values()
        return value

    async def dump(self):
        """Every row of every table that the database itself lists, by table."""

        def step(connection):
            found = MetaData()
            found.reflect(connection)
            return {
                name: sorted(map(tuple, connection.execute(select(table))), key=repr)
                for name, table in found.tables.items()
            }

        return await self.run(step)

    async def wipe(self):
        """Remove all that players have made, from under a running server."""

        def step(conn):
            for table in reversed(metadata.sorted_tables):
                if table not in (heartbeat, processes):
                    conn.execute(delete(table))

        await self.run(step)

    async def empty_lobby(self):
        await self.sql("DELETE FROM seeks")

    async def set_position(self, game_id, position):
        """Put a position (or a State) on the table of a game in progress; join again to see it.

        Moves made from it do not follow from the seed, so after one the game has no history:
        it cannot be joined, replayed or thought about by a bot. `set_deal` has no such limit.
        """
        state = position if isinstance(position, State) else State.from_dict(position)
        await self._change_game(game_id, state=state.to_dict(), events=[])

    async def set_deal(self, game_id, seed, dealer):
        """Deal again, from a chosen seed, in a game where nobody has moved."""
        rules = await self.value(select(games.c.rules).filter_by(id=game_id, moves=""))
        state = State.new(rules, seed=seed, dealer=dealer)
        await self._change_game(game_id, state=state.to_dict(), seed=seed, dealer=dealer)

    async def _change_game(self, game_id, **values):
        change = update(games).filter_by(id=game_id).values(version=games.c.version + 1, **values)
        await self.value(change.returning(games.c.id))

    async def advance(self, seconds):
        """Move site time on, for every clock and deadline, and make the server see it.

        Dates stay as they are: to age a cool-down or a sign-in, change its row.
        """

        def jump(connection):
            if connection.dialect.name == "postgresql":
                # A renewal that crossed the jump would set its lease from the earlier time.
                connection.execute(text("LOCK TABLE processes IN SHARE ROW EXCLUSIVE MODE"))
            connection.execute(update(heartbeat).values(site_time=heartbeat.c.site_time + seconds))
            lease = processes.c.lease_until
            connection.execute(update(processes).where(lease > 0).values({lease: lease + seconds}))

        await self.run(jump)
        # The first call may only join a beat that began before the jump.
        for _ in range(2):
            await asyncio.to_thread(self._beat)


def _run_on_sqlite(url, step):
    engine = create_engine(url, poolclass=NullPool, connect_args={"timeout": 30})
    with engine.begin() as connection:
        connection.exec_driver_sql("PRAGMA foreign_keys=ON")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        return step(connection)
