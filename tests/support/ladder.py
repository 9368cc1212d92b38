"""Ratings put straight into the database, in place of the games that would earn them."""

import time

from sqlalchemy import insert, select

from cuttle.accounts.tables import users
from cuttle.ratings.tables import ratings


def rating_row(user_id, rating, **others):
    """A ranked player at their peak, unless `others` say otherwise."""
    now = time.time()
    settled = {"rd": 60, "volatility": 0.06, "wins": 20, "rated_at": now, "peak": rating}
    return {"user_id": user_id, "rating": rating, "ranked_until": now + 86400, **settled, **others}


async def set_rating(server, member, rating, **others):
    """Give a rating to a member who has none."""
    user_id = await server.database.value(select(users.c.id).filter_by(username=member.username))
    await server.database.sql(insert(ratings).values(rating_row(user_id, rating, **others)))
