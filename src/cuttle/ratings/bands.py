"""Exact ranks at a cost that hardly grows with the ladder.

The players in each band of ratings are counted beforehand. So a rank is the sum of the bands above,
less those in them whose rank has lapsed since, plus a count within one band.
"""

from collections import Counter

from sqlalchemy import (
    ColumnElement,
    Connection,
    Double,
    Integer,
    bindparam,
    case,
    cast,
    delete,
    func,
    insert,
    literal_column,
    or_,
    select,
    union_all,
    update,
)

from cuttle.db.transaction import Transaction
from cuttle.ratings.tables import rating_bands, ratings

# The triggers that fill `rating_bands` have this width too.
WIDTH = 4
LAPSES_AT_A_TIME = 500

_WALL = bindparam("wall", type_=Double[float]())
_ZERO, _ONE, _WIDTH = (literal_column(str(each), Integer) for each in (0, 1, WIDTH))


def _band_of(rating: ColumnElement[float]) -> ColumnElement[int]:
    """Rounded down. A cast rounds on Postgres and truncates on SQLite, which may lack `floor`."""
    near = cast(rating.op("/")(_WIDTH), Integer)
    return near - case((near * _WIDTH > rating, _ONE), else_=_ZERO)


_lapsed = ratings.alias("lapsed")
_HAS_LAPSED = (_lapsed.c.ranked_until > _ZERO) & (_lapsed.c.ranked_until <= _WALL)
_COUNTS = union_all(
    select(rating_bands.c.band, rating_bands.c.players),
    select(_band_of(_lapsed.c.rating), -_ONE).where(_HAS_LAPSED),
).subquery("counts")

_players = func.sum(_COUNTS.c.players)
_above = func.sum(_players).over(order_by=_COUNTS.c.band.desc()) - _players
_RUNNING = select(_COUNTS.c.band, _above.label("above")).group_by(_COUNTS.c.band).subquery()
_BAND_AT = (
    select(_RUNNING)
    .where(_RUNNING.c.above <= bindparam("skipped"))
    .order_by(_RUNNING.c.band)
    .limit(1)
)
_UNMERGED = select(rating_bands.c.band).group_by(rating_bands.c.band).having(func.count() > 1)
_TO_CLEAR = select(_lapsed.c.user_id).where(_HAS_LAPSED).limit(LAPSES_AT_A_TIME)
_UNTIDY = select(_UNMERGED.exists() | _TO_CLEAR.exists())


def players_above(rating: ColumnElement[float], user_id: ColumnElement[int]) -> ColumnElement[int]:
    """How many ranked players come before this place. It takes the parameter `wall`."""
    band, others = _band_of(rating), ratings.alias()
    in_bands_above = select(func.coalesce(_players, _ZERO)).where(_COUNTS.c.band > band)
    in_own_band = select(func.count()).where(
        others.c.rating >= rating,
        others.c.rating < (band + _ONE) * _WIDTH,
        or_(others.c.rating > rating, others.c.user_id > user_id),
        others.c.ranked_until > _WALL,
    )
    return cast(in_bands_above.scalar_subquery() + in_own_band.scalar_subquery(), Integer)


def skip_to(conn: Connection, skipped: int, wall: float) -> tuple[ColumnElement[bool], int]:
    """A short cut past the first places: a limit on ratings, and how many more to skip then."""
    band, above = conn.execute(_BAND_AT, {"skipped": skipped, "wall": wall}).first() or (0, 0)
    return ratings.c.rating < (band + 1) * WIDTH, skipped - int(above)


def bands_need_tidying(conn: Connection, wall: float) -> bool:
    return bool(conn.scalar(_UNTIDY, {"wall": wall}))


def tidy_bands(tx: Transaction) -> None:
    """It changes no rank, and keeps counting them cheap."""
    lapsed = ratings.c.user_id.in_(_TO_CLEAR.with_for_update(skip_locked=True))
    tx.conn.execute(update(ratings).where(lapsed).values(ranked_until=0), {"wall": tx.now.wall})
    merging = delete(rating_bands).where(rating_bands.c.band.in_(_UNMERGED.correlate(None)))
    sums = Counter[int]()
    for band, players in tx.conn.execute(merging.returning(*rating_bands.c["band", "players"])):
        sums[band] += players
    if rows := [{"band": band, "players": players} for band, players in sums.items() if players]:
        tx.conn.execute(insert(rating_bands), rows)
