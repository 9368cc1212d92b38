"""Running the queue."""

from sqlalchemy import Connection

from cuttle.errors import Refusal, Unavailable
from cuttle.lobby import queue
from cuttle.lobby.starting import end_seeks
from cuttle.presence.head_count import online_count
from cuttle.runtime.background import Loop
from cuttle.services.metrics import QUEUE_WAIT_SECONDS
from cuttle.services.site import Site
from cuttle.services.tournaments.queue_guard import require_not_due

QUEUE = "queue"


def _counts(conn: Connection) -> dict[str, int]:
    return {"online": online_count(conn), "seeking": queue.seeking_count(conn)}


class Matchmaker:
    """The leading process pairs. Starting a pair takes both seeks, so two at once do no harm."""

    def __init__(self, site: Site) -> None:
        self._site = site
        self.loop = Loop(self._pair, 1)
        site.wakers[QUEUE] = self.loop.wake

    async def join(self, user_id: int, rated_only: bool) -> dict[str, int]:
        """Return how many are online and seeking."""
        await self._site.read(require_not_due, user_id, self._site.heartbeat.estimate())
        await self._site.run(queue.join_queue, user_id, rated_only)
        counts = await self._site.read(_counts)
        self.loop.wake()
        self._site.relay.send(QUEUE)
        return counts

    async def _pair(self) -> None:
        site, settings = self._site, self._site.settings
        if not site.heartbeat.leads:
            site.relay.unfollow(QUEUE)
            return
        site.relay.follow(QUEUE)
        now = await site.heartbeat.now()
        rules, clock, cap = settings.ranked_rules, settings.ranked_clock, settings.rated_pairings
        for pair in await site.read(queue.plan_pairs, now, cap):
            try:
                await site.run(queue.start_pair, pair, rules, clock, cap)
            except Unavailable:
                raise
            except Refusal:
                continue
            for seek in pair:
                QUEUE_WAIT_SECONDS.observe(max(0.0, now.site - seek.since))

    async def drop_strays(self) -> None:
        if self._site.heartbeat.leads and (strays := await self._site.read(queue.stray_seekers)):
            await self._site.run(end_seeks, strays)
