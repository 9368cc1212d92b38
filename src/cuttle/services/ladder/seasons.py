"""Reading the seasons in the club's time zone, and keeping their scores up to date."""

import asyncio

from sqlalchemy import Connection

from cuttle.accounts.users import User
from cuttle.club.details import club_zone
from cuttle.db.transaction import Transaction
from cuttle.seasons import standings, tally
from cuttle.seasons.calendar import Season
from cuttle.seasons.matches import GameMatch, match_after
from cuttle.seasons.standings import PastSeason, SeasonTable
from cuttle.services.site import Site

TALLY_SECONDS = 30
# A long recount leaves the database to the players between its batches.
PAUSE_SECONDS = 0.05
BATCHES_ON_READING = 5


def _tally(tx: Transaction) -> bool:
    return tally.tally(tx, club_zone(tx.conn))


async def _tally_batch(site: Site) -> bool:
    """Say whether more games are waiting."""
    behind = await site.read(lambda conn: tally.is_behind(conn, club_zone(conn)))
    return behind and await site.run(_tally)


async def tally_seasons(site: Site) -> None:
    while await _tally_batch(site):
        await asyncio.sleep(PAUSE_SECONDS)


async def _catch_up(site: Site) -> None:
    """So that a game which has just ended counts. A long backlog is left to the loop."""
    for _ in range(BATCHES_ON_READING):
        if not await _tally_batch(site):
            return


async def season_table(site: Site, name: str, page: int, viewer: User | None) -> SeasonTable:
    season = None if name.strip().lower() == "current" else Season.named(name)
    await _catch_up(site)
    viewer_id = viewer.id if viewer else None
    return await site.read(
        lambda conn: standings.season_table(
            conn, season, page, viewer_id, club_zone(conn), site.wall
        )
    )


async def past_seasons(site: Site) -> list[PastSeason]:
    await _catch_up(site)
    return await site.read(lambda conn: standings.past_seasons(conn, club_zone(conn), site.wall))


def match_of_game(conn: Connection, game_id: str, user_id: int, wall: float) -> GameMatch | None:
    return match_after(conn, game_id, user_id, club_zone(conn), wall)
