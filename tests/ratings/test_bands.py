import random

from sqlalchemy import delete, func, insert, select, update

from cuttle.accounts.tables import users
from cuttle.ratings.leaderboard import PAGE_SIZE, leaderboard_page
from cuttle.ratings.tables import rating_bands, ratings
from tests.support.ladder import rating_row

IDS = range(1000, 1160)


async def assert_every_rank_is_exact(steps):
    wall = steps.now.wall
    ranked = select(ratings.c.rating, ratings.c.user_id).where(ratings.c.ranked_until > wall)
    order = sorted((tuple(row.values()) for row in await steps.database.sql(ranked)), reverse=True)
    expected = [(rank, f"ray{user_id}") for rank, (_, user_id) in enumerate(order, 1)]
    assert len(expected) > PAGE_SIZE
    for search in ("", "ray"):  # a page is reached by skipping, and a search counts each rank
        pages = [await steps.read(leaderboard_page, n, search, None, wall) for n in range(1, 6)]
        assert [(each.rank, each.username) for page in pages for each in page.players] == expected


async def test_ranks_stay_exact_through_ties_changes_and_lapses(steps):
    lot = random.Random(1)
    sql, now = steps.database.sql, steps.now.wall

    def place():
        rating = lot.choice([1500, 1504, 1503.99, -2, -4, lot.uniform(1480, 1520)])
        return {"rating": rating, "ranked_until": lot.choice([0, now + 5, *[now + 1000] * 4])}

    names = {
        each: dict.fromkeys(("username", "name_key", "skeleton"), f"ray{each}") for each in IDS
    }
    people = [{"id": each, "kind": "member", "created_at": now, **names[each]} for each in IDS]
    await sql(insert(users).values(people))
    await sql(insert(ratings).values([rating_row(each, **place()) for each in IDS]))
    await assert_every_rank_is_exact(steps)

    await steps.tick()
    for user_id in lot.sample(IDS, 30):
        await sql(update(ratings).filter_by(user_id=user_id).values(place()))
    await sql(delete(users).where(users.c.id.in_(lot.sample(IDS, 10))))
    await assert_every_rank_is_exact(steps)

    await steps.move_time(wall=10, run_loops=False)
    await assert_every_rank_is_exact(steps)

    await steps.tick()
    await assert_every_rank_is_exact(steps)
    repeated = select(func.count() - func.count(rating_bands.c.band.distinct()))
    assert await steps.database.value(repeated) == 0
