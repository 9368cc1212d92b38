"""Weekly events: each keeps one night open, and makes the next when that one is under way."""

from dataclasses import asdict, dataclass, replace
from datetime import date

from sqlalchemy import Connection, exists, insert, select, update

from cuttle.db.schema import AnyRow
from cuttle.db.transaction import Transaction
from cuttle.errors import NotFound
from cuttle.games.ids import new_id
from cuttle.tournaments.schedule import WeeklyTime
from cuttle.tournaments.setup import Setup
from cuttle.tournaments.tables import tournaments, weekly_events

_ALL = select(
    weekly_events,
    exists()
    .where(tournaments.c.weekly_id == weekly_events.c.id, tournaments.c.status == "open")
    .label("night_open"),
)


@dataclass(frozen=True, slots=True)
class Weekly:
    id: str
    director_id: int
    setup: Setup
    time: WeeklyTime
    last_night: date
    stopped: bool
    best_nights: int | None
    table_from: float
    night_open: bool

    def needs_a_night(self, wall: float) -> bool:
        awaited = self.night_open and self.time.start_on(self.last_night) > wall
        return not (self.stopped or awaited)


def _weekly_from(row: AnyRow) -> Weekly:
    return Weekly(
        id=row.id,
        director_id=row.director_id,
        setup=Setup(**row.setup),
        time=WeeklyTime(row.weekday, row.local_time, row.time_zone),
        last_night=date.fromisoformat(row.last_night),
        stopped=row.stopped,
        best_nights=row.best_nights,
        table_from=row.table_from,
        night_open=row.night_open,
    )


def repeating(conn: Connection) -> list[Weekly]:
    query = _ALL.where(~weekly_events.c.stopped).order_by(*weekly_events.c["weekday", "local_time"])
    return [_weekly_from(row) for row in conn.execute(query)]


def load_weekly(conn: Connection, weekly_id: str) -> Weekly:
    row = conn.execute(_ALL.where(weekly_events.c.id == weekly_id)).first()
    if row is None:
        raise NotFound("weekly")
    return _weekly_from(row)


def change_weekly(tx: Transaction, weekly_id: str, /, **columns: object) -> None:
    if not tx.conn.execute(update(weekly_events).filter_by(id=weekly_id).values(columns)).rowcount:
        raise NotFound("weekly")


def repeat_weekly(
    tx: Transaction, weekly_id: str | None, setup: Setup, time_zone: str, director_id: int
) -> str:
    """Make the nights after this one like it, in a new weekly event or the one given."""
    starts_at = setup.starts_at or tx.now.wall
    time = WeeklyTime.of(starts_at, time_zone)
    night = time.date_of(starts_at).isoformat()
    columns = {"setup": setup, **asdict(time), "last_night": night, "stopped": False}
    if weekly_id is not None:
        change_weekly(tx, weekly_id, **columns)
        return weekly_id
    weekly_id = new_id()
    own = {"id": weekly_id, "director_id": director_id, "table_from": 0}
    tx.conn.execute(insert(weekly_events), columns | own)
    return weekly_id


def claim_next_night(tx: Transaction, weekly: Weekly) -> Setup | None:
    """The next night's setup, unless another process or an organiser has got there first."""
    night = weekly.time.night_after(weekly.last_night, tx.now.wall)
    unchanged = {"id": weekly.id, "last_night": weekly.last_night.isoformat(), "stopped": False}
    claim = update(weekly_events).filter_by(**unchanged).values(last_night=night.isoformat())
    if not tx.conn.execute(claim).rowcount:
        return None
    return replace(weekly.setup, starts_at=weekly.time.start_on(night))
