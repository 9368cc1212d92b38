"""Who is ranked where, and who is on the way to a rank."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, func, select, tuple_

from cuttle.accounts.tables import users
from cuttle.accounts.users import name_starts_with
from cuttle.db.schema import AnyRow
from cuttle.ratings.glicko import Rating, games_needed
from cuttle.ratings.ledger import games_in, rating_now
from cuttle.ratings.tables import ratings

PAGE_SIZE = 50
RISING_SHOWN = 20
ACTIVE_SECONDS = 30 * 86400

_NAMED = select(ratings, users.c.username).join_from(ratings, users)
_BEST_FIRST = (ratings.c.rating.desc(), ratings.c.user_id.desc())
_PLACE = tuple_(ratings.c.rating, ratings.c.user_id)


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


def _is_ranked(wall: float) -> ColumnElement[bool]:
    return ratings.c.ranked_until > wall


def _ranks(conn: Connection, rows: Sequence[AnyRow], wall: float) -> list[int]:
    """The ranks of ranked rows, given best first, for one pass over the index in all."""
    ranks: list[int] = []
    between = select(func.count()).where(_is_ranked(wall))
    below_previous = between
    for row in rows:
        place = tuple_(row.rating, row.user_id)
        passed = conn.execute(below_previous.where(place < _PLACE)).scalar_one()
        ranks.append((ranks[-1] if ranks else 0) + passed + 1)
        below_previous = between.where(place > _PLACE)
    return ranks


def standing_of(conn: Connection, user_id: int, username: str, wall: float) -> Standing:
    row = conn.execute(_NAMED.where(ratings.c.user_id == user_id)).first()
    if row is None:
        return Standing(username, games_needed=games_needed(Rating(), 0))
    return _standing(row, _ranks(conn, [row], wall)[0] if row.ranked_until > wall else None, wall)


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


def leaderboard(
    conn: Connection, page: int, search: str, me: Standing | None, wall: float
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
    ranks = _ranks(conn, rows, wall) if search else range(skipped + 1, skipped + 1 + len(rows))
    return Leaderboard(
        players=[_standing(row, rank, wall) for row, rank in zip(rows, ranks, strict=True)],
        page=page,
        has_more=has_more,
        rising=[] if has_more else _rising(conn, search, wall),
        me=me,
    )
