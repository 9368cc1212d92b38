"""Tournaments to rows and back."""

import secrets
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from typing import Any, TypeVar

from sqlalchemy import (
    ColumnElement,
    Connection,
    Table,
    bindparam,
    delete,
    insert,
    literal_column,
    select,
    union,
    update,
)

from cuttle.accounts.tables import users
from cuttle.accounts.users import MAY_PLAY
from cuttle.db.schema import AnyRow, among, insert_new
from cuttle.db.transaction import Transaction
from cuttle.errors import NotFound
from cuttle.games.ids import new_id
from cuttle.runtime.versions import versions_of
from cuttle.tournaments.model import Entrant, Match, Report, State, Tournament
from cuttle.tournaments.setup import Setup
from cuttle.tournaments.tables import entrants, matches, tournaments

T = TypeVar("T", Entrant, Match)
Columns = dict[str, Any]

TOPIC = "tournament"
CODE_LENGTH = 6
# No vowels, so that a code spells no word, and nothing that looks like a digit.
_CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"

UNFINISHED = tournaments.c.status.in_(("open", "running"))
# A literal, since the databases use a partial index only when they can see that it applies.
OPEN_MATCH: ColumnElement[bool] = matches.c.status != literal_column("'over'")
TOURNAMENTS = select(*(tournaments.c[name] for name in Tournament._fields))

_ONE = TOURNAMENTS.where(tournaments.c.id == bindparam("id"))
_ID = select(tournaments.c.id).where(
    (tournaments.c.id == bindparam("id")) | (tournaments.c.code == bindparam("code"))
)
_FROM_ACCOUNT = ("name", "kind", "avatar", "bot", "barred")
_ENTRANTS = (
    select(
        *entrants.c["id", "user_id", "typed_name"],
        *users.c["username", "kind"],
        *entrants.c["status", "entered_at", "rating"],
        *users.c["avatar", "bot"],
        ~MAY_PLAY,
        *(entrants.c[name] for name in Entrant._fields[Entrant._fields.index("chosen_seed") :]),
    )
    .outerjoin_from(entrants, users)
    .where(entrants.c.tournament_id == bindparam("id"))
    .order_by(entrants.c.id)
)
_SOME_ENTRANTS = _ENTRANTS.where(among(entrants.c.id))
_OF_TOURNAMENT = matches.c.tournament_id == bindparam("id")
_MATCHES = select(*(column for column in matches.c if column.name != "tournament_id"))
_ALL_MATCHES = _MATCHES.where(_OF_TOURNAMENT).order_by(matches.c.number)
_MATCHES_OF = _MATCHES.where(
    matches.c.id.in_(
        union(
            *(
                select(matches.c.id).where(_OF_TOURNAMENT, among(side))
                for side in matches.c["first_id", "second_id"]
            )
        )
    )
).order_by(matches.c.number)


def tournament_from(row: AnyRow) -> Tournament:
    """The tournament in a row that begins as those of `TOURNAMENTS` do."""
    stored = Tournament(*row[: len(Tournament._fields)])
    return stored._replace(setup=Setup(**row.setup))


def _entrant_from(row: AnyRow) -> Entrant:
    number, user_id, typed, username, kind, status, at, rating, avatar, bot, barred, *rest = row
    name = typed or username
    flags = bool(bot), bool(barred)
    return Entrant(number, user_id, name, kind or "name", status, at, rating, avatar, *flags, *rest)


def _match_from(row: AnyRow) -> Match:
    """The match in a row of `_MATCHES`."""
    match_id, number, in_round, first, second, *plain = row[:13]
    wins, game_ids, series_id, report, dealer, ready, ever = row[13:]
    return Match._make(
        (
            *(match_id, number, in_round, (first, second), *plain),
            *(tuple(wins), tuple(game_ids), series_id, report and Report(*report), dealer),
            *(tuple(ready), tuple(ever)),
        )
    )


def tournament_id_of(conn: Connection, typed: str) -> str:
    """From an id or a join code, in any case."""
    found: str | None = conn.scalar(_ID, {"id": typed.lower(), "code": typed.upper()})
    if found is None:
        raise NotFound("tournament")
    return found


def version_of(conn: Connection, tournament_id: str) -> int:
    return versions_of(conn, TOPIC, [tournament_id]).get(tournament_id, 0)


