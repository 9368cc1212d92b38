"""Who is ranked where, and who is on the way to a rank."""

from dataclasses import dataclass
from sys import float_info

from sqlalchemy import (
    ColumnElement,
    Connection,
    Double,
    FromClause,
    Select,
    bindparam,
    func,
    select,
)

from cuttle.accounts.tables import users
from cuttle.accounts.users import User, name_starts_with
from cuttle.db.schema import AnyRow, among
from cuttle.ratings.glicko import Rating, games_needed
from cuttle.ratings.ledger import games_in, rating_now
from cuttle.ratings.tables import ratings

PAGE_SIZE = 50
RISING_SHOWN = 20
ACTIVE_SECONDS = 30 * 86400

_NAMED = select(ratings, users.c.username).join_from(ratings, users)
_BEST_FIRST = (ratings.c.rating.desc(), ratings.c.user_id.desc())


@dataclass(frozen=True, slots=True)
class Standing:
    username: str
    rank: int | None = None
    rating: float = Rating().rating
    rd: float = Rating().rd
    provisional: bool = True
    rated_games: int = 0
    wins: int = 0
    losses: int = 0
    draws: int = 0
    games_needed: int = 0
    """Roughly how many more rated games earn a rank."""
    unlisted: bool = False
    """Taken off the leaderboard by a moderator."""
    peak: float | None = None
    streak: int = 0
    """Rated wins in a row up to now, or minus the losses in a row."""
    best_streak: int = 0


@dataclass(frozen=True, slots=True)
class Leaderboard:
    players: list[Standing]
    page: int
    has_more: bool
    rising: list[Standing]
    """Active players who are not yet ranked, on the last page only."""
    me: Standing | None


def _standing(row: AnyRow, rank: int | None, wall: float) -> Standing:
    rating, games = rating_now(row, wall), games_in(row)
    copied = ("username", "wins", "losses", "draws", "unlisted", "peak", "streak", "best_streak")
    return Standing(
        rank=rank,
        rating=rating.rating,
        rd=rating.rd,
        provisional=rating.provisional,
        rated_games=games,
        games_needed=games_needed(rating, games),
        **{name: getattr(row, name) for name in copied},
    )


def _is_ranked(
    wall: float | ColumnElement[float], table: FromClause = ratings
) -> ColumnElement[bool]:
    return table.c.ranked_until > wall


def _counting_ranks() -> Select[int, int, int]:
    """For each of the ranked `ids`, best first: how many are rated above them but not above the
    one before, and how many come first in a tie. That is one pass over the index in all."""
    wall, others = bindparam("wall", type_=Double[float]()), ratings.alias()
    ceiling = func.lag(ratings.c.rating, 1, float_info.max).over(order_by=_BEST_FIRST)
    asked = (
        select(ratings.c.user_id, ratings.c.rating, ceiling.label("ceiling"))
        .where(among(ratings.c.user_id), _is_ranked(wall))
        .subquery()
    )
    count = select(func.count()).where(_is_ranked(wall, others))
    passed = count.where(others.c.rating > asked.c.rating, others.c.rating <= asked.c.ceiling)
    tied = count.where(others.c.rating == asked.c.rating, others.c.user_id > asked.c.user_id)
    counts = select(asked.c.user_id, passed.scalar_subquery(), tied.scalar_subquery())
    return counts.order_by(asked.c.rating.desc(), asked.c.user_id.desc())


_COUNT_RANKS = _counting_ranks()


def _ranks(conn: Connection, user_ids: list[int], wall: float) -> dict[int, int]:
    """Of those who have one."""
    ranks, above = {}, 0
    for user_id, passed, tied in conn.execute(_COUNT_RANKS, {"ids": user_ids, "wall": wall}):
        above += passed
        ranks[user_id] = above + tied + 1
    return ranks


def _standing_at(conn: Connection, user: User, rank: int | None, wall: float) -> Standing:
    row = conn.execute(_NAMED.where(ratings.c.user_id == user.id)).first()
    if row is None:
        return Standing(user.username, games_needed=games_needed(Rating(), 0))
    return _standing(row, rank, wall)


def standing_of(conn: Connection, user: User, wall: float) -> Standing:
    return _standing_at(conn, user, _ranks(conn, [user.id], wall).get(user.id), wall)


def _rising(conn: Connection, search: str, wall: float) -> list[Standing]:
    query = _NAMED.where(
        ~_is_ranked(wall),
        ~ratings.c.unlisted,
        ratings.c.wins + ratings.c.losses + ratings.c.draws > 0,
        name_starts_with(search) if search else ratings.c.rated_at > wall - ACTIVE_SECONDS,
    )
    rows = conn.execute(query.order_by(ratings.c.rated_at.desc()).limit(RISING_SHOWN))
    rising = [_standing(row, None, wall) for row in rows]
    return sorted(rising, key=lambda each: (each.games_needed, -each.rating))


def leaderboard_page(
    conn: Connection, page: int, search: str, viewer: User | None, wall: float
) -> Leaderboard:
    search = search.strip()
    skipped = (page - 1) * PAGE_SIZE
    # Skipping happens in the index alone, and only the page's own rows are read.
    ids = select(ratings.c.user_id).where(_is_ranked(wall))
    if search:
        ids = ids.join(users).where(name_starts_with(search))
    on_page = ids.order_by(*_BEST_FIRST).offset(skipped).limit(PAGE_SIZE + 1).correlate(None)
    rows = conn.execute(_NAMED.where(ratings.c.user_id.in_(on_page)).order_by(*_BEST_FIRST)).all()
    has_more, rows = len(rows) > PAGE_SIZE, rows[:PAGE_SIZE]
    listed = [row.user_id for row in rows]
    ranks = {} if search else {user_id: rank for rank, user_id in enumerate(listed, skipped + 1)}
    member = viewer if viewer and viewer.kind == "member" else None
    if uncounted := {*listed, *([member.id] if member else [])} - ranks.keys():
        ranks |= _ranks(conn, list(uncounted), wall)
    return Leaderboard(
        players=[_standing(row, ranks.get(row.user_id), wall) for row in rows],
        page=page,
        has_more=has_more,
        rising=[] if has_more else _rising(conn, search, wall),
        me=_standing_at(conn, member, ranks.get(member.id), wall) if member else None,
    )
