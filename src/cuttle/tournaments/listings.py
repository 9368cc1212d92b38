"""Lists across tournaments: the calendar, a weekly event's table, and one player's own."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, Exists, Select, bindparam, exists, func, select

from cuttle.accounts.letters import folded
from cuttle.accounts.tables import users
from cuttle.db.transaction import Moment
from cuttle.tournaments.answers import TournamentEntry, TournamentSummary
from cuttle.tournaments.model import EntrantKind, Tournament
from cuttle.tournaments.nights import table_of
from cuttle.tournaments.outlook import entry_of
from cuttle.tournaments.progress import take_reports
from cuttle.tournaments.setup import Format
from cuttle.tournaments.store import (
    TOURNAMENTS,
    UNFINISHED,
    load_part,
    tournament_from,
    tournament_id_of,
)
from cuttle.tournaments.tables import entrants, tournaments
from cuttle.tournaments.views import fields_of, summary_of
from cuttle.tournaments.weekly import Weekly, load_weekly, repeating

SHOWN = 20
MOST_EVENTS = 100
MOST_NIGHTS = 104
MOST_LINES = 500

_field = entrants.alias()
_COUNT = (
    select(func.count())
    .where(_field.c.tournament_id == tournaments.c.id)
    .where(_field.c.seed.is_not(None) | (_field.c.status == "active"))
    .scalar_subquery()
    .label("entrant_count")
)
_COUNTED = TOURNAMENTS.add_columns(_COUNT)
_NAME = func.coalesce(entrants.c.typed_name, users.c.username)
_STARTS_AT = tournaments.c.setup["starts_at"].as_float()
_UPCOMING = _COUNTED.where(UNFINISHED, tournaments.c.listed).order_by(_STARTS_AT)
_OVER = _COUNTED.where(tournaments.c.status == "over").order_by(tournaments.c.finished_at.desc())
# Invitations last, so that no number of them hides a match.
_OWN_UNFINISHED = (
    TOURNAMENTS.add_columns(entrants.c.id.label("entrant_id"))
    .join(entrants)
    .where(entrants.c.user_id == bindparam("user_id"), UNFINISHED)
    .where(entrants.c.status.not_in(("withdrawn", "removed")))
    .order_by(entrants.c.status == "invited", tournaments.c.status.desc(), _STARTS_AT)
    .limit(SHOWN)
)


@dataclass(frozen=True, slots=True)
class TournamentPlace:
    tournament_id: str
    name: str
    format: Format
    place: int
    entrant_count: int
    finished_at: float


@dataclass(frozen=True, slots=True)
class TopPlaces:
    places: list[TournamentPlace]
    """The latest 20 finishes in the first three."""
    counts: tuple[int, int, int]
    """First, second and third places in all."""


@dataclass(frozen=True, slots=True)
class WeeklyEvent:
    weekly_id: str
    name: str
    format: Format
    weekday: int
    """Monday is 0."""
    local_time: str
    time_zone: str
    stopped: bool
    next_at: float | None
    best_nights: int | None
    table_from: float


@dataclass(frozen=True, slots=True)
class WeeklyLine:
    rank: int
    username: str
    kind: EntrantKind
    avatar: str | None
    bot: bool
    points: int
    awards: list[int | None]
    """For each of `nights`; null for one that they missed."""
    counted: list[bool]


@dataclass(frozen=True, slots=True)
class WeeklyPage(WeeklyEvent):
    upcoming: list[TournamentSummary]
    nights: list[TournamentSummary]
    """The finished nights that the table counts, oldest first."""
    table: list[WeeklyLine]


@dataclass(frozen=True, slots=True)
class TournamentCalendar:
    events: list[TournamentSummary]
    """Listed ones that are running or to come, soonest first."""
    weekly: list[WeeklyEvent]
    recent: list[TournamentSummary]
    own: list[TournamentSummary]
    """The latest that the viewer directs or entered, listed or not."""


@dataclass(frozen=True, slots=True)
class NextTournament:
    event: TournamentSummary | None


def summaries(conn: Connection, query: Select[Any], now: Moment) -> list[TournamentSummary]:
    rows = conn.execute(query).all()
    winners, bots = defaultdict(list), defaultdict(set)
    if over := [row.id for row in rows if row.status == "over"]:
        firsts = select(entrants.c.tournament_id, _NAME, users.c.bot).outerjoin_from(
            entrants, users
        )
        for tournament_id, name, bot in conn.execute(
            firsts.where(
                entrants.c.tournament_id.in_(over), entrants.c.place == 1, entrants.c.award > 0
            )
        ):
            winners[tournament_id].append(name)
            if bot:
                bots[tournament_id].add(name)
    return [
        summary_of(tournament_from(r), r.entrant_count, winners[r.id], bots[r.id], now)
        for r in rows
    ]


def summary_named(conn: Connection, typed: str, now: Moment) -> TournamentSummary:
    """By its id or its join code."""
    named = _COUNTED.where(tournaments.c.id == tournament_id_of(conn, typed))
    return summaries(conn, named, now)[0]


def has_entered(user_id: ColumnElement[int]) -> Exists:
    return exists().where(entrants.c.user_id == user_id)


def _event(weekly: Weekly, upcoming: Sequence[TournamentSummary]) -> WeeklyEvent:
    nights = (each for each in upcoming if each.weekly_id == weekly.id and each.status == "open")
    return WeeklyEvent(
        weekly_id=weekly.id,
        name=weekly.setup.name,
        format=weekly.setup.format,
        **fields_of(weekly.time),
        stopped=weekly.stopped,
        next_at=next((each.starts_at for each in nights), None),
        best_nights=weekly.best_nights,
        table_from=weekly.table_from,
    )


def _directed_or_entered(user_id: int) -> Select[Any]:
    own = select(entrants.c.tournament_id).filter_by(user_id=user_id)
    directed = select(tournaments.c.id).filter_by(director_id=user_id).correlate(None)
    return _COUNTED.where(tournaments.c.id.in_(own.union(directed))).order_by(
        UNFINISHED.desc(), tournaments.c.created_at.desc()
    )


def calendar_of(conn: Connection, user_id: int | None, now: Moment) -> TournamentCalendar:
    events = summaries(conn, _UPCOMING.limit(MOST_EVENTS), now)
    return TournamentCalendar(
        events=events,
        weekly=[_event(each, events) for each in repeating(conn)],
        recent=summaries(conn, _OVER.where(tournaments.c.listed).limit(SHOWN), now),
        own=summaries(conn, _directed_or_entered(user_id).limit(SHOWN), now) if user_id else [],
    )


def next_tournament(conn: Connection, now: Moment) -> NextTournament:
    """One that is being played live, or else the next to start. A league would stay for weeks."""
    events = summaries(conn, _UPCOMING.limit(SHOWN), now)
    current = (e for e in events if e.status == "open" or not (e.league or e.days))
    return NextTournament(next(current, None))


def listed_since(conn: Connection, wall: float) -> list[tuple[Tournament, int]]:
    """For a calendar program, with the cancelled ones and how many entered each."""
    recent = UNFINISHED | (tournaments.c.finished_at > wall)
    query = _COUNTED.where(tournaments.c.listed, recent).order_by(_STARTS_AT.desc())
    rows = conn.execute(query.limit(MOST_EVENTS))
    return [(tournament_from(row), row.entrant_count) for row in rows]


def weekly_page(conn: Connection, weekly_id: str, now: Moment) -> WeeklyPage:
    weekly, own = load_weekly(conn, weekly_id), tournaments.c.weekly_id == weekly_id
    counted = _OVER.where(own, tournaments.c.started_at >= weekly.table_from)
    nights = summaries(conn, counted.limit(MOST_NIGHTS), now)[::-1]
    awards: dict[str, dict[object, int]] = {night.tournament_id: {} for night in nights}
    people: dict[object, tuple[str, Any, str | None, bool]] = {}
    earned = (
        select(*entrants.c["tournament_id", "user_id", "award"], *users.c["kind", "avatar", "bot"])
        .add_columns(_NAME.label("name"))
        .outerjoin_from(entrants, users)
        .where(entrants.c.tournament_id.in_(awards), entrants.c.award > 0)
        .order_by(_NAME)
    )
    for row in conn.execute(earned):
        who = row.user_id or folded(row.name)  # a typed name is the same person every night
        awards[row.tournament_id][who] = row.award
        people[who] = (row.name, row.kind or "name", row.avatar, bool(row.bot))
    upcoming = summaries(conn, _COUNTED.where(own, UNFINISHED).order_by(_STARTS_AT), now)
    table = [
        WeeklyLine(line.rank, *people[line.who], line.points, line.awards, line.counted)
        for line in table_of(list(awards.values()), weekly.best_nights)[:MOST_LINES]
    ]
    event = fields_of(_event(weekly, upcoming))
    return WeeklyPage(**event, upcoming=upcoming, nights=nights, table=table)


def top_places(conn: Connection, user_id: int) -> TopPlaces:
    """A place counts for someone who played or won a match, and finished ahead of another."""
    top = (
        _OVER.add_columns(entrants.c.place)
        .join(entrants, entrants.c.tournament_id == tournaments.c.id)
        .where(entrants.c.user_id == user_id, entrants.c.place <= 3, entrants.c.award > 0)
    )
    places = [
        TournamentPlace(
            r.id, r.setup["name"], r.setup["format"], r.place, r.entrant_count, r.finished_at
        )
        for r in conn.execute(top)
        if r.place < r.entrant_count
    ]
    first, second, third = (sum(each.place == place for each in places) for place in (1, 2, 3))
    return TopPlaces(places[:SHOWN], (first, second, third))


def entries_of(conn: Connection, user_id: int, now: Moment) -> list[TournamentEntry]:
    """The open and running tournaments that a player is in, or invited to."""
    found = []
    for row in conn.execute(_OWN_UNFINISHED, {"user_id": user_id}).all():
        state = load_part(conn, tournament_from(row), [row.entrant_id], now.wall)
        take_reports(state)
        found.append(entry_of(state, state.entrants[row.entrant_id], now))
    return found
