"""A player's puzzle rating and streak of days, and the attempts that they come from."""

from dataclasses import asdict, dataclass
from datetime import date, datetime
from typing import Literal

from sqlalchemy import ColumnElement, Connection, Exists, delete, exists, func, select

from cuttle.accounts.users import lock_actor
from cuttle.club.details import club_zone
from cuttle.db.schema import insert_new, upsert
from cuttle.db.transaction import Transaction
from cuttle.puzzles.collection import Puzzle
from cuttle.puzzles.tables import next_puzzles, puzzle_attempts, puzzle_days, puzzle_ratings
from cuttle.ratings.glicko import Rating, after_idling, rate

Result = Literal["solved", "failed", "hinted", "skipped"]

# Low, so that a newcomer meets the easiest puzzles first. A few answers move it a long way.
FIRST_RATING = Rating(900)
# A puzzle's own rating is an estimate, and counts as about this uncertain.
PUZZLE_RD = 150
_SCORES: dict[Result, int] = {"solved": 1, "failed": 0}


@dataclass(frozen=True, slots=True)
class PuzzleAttempt:
    puzzle_id: str
    result: Result
    rating_change: int | None
    created_at: float


@dataclass(frozen=True, slots=True)
class PuzzleProgress:
    rating: int
    provisional: bool
    solved: int
    """At the first attempt."""
    streak: int
    """Days in a row with a puzzle solved, up to today or yesterday."""
    solved_today: bool


@dataclass(frozen=True, slots=True)
class PuzzleRecord:
    progress: PuzzleProgress
    attempts: list[PuzzleAttempt]
    days: list[date]
    waiting: dict[str, str]
    """By theme, the puzzle last given."""


_ATTEMPTS = select(*puzzle_attempts.c["puzzle_id", "result", "rating_change", "created_at"])


def club_day(conn: Connection, wall: float) -> date:
    return datetime.fromtimestamp(wall, club_zone(conn)).date()


def rating_of(conn: Connection, user_id: int, wall: float) -> Rating:
    row = conn.execute(select(puzzle_ratings).filter_by(user_id=user_id)).first()
    if row is None:
        return FIRST_RATING
    return after_idling(Rating(row.rating, row.rd, row.volatility), wall - row.rated_at)


def attempt_at(conn: Connection, user_id: int, puzzle_id: str) -> PuzzleAttempt | None:
    row = conn.execute(_ATTEMPTS.filter_by(user_id=user_id, puzzle_id=puzzle_id)).first()
    return None if row is None else PuzzleAttempt(*row)


def note_result(tx: Transaction, user_id: int, puzzle: Puzzle, result: Result) -> int | None:
    """Return the change of rating. Only a first attempt makes one, and a skip is no attempt."""
    lock_actor(tx, user_id)
    conn, wall = tx.conn, tx.now.wall
    if result == "solved":
        insert_new(conn, puzzle_days, user_id=user_id, day=club_day(conn, wall).toordinal())
    earlier = attempt_at(conn, user_id, puzzle.puzzle_id)
    if earlier is not None and earlier.result != "skipped":
        return None
    change = _rate(tx, user_id, puzzle, _SCORES[result]) if result in _SCORES else None
    attempt = asdict(PuzzleAttempt(puzzle.puzzle_id, result, change, wall))
    storing = upsert(conn, puzzle_attempts).values(user_id=user_id, **attempt)
    conn.execute(
        storing.on_conflict_do_update(index_elements=["user_id", "puzzle_id"], set_=attempt)
    )
    return change


def _rate(tx: Transaction, user_id: int, puzzle: Puzzle, score: int) -> int:
    before = rating_of(tx.conn, user_id, tx.now.wall)
    after = rate(before, [(Rating(puzzle.rating, PUZZLE_RD), score)])
    values = asdict(after) | {"rated_at": tx.now.wall}
    storing = upsert(tx.conn, puzzle_ratings).values(user_id=user_id, **values)
    tx.conn.execute(storing.on_conflict_do_update(index_elements=["user_id"], set_=values))
    return round(after.rating) - round(before.rating)


def _days_of(conn: Connection, user_id: int) -> list[int]:
    days = select(puzzle_days.c.day).filter_by(user_id=user_id).order_by(puzzle_days.c.day)
    return list(conn.scalars(days))


def streak_on(today: int, days: set[int]) -> int:
    # After the club has moved to a time zone further west, the last day may be tomorrow.
    last = next((day for day in (today + 1, today, today - 1) if day in days), today)
    length = 0
    while last - length in days:
        length += 1
    return length


def progress_of(conn: Connection, user_id: int, wall: float) -> PuzzleProgress:
    rating = rating_of(conn, user_id, wall)
    solved = select(func.count()).select_from(puzzle_attempts)
    today, days = club_day(conn, wall).toordinal(), set(_days_of(conn, user_id))
    return PuzzleProgress(
        rating=round(rating.rating),
        provisional=rating.provisional,
        solved=conn.execute(solved.filter_by(user_id=user_id, result="solved")).scalar_one(),
        streak=streak_on(today, days),
        solved_today=today in days,
    )


def puzzle_record(conn: Connection, user_id: int, wall: float) -> PuzzleRecord:
    attempts = _ATTEMPTS.filter_by(user_id=user_id).order_by(puzzle_attempts.c.created_at)
    waiting = select(*next_puzzles.c["theme", "puzzle_id"]).filter_by(user_id=user_id)
    return PuzzleRecord(
        progress_of(conn, user_id, wall),
        [PuzzleAttempt(*row) for row in conn.execute(attempts)],
        [date.fromordinal(day) for day in _days_of(conn, user_id)],
        {row.theme: row.puzzle_id for row in conn.execute(waiting)},
    )


def has_attempts(user_id: ColumnElement[int]) -> Exists:
    return exists().where(puzzle_attempts.c.user_id == user_id)


def forget_puzzles(tx: Transaction, user_id: int) -> None:
    for table in (puzzle_ratings, puzzle_attempts, puzzle_days, next_puzzles):
        tx.conn.execute(delete(table).filter_by(user_id=user_id))