def _found(row: AnyRow | None) -> Tournament:
    if row is None:
        raise NotFound("tournament")
    return tournament_from(row)


def load_tournament(conn: Connection, tournament_id: str) -> Tournament:
    return _found(conn.execute(_ONE, {"id": tournament_id}).first())


def lock_tournament(tx: Transaction, tournament_id: str) -> Tournament:
    locking = _ONE.with_for_update(key_share=True)
    return _found(tx.conn.execute(locking, {"id": tournament_id}).first())


def load_state(conn: Connection, tournament: Tournament, wall: float) -> State:
    # Matches first: entrants are never deleted, so every match finds its own.
    keys = {"id": tournament.id, "wall": wall}
    played = {row.id: _match_from(row) for row in conn.execute(_ALL_MATCHES, keys).all()}
    people = {row.id: _entrant_from(row) for row in conn.execute(_ENTRANTS, keys).all()}
    return State(tournament, people, played)


def load_part(
    conn: Connection, tournament: Tournament, entrant_ids: Collection[int], wall: float
) -> State:
    """Only these entrants, their matches and their opponents: too little for the standings."""
    keys = {"id": tournament.id, "wall": wall, "ids": list(entrant_ids)}
    played = {row.id: _match_from(row) for row in conn.execute(_MATCHES_OF, keys).all()}
    keys["ids"] = list({*entrant_ids, *(e for match in played.values() for e in match.entrant_ids)})
    people = {row.id: _entrant_from(row) for row in conn.execute(_SOME_ENTRANTS, keys).all()}
    return State(tournament, people, played)


def _tournament_columns(tournament: Tournament) -> Columns:
    return tournament._asdict() | {"listed": tournament.setup.listed}


def _entrant_columns(entrant: Entrant) -> Columns:
    own = {key: each for key, each in entrant._asdict().items() if key not in _FROM_ACCOUNT}
    return own | {"typed_name": entrant.name if entrant.user_id is None else None}


def _match_columns(match: Match) -> Columns:
    columns = match._asdict()
    columns["first_id"], columns["second_id"] = columns.pop("players")
    return columns | {"report": match.report and list(match.report)}


def insert_tournament(
    tx: Transaction, setup: Setup, director_id: int, weekly_id: str | None
) -> Tournament:
    while True:
        code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(CODE_LENGTH))
        tournament = Tournament(new_id(), code, setup, director_id, tx.now.wall, weekly_id)
        if insert_new(tx.conn, tournaments, **_tournament_columns(tournament)):
            return tournament


def _changed(before: Columns, after: Columns) -> Columns:
    return {key: value for key, value in after.items() if value != before[key]}


def _save_rows(
    conn: Connection,
    table: Table,
    tournament_id: str,
    before: Mapping[Any, T],
    after: Mapping[Any, T],
    columns_of: Callable[[T], Columns],
) -> None:
    """Write only the columns that changed, so as to leave alone what a game writes meanwhile."""
    own = table.c.tournament_id == tournament_id
    if gone := [key for key in before if key not in after]:
        conn.execute(delete(table).where(own, table.c.id.in_(gone)))
    new: list[Columns] = []
    updates: defaultdict[tuple[str, ...], list[Columns]] = defaultdict(list)
    for key, value in after.items():
        if key not in before:
            new.append(columns_of(value) | {"tournament_id": tournament_id})
        elif value != before[key]:
            changes = _changed(columns_of(before[key]), columns_of(value))
            updates[tuple(changes)].append(changes | {"key": key})
    for rows in updates.values():
        conn.execute(update(table).where(own, table.c.id == bindparam("key")), rows)
    if new:
        conn.execute(insert(table), new)


def save_state(tx: Transaction, before: State, after: State) -> None:
    """Store the changes to a tournament that this transaction has locked."""
    conn, tournament_id = tx.conn, after.tournament.id
    changes = _changed(*map(_tournament_columns, (before.tournament, after.tournament)))
    if changes:
        conn.execute(update(tournaments).filter_by(id=tournament_id).values(changes))
    _save_rows(conn, entrants, tournament_id, before.entrants, after.entrants, _entrant_columns)
    _save_rows(conn, matches, tournament_id, before.matches, after.matches, _match_columns)
    if before != after:
        tx.touch(TOPIC, tournament_id)
