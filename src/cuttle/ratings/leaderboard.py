"""Who is ranked where, and who is on the way to a rank."""

from dataclasses import dataclass

from sqlalchemy import (
    ColumnElement,
    Connection,
    bindparam,
    func,
    select,
    tuple_,
)

from cuttle.accounts.tables import users
from cuttle.accounts.users import User, name_starts_with
from cuttle.db.schema import AnyRow, among
from cuttle.presence.listing import names_online
from cuttle.ratings.bands import players_above, skip_to
from cuttle.ratings.glicko import Rating, games_needed
from cuttle.ratings.ledger import games_in, rating_now
from cuttle.ratings.tables import past_standings, ratings

PAGE_SIZE = 50
RISING_SHOWN = 20
ACTIVE_SECONDS = 30 * 86400

_NAMED = (
    select(
        ratings,
        *users.c["username", "avatar"],
        func.coalesce(past_standings.c.rating, Rating().rating).label("rating_week_ago"),
        past_standings.c.rank.label("rank_week_ago"),
    )
    .join_from(ratings, users)
    .outerjoin(past_standings, past_standings.c.user_id == ratings.c.user_id)
)
_COPIED = (
    *("username", "avatar", "wins", "losses", "draws", "unlisted", "peak", "streak"),
    *("best_streak", "rating_week_ago", "rank_week_ago"),
)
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
    avatar: str | None = None
    rating_week_ago: float = Rating().rating
    rank_week_ago: int | None = None


@dataclass(frozen=True, slots=True)
class NextPlace:
    """The player one place higher."""

    username: str
    gap: int
    """Between the two ratings as they are shown."""


@dataclass(frozen=True, slots=True)
class Leaderboard:
    players: list[Standing]
    page: int
    has_more: bool
    rising: list[Standing]
    """Active players who are not yet ranked, on the last page only."""
    me: Standing | None
    next_place: NextPlace | None
    """The viewer's, among the players of this view."""
    online: list[str]
    """Those on this page who are online, and let it be known."""


def _standing(row: AnyRow, rank: int | None, wall: float) -> Standing:
    rating, games = rating_now(row, wall), games_in(row)
    return Standing(
        rank=rank,
        rating=rating.rating,
        rd=rating.rd,
        provisional=rating.provisional,
        rated_games=games,
        games_needed=games_needed(rating, games),
        **{name: getattr(row, name) for name in _COPIED},
    )


def _is_ranked(wall: float | ColumnElement[float]) -> ColumnElement[bool]:
    return ratings.c.ranked_until > wall


_RANKS = select(ratings.c.user_id, players_above(ratings.c.rating, ratings.c.user_id) + 1).where(
    among(ratings.c.user_id), _is_ranked(bindparam("wall"))
)


def _ranks(conn: Connection, user_ids: list[int], wall: float) -> dict[int, int]:
    """Of those who have one."""
    return dict(conn.execute(_RANKS, {"ids": user_ids, "wall": wall}).all())


def _standing_at(conn: Connection, user: User, rank: int | None, wall: float) -> Standing:
    row = conn.execute(_NAMED.where(ratings.c.user_id == user.id)).first()
    if row is None:
        return Standing(user.username, avatar=user.avatar, games_needed=games_needed(Rating(), 0))
    return _standing(row, rank, wall)


def standing_of(conn: Connection, user: User, wall: float) -> Standing:
    return _standing_at(conn, user, _ranks(conn, [user.id], wall).get(user.id), wall)


def _in_view(only: list[int] | None) -> list[ColumnElement[bool]]:
    return [] if only is None else [ratings.c.user_id.in_(only)]


