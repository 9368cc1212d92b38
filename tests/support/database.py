"""A test's own way into a site's database."""

import asyncio

from sqlalchemy import NullPool, create_engine, make_url, text
from sqlalchemy.ext.asyncio import create_async_engine


class Database:
    def __init__(self, url):
        self.url = url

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

    async def empty_lobby(self):
        await self.sql("DELETE FROM seeks")


def _run_on_sqlite(url, step):
    engine = create_engine(url, poolclass=NullPool, connect_args={"timeout": 30})
    with engine.begin() as connection:
        connection.exec_driver_sql("PRAGMA foreign_keys=ON")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        return step(connection)
