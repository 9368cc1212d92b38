"""Staging a race on Postgres: hold a row, and line requests up behind it in a known order."""

import asyncio
from contextlib import asynccontextmanager

import asyncpg

from tests.support.player import eventually

_WAITING = """SELECT count(*) FROM pg_stat_activity
    WHERE datname = current_database() AND wait_event_type = 'Lock'"""


class Race:
    def __init__(self, database):
        self._database = database
        self._started = []
        self.results = None

    async def start(self, request):
        """Return once the request is waiting for a lock, or has finished without one."""
        self._started.append(asyncio.ensure_future(request))

        async def all_held_up():
            running = sum(not each.done() for each in self._started)
            return await self._database.value(_WAITING) >= running

        await eventually(all_held_up)


@asynccontextmanager
async def holding(database, query, *arguments):
    """Lock the rows that a query selects. Afterwards `results` has each request's answer."""
    connection = await asyncpg.connect(database.url)
    race = Race(database)
    try:
        async with connection.transaction():
            assert await connection.fetch(f"{query} FOR UPDATE", *arguments)
            yield race
    finally:
        await connection.close()
        race.results = await asyncio.gather(*race._started)
