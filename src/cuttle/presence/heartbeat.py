"""Site time: the database's time, less every outage.

Each process advances one row every second. A longer gap between beats is left out of site time,
which credits it to every clock, deadline and lease at once, and exactly once.
"""

import asyncio
import secrets
import time

from sqlalchemy import ColumnElement, Connection, Double, case, literal_column, select, update

from cuttle.db.database import Database
from cuttle.db.schema import insert_new
from cuttle.db.transaction import Moment
from cuttle.presence.tables import heartbeat, processes

BEAT_SECONDS = 1.0
OUTAGE_SECONDS = 3.0
LEASE_SECONDS = 5.0

_DATABASE_TIME: dict[str, ColumnElement[float]] = {
    "postgresql": literal_column("extract(epoch from clock_timestamp())::float8", Double),
    "sqlite": literal_column("((julianday('now') - 2440587.5) * 86400.0)", Double),
}


def read_time(conn: Connection) -> Moment:
    """The time, without saying that the site is up."""
    wall = _DATABASE_TIME[conn.dialect.name]
    return Moment(*conn.execute(select(heartbeat.c.site_time, wall)).one())


def advance(conn: Connection) -> Moment:
    """Beat once, in a single statement."""
    wall = _DATABASE_TIME[conn.dialect.name]
    gap = wall - heartbeat.c.wall_time
    site = heartbeat.c.site_time + case((gap.between(0, OUTAGE_SECONDS), gap), else_=0.0)
    return Moment(
        *conn.execute(
            update(heartbeat)
            .values(site_time=site, wall_time=wall)
            .returning(heartbeat.c.site_time, heartbeat.c.wall_time)
        ).one()
    )


def _new_process_id() -> str:
    return secrets.token_hex(8)


class Heartbeat:
    """One process's reading of site time, and its lease."""

    def __init__(self, database: Database) -> None:
        self._database = database
        # The latest confirmed time. Until there is one: too old to trust, but with a sound date.
        self.last = Moment(0.0, time.time() - OUTAGE_SECONDS)
        self._last_at = time.monotonic() - OUTAGE_SECONDS
        self._beating: asyncio.Task[Moment] | None = None
        self.process_id = _new_process_id()

    def estimate(self) -> Moment:
        """Good for showing the time. It may run into an outage that is not yet credited."""
        elapsed = time.monotonic() - self._last_at
        return Moment(self.last.site + min(elapsed, OUTAGE_SECONDS), self.last.wall + elapsed)

    async def now(self) -> Moment:
        """Good for charging a clock: it never spans an outage."""
        if time.monotonic() - self._last_at < 2 * BEAT_SECONDS:
            return self.estimate()
        return await self.confirmed()

    async def confirmed(self) -> Moment:
        """Good for ending a game: the site was up at this time. Callers share one beat."""
        if self._beating is None or self._beating.done():
            self._beating = asyncio.create_task(self._beat())
        return await asyncio.shield(self._beating)

    async def _beat(self) -> Moment:
        def timed(conn: Connection) -> tuple[Moment, float]:
            return advance(conn), time.monotonic()

        self.last, self._last_at = await self._database.write_urgently(timed)
        return self.last

    async def take_lease(self) -> None:
        """Join the site, under a new id: rows under an earlier one are somebody's to sweep."""
        until = (await self.confirmed()).site + LEASE_SECONDS
        process_id = _new_process_id()
        await self._database.write_urgently(
            lambda conn: insert_new(conn, processes, id=process_id, lease_until=until)
        )
        self.process_id = process_id

    async def renew_lease(self) -> bool:
        """False if the lease ran out, so that others have taken this process for dead."""
        await self.confirmed()
        return await self._set_lease(
            select(heartbeat.c.site_time + LEASE_SECONDS).scalar_subquery()
        )

    async def give_up_lease(self) -> None:
        await self._set_lease(0.0)

    async def _set_lease(self, until: ColumnElement[float] | float) -> bool:
        # A lease of 0 is final: its connections are being swept.
        mine = (processes.c.id == self.process_id) & (processes.c.lease_until > 0)
        statement = update(processes).where(mine).values(lease_until=until)
        return await self._database.write_urgently(
            lambda conn: conn.execute(statement).rowcount == 1
        )
