"""Players' reports about each other."""

from dataclasses import dataclass
from typing import Literal

from sqlalchemy import ColumnElement, Connection, insert, select, update

from cuttle.accounts.tables import users
from cuttle.accounts.users import lock_actor, user_named
from cuttle.db.transaction import Transaction
from cuttle.errors import Forbidden, Invalid, NotFound
from cuttle.fairplay.log import log_action
from cuttle.fairplay.tables import reports
from cuttle.games.archive import GameSummary, summary_of
from cuttle.games.store import load_game, load_games

ReportReason = Literal["cheating", "arranged", "stalling", "name", "other"]

PAGE_SIZE = 50


@dataclass(frozen=True, slots=True)
class Report:
    id: int
    reporter: str
    subject: str
    reason: ReportReason
    details: str
    created_at: float
    closed: bool
    reporter_id: int
    subject_id: int
    subject_bot: bool
    reporter_bot: bool
    game: GameSummary | None


def file_report(
    tx: Transaction,
    reporter_id: int,
    username: str,
    reason: ReportReason,
    details: str,
    game_id: str | None,
) -> None:
    subject = user_named(tx.conn, username, even_retired=True)
    if subject.id == reporter_id:
        raise Invalid("yourself.report")
    lock_actor(tx, reporter_id, subject.id)
    if game_id is not None and load_game(tx.conn, game_id).seat_of(subject.id) is None:
        raise Invalid("not_their_game", name=subject.username)
    tx.conn.execute(
        insert(reports).values(
            reporter_id=reporter_id,
            subject_id=subject.id,
            game_id=game_id,
            reason=reason,
            details=details,
            created_at=tx.now.wall,
        )
    )


def _reports(conn: Connection, which: ColumnElement[bool], page: int | None) -> list[Report]:
    reporter, subject = users.alias(), users.alias()
    names = ("reason", "details", "created_at", "closed", "reporter_id", "subject_id")
    query = (
        select(reports.c.id, reporter.c.username, subject.c.username, *reports.c[names])
        .add_columns(subject.c.bot, reporter.c.bot, reports.c.game_id)
        .join_from(reports, reporter, reports.c.reporter_id == reporter.c.id)
        .join(subject, reports.c.subject_id == subject.c.id)
        .where(which)
        .order_by(reports.c.id.desc())
    )
    if page is not None:
        query = query.offset((page - 1) * PAGE_SIZE).limit(PAGE_SIZE)
    rows = conn.execute(query).all()
    named = load_games(conn, {row.game_id for row in rows if row.game_id})
    games = {game.id: summary_of(game) for game in named}
    return [Report(*row[:-1], game=games.get(row.game_id)) for row in rows]  # type: ignore[misc]


def _readable_by(moderator_id: int) -> ColumnElement[bool]:
    """Nobody reads a report about themselves."""
    return reports.c.subject_id != moderator_id


def report_page(conn: Connection, moderator_id: int, closed: bool, page: int) -> list[Report]:
    return _reports(conn, _readable_by(moderator_id) & (reports.c.closed == closed), page)


def reports_about(conn: Connection, moderator_id: int, user_id: int) -> list[Report]:
    return _reports(conn, _readable_by(moderator_id) & (reports.c.subject_id == user_id), 1)


def open_reports_about_moderators(conn: Connection) -> list[Report]:
    moderators = select(users.c.id).where(users.c.moderator)
    return _reports(conn, ~reports.c.closed & reports.c.subject_id.in_(moderators), 1)


def reports_by(conn: Connection, user_id: int) -> list[Report]:
    return _reports(conn, reports.c.reporter_id == user_id, None)


def close_report(tx: Transaction, moderator_id: int, report_id: int) -> None:
    subject_id = tx.conn.scalar(
        update(reports)
        .filter_by(id=report_id, closed=False)
        .values(closed=True)
        .returning(reports.c.subject_id)
    )
    if subject_id is None:
        raise NotFound("open_report")
    if subject_id == moderator_id:
        raise Forbidden("own_report")
    log_action(tx, moderator_id, subject_id, "close_report", detail=str(report_id))


def forget_reports(tx: Transaction, user_id: int) -> None:
    """Reports stay for the moderators. Those about the user lose words that may name them."""
    tx.conn.execute(update(reports).filter_by(subject_id=user_id).values(details=""))
