"""A season's table, its week in progress, and the winners of past ones."""

from dataclasses import dataclass
from itertools import pairwise
from zoneinfo import ZoneInfo

from sqlalchemy import Connection, func, select, tuple_

from cuttle.accounts.tables import users
from cuttle.db.schema import AnyRow, among
from cuttle.seasons.calendar import Season, Week
from cuttle.seasons.matches import matches_of
from cuttle.seasons.scoring import HOLDER_AWARD, TOP_AWARDS
from cuttle.seasons.tables import season_scores, unscored_games, week_scores
from cuttle.seasons.tally import is_recounting

PAGE_SIZE = 100
LEADERS_SHOWN = 10
MATCHES_SHOWN = 50

_ORDER = season_scores.c["points", "held", "user_id"]
_PLAYERS = select(*users.c["id", "username", "avatar"]).where(among(users.c.id))
_NAMED = select(season_scores, users.c.username, users.c.avatar).join_from(season_scores, users)


@dataclass(frozen=True, slots=True)
class SeasonScore:
    username: str
    avatar: str | None
    points: int
    wins: int
    """Matches held."""


@dataclass(frozen=True, slots=True)
class SeasonStanding(SeasonScore):
    rank: int
    weeks: list[int]
    """The points of each of the season's weeks."""


@dataclass(frozen=True, slots=True)
class WeekMatch:
    opponent: str
    avatar: str | None
    wins: int
    losses: int


@dataclass(frozen=True, slots=True)
class WeekInProgress:
    number: int
    """Counted from the season's first."""
    ends_at: float
    leaders: list[SeasonScore]
    matches: list[WeekMatch]
    """The viewer's, those still open first."""


@dataclass(frozen=True, slots=True)
class SeasonTable:
    season: str
    standings: list[SeasonStanding]
    page: int
    has_more: bool
    me: SeasonStanding | None
    starts_at: float
    ends_at: float
    weeks: int
    time_zone: str
    week: WeekInProgress | None
    """Null but in the current season."""
    counting: bool
    """Old games are still being counted, after an upgrade or a change of time zone."""


@dataclass(frozen=True, slots=True)
class PastSeason:
    season: str
    winners: list[SeasonScore]


@dataclass(frozen=True, slots=True)
class WeekScore:
    week: str
    wins: int
    points: int


def _score(row: AnyRow) -> SeasonScore:
    return SeasonScore(row.username, row.avatar, row.points, row.held)


def _rank_of(conn: Connection, row: AnyRow) -> int:
    ahead = tuple_(season_scores.c.points, season_scores.c.held) > (row.points, row.held)
    count = select(func.count()).where(season_scores.c.season == row.season, ahead)
    return 1 + conn.execute(count).scalar_one()


def _ranks_on_page(conn: Connection, rows: list[AnyRow], skipped: int) -> list[int]:
    ranks = [_rank_of(conn, row) for row in rows[:1]]
    for place, (above, row) in enumerate(pairwise(rows), skipped + 2):
        ranks.append(ranks[-1] if (above.points, above.held) == (row.points, row.held) else place)
    return ranks


def _standings(
    conn: Connection, season: Season, rows: list[AnyRow], ranks: list[int]
) -> list[SeasonStanding]:
    names = [week.name for week in season.weeks]
    query = select(*week_scores.c["user_id", "week", "points"]).where(
        among(week_scores.c.user_id), week_scores.c.week.in_(names)
    )
    ids = {"ids": [row.user_id for row in rows]}
    points = {(user_id, week): earned for user_id, week, earned in conn.execute(query, ids)}
    players = {player.id: player for player in conn.execute(_PLAYERS, ids)}
    return [
        SeasonStanding(
            players[row.user_id].username,
            players[row.user_id].avatar,
            points=row.points,
            wins=row.held,
            rank=rank,
            weeks=[points.get((row.user_id, name), 0) for name in names],
        )
        for row, rank in zip(rows, ranks, strict=True)
    ]


