"""Two players' ranks just before a game and just after it, at a cost that has a bound."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, Double, ScalarSelect, bindparam, func, or_, select

from cuttle.db.schema import Id
from cuttle.ratings.tables import ratings

# Counting stops here, so that ending a game costs the same on a ladder of any length.
LOWEST_RANK_COUNTED = 1000


class Place(NamedTuple):
    """A ranked player. Of two places the greater comes first, as on the leaderboard."""

    rating: float
    user_id: int


Pair = Sequence[Place | None]


def _others_above(number: int) -> ScalarSelect[int]:
    rating = bindparam(f"rating{number}", type_=Double[float]())
    above = select(ratings.c.user_id).where(
        ratings.c.rating >= rating,
        or_(
            ratings.c.rating > rating, ratings.c.user_id > bindparam(f"user{number % 2}", type_=Id)
        ),
        ratings.c.ranked_until > bindparam("wall"),
        ratings.c.user_id != bindparam("user0", type_=Id),
        ratings.c.user_id != bindparam("user1", type_=Id),
    )
    # The order keeps the search in the leaderboard's index.
    counted = above.order_by(ratings.c.rating).limit(bindparam("most")).subquery()
    return select(func.count()).select_from(counted).scalar_subquery()


_OTHERS_ABOVE = select(*map(_others_above, range(4)))


def _rank(place: Place | None, opponent: Place | None, others_above: int) -> int | None:
    if place is None:
        return None
    rank = others_above + (opponent is not None and opponent > place) + 1
    return rank if rank <= LOWEST_RANK_COUNTED else None


def ranks_around_game(
    conn: Connection, user_ids: Sequence[int], before: Pair, after: Pair, wall: float
) -> list[tuple[int | None, int | None]]:
    """Each seat's rank before and after: None for one who is unranked, or too far down."""
    places = [*before, *after]
    if not any(places):
        return [(None, None), (None, None)]
    values = {f"rating{number}": place and place.rating for number, place in enumerate(places)}
    pair = {"user0": user_ids[0], "user1": user_ids[1]}
    counts = conn.execute(
        _OTHERS_ABOVE, {**values, **pair, "wall": wall, "most": LOWEST_RANK_COUNTED}
    ).one()
    return [
        (
            _rank(before[seat], before[1 - seat], counts[seat]),
            _rank(after[seat], after[1 - seat], counts[2 + seat]),
        )
        for seat in (0, 1)
    ]
