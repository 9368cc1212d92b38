"""Two players' ranks just before a game and just after it."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, Double, bindparam, cast, select

from cuttle.db.schema import Id
from cuttle.ratings.bands import players_above


class Place(NamedTuple):
    """A ranked player. Of two places the greater comes first, as on the leaderboard."""

    rating: float
    user_id: int


Pair = Sequence[Place | None]

_ABOVE = select(
    *(
        players_above(cast(bindparam(f"rating{n}"), Double), cast(bindparam(f"user{n}"), Id))
        for n in range(4)
    )
)


def _ahead_of(place: Place, pair: Pair) -> int:
    return sum(each is not None and each > place for each in pair)


def ranks_around_game(
    conn: Connection, before: Pair, after: Pair, wall: float
) -> list[tuple[int | None, int | None]]:
    """Each seat's rank before and after, or None if unranked. `after` must be stored already."""
    places = [*before, *after]
    if not any(places):
        return [(None, None), (None, None)]
    values: dict[str, float] = {"wall": wall}
    for n, place in enumerate(places):
        values[f"rating{n}"], values[f"user{n}"] = place or (0.0, 0)
    counts = conn.execute(_ABOVE, values).one()
    ranks = [
        place and 1 + above - _ahead_of(place, after) + _ahead_of(place, pair)
        for place, above, pair in zip(places, counts, (before, before, after, after), strict=True)
    ]
    return [(ranks[0], ranks[2]), (ranks[1], ranks[3])]
