"""A site, its regular players and a journal: inflict faults, then gather the evidence."""

import asyncio
import contextlib
import random
import time

from sqlalchemy import select, update

from cuttle.accounts.tables import users
from cuttle.games.tables import games
from cuttle.ratings.tables import rating_ledger
from tests.cluster import starvation
from tests.cluster.audit import gather_evidence
from tests.cluster.journal import Journal, Recovery
from tests.cluster.regulars import BotPlayer, Regular, SeriesGuest, SeriesHost
from tests.cluster.tournaments import ENTRANTS, Director, Entrant
from tests.support.player import PATIENCE, eventually

POLL_SECONDS = 0.03
TOURNAMENT_SECONDS = 120

_UNFINISHED = select(
    *games.c["id", "status", "moves", "player0_id", "player1_id", "bot_level"]
).where(games.c.status != "over")


@contextlib.asynccontextmanager
async def trial_of(cluster, *, seed, tables, tournaments=False):
    """A Trial with players for `tables` games at a time, each of whom has made a move.

    A quarter are series, a quarter are against the computer, and the rest come from the queue.
    With `tournaments`, four more players play one rated tournament after another.
    """
    async with cluster, asyncio.TaskGroup() as tasks:
        trial = Trial(cluster, seed, tasks)
        await trial.seat_regulars(tables)
        if tournaments:
            await trial.seat_entrants()
        try:
            await trial.until(lambda: all(regular.has_moved for regular in trial.regulars))
            yield trial
        finally:
            await trial.send_regulars_home()


class Trial:
    def __init__(self, cluster, seed, tasks):
        self.cluster = cluster
        self.dice = random.Random(seed)
        self.journal = Journal()
        self.regulars = []
        self.director = None
        self.have_walked_away = set()
        self._tasks = tasks
        self._playing = []
        self._mending = []

    async def seat_regulars(self, tables):
        quarter = max(1, tables // 4)
        for _ in range(quarter):
            host, guest = await self._regular(SeriesHost), await self._regular(SeriesGuest)
            host.guest = guest
            await self._regular(BotPlayer)
        for _ in range(2 * (tables - 2 * quarter)):
            await self._regular(Regular)
        self._playing = [self._tasks.create_task(regular.run()) for regular in self.regulars]

    async def seat_entrants(self):
        entrants = [await self._regular(Entrant) for _ in range(ENTRANTS)]
        account = await self.cluster.servers[0].member(connect=False)
        promoting = update(users).filter_by(username=account.username).values(organiser=True)
        await self.cluster.database.sql(promoting)
        dice = random.Random(self.dice.random())
        self.director = Director(account, entrants, self.cluster, self.journal, dice)
        self._playing += [
            self._tasks.create_task(each.run()) for each in (*entrants, self.director)
        ]

    async def until_the_tournament_ends(self):
        """Or until it is plainly stuck, which the audit reports."""
        finished = self.director.finished
        await self.until(
            lambda: self.director.finished > finished or self.journal.stuck_rounds,
            TOURNAMENT_SECONDS,
        )

    async def _regular(self, kind):
        account = await self.cluster.servers[0].member(connect=False)
        regular = kind(account, self.cluster, self.journal, random.Random(self.dice.random()))
        self.regulars.append(regular)
        return regular

    async def send_regulars_home(self):
        for task in self._playing:
            task.cancel()
        await asyncio.gather(*self._playing, return_exceptions=True)

    def meanwhile(self, work):
        """For the part of a fault's mending that the games must not have to wait for."""
        self._mending.append(self._tasks.create_task(work))

    async def until(self, condition, patience=2 * PATIENCE):
        async with asyncio.timeout(patience):
            while not condition():
                await asyncio.sleep(POLL_SECONDS)

    async def until_a_rated_game_ends(self):
        await eventually(lambda: self.cluster.database.sql(select(rating_ledger.c.id).limit(1)))

    async def inflict(self, fault, seconds=0.0, patience=PATIENCE):
        """Return the Recovery, once every game has gone on and the site is whole again."""
        await fault(self, seconds)
        began, waits = time.monotonic(), starvation.waits()
        census = await self.cluster.database.sql(_UNFINISHED)
        self.journal.censuses.append(census)
        # A game against the computer that was never begun may have been replaced unseen.
        stuck = [game for game in census if game["status"] == "playing" or not game["bot_level"]]
        last = "nobody"
        while stuck and time.monotonic() - began < patience:
            await asyncio.sleep(POLL_SECONDS)
            last = "the computer" if all(game["bot_level"] for game in stuck) else "people"
            stuck = [game for game in stuck if not self.journal.went_on(game)]
        took, starved = time.monotonic() - began, starvation.longest_wait_since(waits)
        recovery = Recovery(fault.__name__, took, [game["id"] for game in stuck], starved, last)
        self.journal.recoveries.append(recovery)
        while self._mending:
            await self._mending.pop()
        return recovery

    async def evidence(self, *, strict):
        """It ends the trial."""
        await self.cluster.end(*self.cluster.servers)
        await self.send_regulars_home()
        servers, database = self.cluster.servers, self.cluster.database
        return await gather_evidence(servers, self.journal, strict=strict, database=database)
