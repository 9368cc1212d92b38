"""The leaderboard's views, and the daily note of where everybody stood a week ago."""

from sqlalchemy import Connection

from cuttle.accounts.users import User
from cuttle.ratings import bands, movement
from cuttle.ratings.leaderboard import Leaderboard, leaderboard_page
from cuttle.services.site import Site
from cuttle.social.friend_ids import friend_ids

MOVEMENT_CHECK_SECONDS = 600
TIDY_SECONDS = 5


def friends_leaderboard(
    conn: Connection, page: int, search: str, viewer: User, wall: float
) -> Leaderboard:
    among_friends = [viewer.id, *friend_ids(conn, viewer.id)]
    return leaderboard_page(conn, page, search, viewer, wall, only=among_friends)


async def tidy_bands(site: Site) -> None:
    if site.heartbeat.leads and await site.read(bands.bands_need_tidying, site.wall):
        await site.run(bands.tidy_bands)


async def refresh_past_standings(site: Site) -> None:
    if not await site.run(movement.claim_past_standings):
        return
    began = site.wall
    past: list[movement.PastRating] = []
    while batch := await site.read(
        movement.past_ratings, movement.week_start(began), past[-1].user_id if past else 0
    ):
        past += batch
    past.sort(reverse=True)
    for start in range(0, len(past), movement.BATCH):
        batch = past[start : start + movement.BATCH]
        await site.run(movement.store_past_standings, batch, start + 1)
    await site.run(movement.postpone_past_standings, began)