def next_place(
    conn: Connection, user_id: int, wall: float, only: list[int] | None = None
) -> NextPlace | None:
    """None for the leader, and for someone with no rank."""
    own = conn.scalar(select(ratings.c.rating).filter_by(user_id=user_id).where(_is_ranked(wall)))
    if own is None:
        return None
    above = conn.execute(
        select(users.c.username, ratings.c.rating)
        .join_from(ratings, users)
        .where(tuple_(ratings.c.rating, ratings.c.user_id) > (own, user_id))
        .where(_is_ranked(wall), *_in_view(only))
        .order_by(ratings.c.rating, ratings.c.user_id)
        .limit(1)
    ).first()
    return NextPlace(above.username, round(above.rating) - round(own)) if above else None


def _rising_rows(
    conn: Connection, search: str, wall: float, only: list[int] | None = None
) -> list[AnyRow]:
    query = _NAMED.where(
        ~_is_ranked(wall),
        ~ratings.c.unlisted,
        ratings.c.wins + ratings.c.losses + ratings.c.draws > 0,
        *_in_view(only),
    )
    if search:
        query = query.where(name_starts_with(search))
    elif only is None:
        # Anyone whose rank has lapsed has a `ranked_until` of 0 within seconds.
        query = query.where(ratings.c.ranked_until == 0, ratings.c.rated_at > wall - ACTIVE_SECONDS)
    return list(conn.execute(query.order_by(ratings.c.rated_at.desc()).limit(RISING_SHOWN)))


def _nearest_first(rows: list[AnyRow], wall: float) -> list[Standing]:
    rising = [_standing(row, None, wall) for row in rows]
    return sorted(rising, key=lambda each: (each.games_needed, -each.rating))


def leaders(conn: Connection, count: int, wall: float) -> list[Standing]:
    """The first few places or, while there are none, those who are nearest to a rank."""
    rows = conn.execute(_NAMED.where(_is_ranked(wall)).order_by(*_BEST_FIRST).limit(count))
    ranked = [_standing(row, rank, wall) for rank, row in enumerate(rows, 1)]
    return ranked or _nearest_first(_rising_rows(conn, "", wall), wall)[:count]


def leaderboard_page(
    conn: Connection,
    page: int,
    search: str,
    viewer: User | None,
    wall: float,
    only: list[int] | None = None,
) -> Leaderboard:
    """`only` narrows it to some players, who keep their ranks."""
    search = search.strip()
    skipped = (page - 1) * PAGE_SIZE
    # Skipping happens in the index alone, and only the page's own rows are read.
    ids = select(ratings.c.user_id).where(_is_ranked(wall), *_in_view(only))
    if search:
        ids = ids.join(users).where(name_starts_with(search))
    unbroken, offset = not search and only is None, skipped
    if unbroken and skipped:
        from_band, offset = skip_to(conn, skipped, wall)
        ids = ids.where(from_band)
    on_page = ids.order_by(*_BEST_FIRST).offset(offset).limit(PAGE_SIZE + 1).correlate(None)
    rows = conn.execute(_NAMED.where(ratings.c.user_id.in_(on_page)).order_by(*_BEST_FIRST)).all()
    has_more, rows = len(rows) > PAGE_SIZE, rows[:PAGE_SIZE]
    listed = [row.user_id for row in rows]
    ranks = {user_id: rank for rank, user_id in enumerate(listed, skipped + 1)} if unbroken else {}
    member = viewer if viewer and viewer.kind == "member" else None
    if uncounted := {*listed, *([member.id] if member else [])} - ranks.keys():
        ranks |= _ranks(conn, list(uncounted), wall)
    rising = [] if has_more else _rising_rows(conn, search, wall, only)
    return Leaderboard(
        players=[_standing(row, ranks.get(row.user_id), wall) for row in rows],
        page=page,
        has_more=has_more,
        rising=_nearest_first(rising, wall),
        me=_standing_at(conn, member, ranks.get(member.id), wall) if member else None,
        next_place=next_place(conn, member.id, wall, only) if member else None,
        online=names_online(conn, [*listed, *(row.user_id for row in rising)]),
    )