def _week_leaders(conn: Connection, week: Week, least_points: int) -> list[SeasonScore]:
    rows = conn.execute(
        select(week_scores, users.c.username, users.c.avatar)
        .join_from(week_scores, users)
        .where(week_scores.c.week == week.name, week_scores.c.points >= least_points)
        .where(users.c.kind != "deleted")
        .order_by(week_scores.c.points.desc(), users.c.name_key)
        .limit(LEADERS_SHOWN)
    )
    return [_score(row) for row in rows]


def _own_matches(conn: Connection, user_id: int, week: Week, zone: ZoneInfo) -> list[WeekMatch]:
    matches = matches_of(conn, [user_id], week, zone).get(user_id, {})
    named = _PLAYERS.where(users.c.kind != "deleted")
    rows = conn.execute(named.order_by(users.c.name_key), {"ids": list(matches)})
    shown = sorted(rows, key=lambda row: matches[row.id].settled)[:MATCHES_SHOWN]
    return [WeekMatch(row.username, row.avatar, *matches[row.id]) for row in shown]


def _in_progress(
    conn: Connection, week: Week, viewer_id: int | None, zone: ZoneInfo
) -> WeekInProgress:
    return WeekInProgress(
        number=week.number - week.season.first_week.number + 1,
        ends_at=week.ends_at(zone),
        leaders=_week_leaders(conn, week, HOLDER_AWARD + 1),
        matches=_own_matches(conn, viewer_id, week, zone) if viewer_id else [],
    )


def season_table(
    conn: Connection,
    season: Season | None,
    page: int,
    viewer_id: int | None,
    zone: ZoneInfo,
    wall: float,
) -> SeasonTable:
    """The current season's, if none is named."""
    week = Week.at(wall, zone)
    season = season or week.season
    skipped = (page - 1) * PAGE_SIZE
    best_first = [column.desc() for column in _ORDER]
    scores = select(season_scores).filter_by(season=season.name)
    found = conn.execute(scores.order_by(*best_first).offset(skipped).limit(PAGE_SIZE + 1)).all()
    rows: list[AnyRow] = list(found[:PAGE_SIZE])
    own = list(conn.execute(scores.filter_by(user_id=viewer_id))) if viewer_id else []
    ranks = _ranks_on_page(conn, rows, skipped) + [_rank_of(conn, row) for row in own]
    standings = _standings(conn, season, [*rows, *own], ranks)
    return SeasonTable(
        season=season.name,
        standings=standings[: len(rows)],
        page=page,
        has_more=len(found) > PAGE_SIZE,
        me=standings[-1] if own else None,
        starts_at=season.first_week.starts_at(zone),
        ends_at=season.following.first_week.starts_at(zone),
        weeks=len(season.weeks),
        time_zone=zone.key,
        week=_in_progress(conn, week, viewer_id, zone) if season == week.season else None,
        counting=is_recounting(conn, zone),
    )


def past_seasons(conn: Connection, zone: ZoneInfo, wall: float) -> list[PastSeason]:
    """Those in which anybody played, newest first."""
    past, before = [], Week.at(wall, zone).season.name
    # Read backwards, the index gives each earlier season's best row first.
    backwards = [column.desc() for column in (season_scores.c.season, *_ORDER)]
    best = select(season_scores).order_by(*backwards).limit(1)
    while top := conn.execute(best.where(season_scores.c.season < before)).first():
        level = _NAMED.where(
            *(season_scores.c[name] == getattr(top, name) for name in ("season", "points", "held"))
        )
        winners = conn.execute(level.order_by(users.c.name_key).limit(LEADERS_SHOWN))
        past.append(PastSeason(top.season, [_score(row) for row in winners]))
        before = top.season
    return past


def week_winners(conn: Connection, week: Week, zone: ZoneInfo) -> list[SeasonScore] | None:
    """Those who held the most matches, or None while the week's games are still being scored."""
    waiting = select(unscored_games.c.id).where(unscored_games.c.finished_at < week.ends_at(zone))
    if is_recounting(conn, zone) or conn.scalar(waiting.limit(1)) is not None:
        return None
    return _week_leaders(conn, week, TOP_AWARDS[0])


def weeks_of(conn: Connection, user_id: int) -> list[WeekScore]:
    query = select(*week_scores.c["week", "held", "points"]).filter_by(user_id=user_id)
    return [WeekScore(*row) for row in conn.execute(query.order_by(week_scores.c.week))]
