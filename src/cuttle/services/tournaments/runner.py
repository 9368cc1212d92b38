"""Running tournaments. Every process does, and none keeps anything that the rows do not."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Concatenate, ParamSpec

import structlog
from sqlalchemy import Connection, bindparam, exists, func, or_, select

from cuttle.accounts.tables import users
from cuttle.accounts.users import MAY_PLAY
from cuttle.db.transaction import Moment, Transaction
from cuttle.errors import Refusal, Unavailable
from cuttle.games.seats import is_seated
from cuttle.presence.connections import is_online
from cuttle.runtime.background import Loop
from cuttle.services.site import Site
from cuttle.services.tournaments import planning, queue_guard, seating
from cuttle.services.tournaments.changes import change
from cuttle.tournaments.formats import swiss
from cuttle.tournaments.model import State
from cuttle.tournaments.store import OPEN_MATCH, UNFINISHED
from cuttle.tournaments.tables import entrants, matches, tournaments
from cuttle.tournaments.weekly import repeating

P = ParamSpec("P")

TICK_SECONDS = 1
WEEKLY_SECONDS = 10

log = structlog.get_logger()

_OWN_ENTRANT = entrants.c.tournament_id == tournaments.c.id
_FREE_PLAYERS = (
    select(func.count())
    .where(_OWN_ENTRANT, entrants.c.status == "active")
    .where(is_online(entrants.c.user_id), ~is_seated(entrants.c.user_id))
    .scalar_subquery()
)
_HAS_WORK = or_(
    tournaments.c.due <= bindparam("site"),
    tournaments.c.due_at <= bindparam("wall"),
    exists().where(
        matches.c.tournament_id == tournaments.c.id, OPEN_MATCH, matches.c.report.is_not(None)
    ),
    exists().where(
        _OWN_ENTRANT,
        entrants.c.status.not_in(("withdrawn", "removed")),
        entrants.c.user_id == users.c.id,
        ~MAY_PLAY,
    ),
    tournaments.c.closes.is_not(None) & (_FREE_PLAYERS >= 2),
)
_UNFINISHED = select(tournaments.c.id, _HAS_WORK).where(UNFINISHED)


def _unfinished(conn: Connection, now: Moment) -> dict[str, bool]:
    """Whether the rules have anything to do in each."""
    return {row[0]: bool(row[1]) for row in conn.execute(_UNFINISHED, now._asdict())}


async def _each_alone(work: Awaitable[object]) -> None:
    """One tournament's trouble must not hold the others up."""
    try:
        await work
    except Unavailable:
        raise
    except Refusal:
        pass  # a player's account went meanwhile, which the next tick deals with
    except Exception:
        log.exception("a tournament could not move on")


class TournamentRunner:
    def __init__(self, site: Site) -> None:
        self._site = site
        self.loop = Loop(self._tick, TICK_SECONDS)
        self.weekly_loop = Loop(self._make_nights, WEEKLY_SECONDS)

    async def act(
        self,
        tournament_id: str,
        act: Callable[Concatenate[Transaction, State, P], object],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Do something to a tournament, and then whatever follows from it."""
        await self._change(tournament_id, lambda tx, state: act(tx, state, *args, **kwargs))
        self.loop.wake()
        self.weekly_loop.wake()

    async def _change(
        self, tournament_id: str, act: Callable[[Transaction, State], object] | None = None
    ) -> None:
        site = self._site
        draw = await site.run(change, site.referee, tournament_id, act)
        while draw is not None:  # again if the field changed while it was being paired
            # Not in the process pool, where a round would wait behind the computer's thinking.
            paired = {draw: await asyncio.to_thread(swiss.pairings, draw)}
            draw = await site.run(change, site.referee, tournament_id, paired=paired)

    async def _tick(self) -> None:
        site = self._site
        unfinished = await site.read(_unfinished, await site.heartbeat.now())
        if not unfinished:
            return
        for tournament_id, has_work in unfinished.items():
            if has_work:
                await _each_alone(self._change(tournament_id))
        now = await site.heartbeat.now()
        for due in await site.read(seating.due_matches, now.site):
            await _each_alone(site.run(seating.call_match, site.referee, *due))
        for user_id in await site.read(queue_guard.seekers_due, now):
            await site.run(queue_guard.take_from_queue, user_id)

    async def _make_nights(self) -> None:
        site = self._site
        for weekly in await site.read(repeating):
            if weekly.needs_a_night(site.wall):
                rules = site.settings.ranked_rules
                await site.run(planning.make_next_night, site.referee, weekly, rules)
