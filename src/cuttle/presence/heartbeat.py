"""Site time: the database's time, less every outage.

Each process advances one row every second. A longer gap between beats is left out of site time,
which credits it to every clock, deadline and lease at once, and exactly once.

That one row can still be written on a full disk. So a process whose other writes are refused marks
itself stalled, and no beat counts until it can store them.
"""

import asyncio
import secrets
import time
from functools import cache

from sqlalchemy import (
    ColumnElement,
    Connection,
    Double,
    Executable,
    bindparam,
    case,
    exists,
    func,
    literal_column,
    select,
    update,
)

from cuttle.db.database import Database
from cuttle.db.schema import insert_new
from cuttle.db.transaction import Moment
from cuttle.errors import Unavailable
from cuttle.presence.tables import heartbeat, processes

BEAT_SECONDS = 1.0
OUTAGE_SECONDS = 3.0
LEASE_SECONDS = 5.0
# Longer than a beat that waits out the database, so that a stall has no gaps.
STALL_SECONDS = 8.0

_DATABASE_TIME: dict[str, ColumnElement[float]] = {
    "postgresql": literal_column("extract(epoch from clock_timestamp())::float8", Double),
    "sqlite": literal_column("((julianday('now') - 2440587.5) * 86400.0)", Double),
}

_SITE_TIME = select(heartbeat.c.site_time).scalar_subquery()
# A lease of 0 is final: its connections are being swept.
_MINE = update(processes).where(processes.c.id == bindparam("mine"), processes.c.lease_until > 0)
_RENEW = _MINE.values(lease_until=_SITE_TIME + LEASE_SECONDS)
_GIVE_UP = _MINE.values(lease_until=0.0)
_NEWEST = select(func.max(processes.c.id)).where(processes.c.lease_until > _SITE_TIME)


def read_time(conn: Connection) -> Moment:
    """The time, without saying that the site is up."""
    wall = _DATABASE_TIME[conn.dialect.name]
    return Moment(*conn.execute(select(heartbeat.c.site_time, wall)).one())


def advance(conn: Connection) -> Moment | None:
    """Beat once, in a single statement. None while a process is stalled."""
    site, wall, stalled = conn.execute(_beat_statement(conn.dialect.name)).one()
    return None if stalled else Moment(site, wall)


@cache
def _beat_statement(dialect: str) -> Executable:
    wall = _DATABASE_TIME[dialect]
    gap = wall - heartbeat.c.wall_time
    stalled = exists().where(processes.c.stalled_until > wall)
    counted = case((gap.between(0, OUTAGE_SECONDS) & ~stalled, gap), else_=0.0)
    return (
        update(heartbeat)
        .values(site_time=heartbeat.c.site_time + counted, wall_time=wall)
        .returning(heartbeat.c.site_time, heartbeat.c.wall_time, stalled)
    )


def _set_stalled(conn: Connection, process_id: str, stalled: bool) -> None:
    until = _DATABASE_TIME[conn.dialect.name] + STALL_SECONDS if stalled else None
    conn.execute(update(processes).filter_by(id=process_id).values(stalled_until=until))


def _new_process_id(wall: float) -> str:
    """A later one sorts later, and after any of the first release's."""
    return f"t{round(wall * 1000)}{secrets.token_hex(6)}"


class Heartbeat:
    """One process's reading of site time, and its lease."""

    def __init__(self, database: Database) -> None:
        self._database = database
        # The latest confirmed time. Until there is one: too old to trust, but with a sound date.
        self.last = Moment(0.0, time.time() - OUTAGE_SECONDS)
        self._last_at = time.monotonic() - OUTAGE_SECONDS
        self._beating: asyncio.Task[Moment] | None = None
        self._stalled = self._went_back = False
        self.process_id = _new_process_id(self.last.wall)
        #: It is the newest process with a lease, and does the work that a site needs done once.
        #: For a moment two may both think so, and for up to a lease none.
        self.leads = False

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
        def timed(conn: Connection) -> tuple[Moment | None, float]:
            return advance(conn), time.monotonic()

        moment, at = await self._database.write_urgently(timed)
        try:
            await self._database.require_storing()
        except Unavailable:
            await self._mark_stalled(True)
            raise
        if self._stalled:
            await self._mark_stalled(False)
            moment, at = await self._database.write_urgently(timed)
        if moment is None:
            raise Unavailable from OSError("another process cannot store moves")
        self._went_back |= moment.site < self.last.site
        self.last, self._last_at = moment, at
        return moment

    async def _mark_stalled(self, stalled: bool) -> None:
        self._stalled = True  # even if this write is not answered, it may have been stored
        await self._database.write_urgently(
            lambda conn: _set_stalled(conn, self.process_id, stalled)
        )
        self._stalled = stalled

    async def take_lease(self) -> None:
        """Join the site, under a new id: rows under an earlier one are somebody's to sweep."""
        until = (await self.confirmed()).site + LEASE_SECONDS
        process_id = _new_process_id(self.last.wall)
        await self._database.write_urgently(
            lambda conn: insert_new(conn, processes, id=process_id, lease_until=until)
        )
        self.process_id, self._went_back, self.leads = process_id, False, True

    async def renew_lease(self) -> bool:
        """False if the lease ran out, so that others have taken this process for dead.

        False too if a failover has lost commits, since the games in memory are then wrong.
        """
        await self.confirmed()
        if self._went_back:
            return False
        mine = {"mine": self.process_id}
        renewed, newest = await self._database.write_urgently(
            lambda conn: (conn.execute(_RENEW, mine).rowcount == 1, conn.scalar(_NEWEST))
        )
        self.leads = newest == self.process_id
        return renewed

    async def give_up_lease(self) -> None:
        mine = {"mine": self.process_id}
        await self._database.write_urgently(lambda conn: conn.execute(_GIVE_UP, mine))
