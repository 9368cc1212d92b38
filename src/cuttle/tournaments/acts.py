"""The record of what directors did, which every tournament's page shows."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select

from cuttle.accounts.tables import users
from cuttle.db.schema import AnyRow
from cuttle.db.transaction import Transaction
from cuttle.tournaments.answers import TournamentAct
from cuttle.tournaments.model import ActKind, Entrant
from cuttle.tournaments.store import TOPIC
from cuttle.tournaments.tables import acts

PAGE = 50

_NEWEST_FIRST = (
    select(acts, users.c.username, users.c.kind.label("user_kind"))
    .join_from(acts, users)
    .where(acts.c.tournament_id == bindparam("id"))
    .order_by(acts.c.id.desc())
)


class Act(NamedTuple):
    kind: ActKind
    entrant_ids: Sequence[int] = ()
    round: int | None = None
    drawn: bool = False
    text: str | None = None


def record_act(tx: Transaction, tournament_id: str, user_id: int, act: Act) -> None:
    row = {"tournament_id": tournament_id, "user_id": user_id, "at": tx.now.wall}
    tx.conn.execute(insert(acts), row | act._asdict())
    tx.touch(TOPIC, tournament_id)


def _act_from(row: AnyRow, entrants: Mapping[int, Entrant]) -> TournamentAct:
    return TournamentAct(
        id=row.id,
        at=row.at,
        kind=row.kind,
        by=None if row.user_kind == "deleted" else row.username,
        players=[entrants[each].name for each in row.entrant_ids if each in entrants],
        round=row.round,
        drawn=row.drawn,
        text=row.text,
    )


def acts_of(
    conn: Connection,
    tournament_id: str,
    entrants: Mapping[int, Entrant],
    page: int = 1,
    *,
    only: ActKind | None = None,
) -> list[TournamentAct]:
    query = _NEWEST_FIRST if only is None else _NEWEST_FIRST.where(acts.c.kind == only)
    rows = conn.execute(query.limit(PAGE).offset((page - 1) * PAGE), {"id": tournament_id})
    return [_act_from(row, entrants) for row in rows]


def acts_by(conn: Connection, tournament_id: str, user_id: int) -> list[TournamentAct]:
    rows = conn.execute(_NEWEST_FIRST.where(acts.c.user_id == user_id), {"id": tournament_id})
    return [_act_from(row, {}) for row in rows]


def forget_notices(tx: Transaction, user_id: int) -> None:
    """A director's own words go with their account."""
    own = delete(acts).filter_by(user_id=user_id, kind="notice")
    for tournament_id in tx.conn.scalars(own.returning(acts.c.tournament_id)):
        tx.touch(TOPIC, tournament_id)
