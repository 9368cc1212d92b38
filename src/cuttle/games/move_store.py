"""Storing moves by compare-and-set, with no lock held between reading a game and writing it."""

from collections.abc import Sequence

from sqlalchemy import JSON, Connection, Integer, bindparam, column, func, select

from cuttle.db.schema import among
from cuttle.games.game import Game
from cuttle.games.store import MOVE_COLUMNS, changed_by_a_move, compare_and_set
from cuttle.games.tables import games

_moved = (
    func.json_to_recordset(bindparam("moved", type_=JSON))
    .table_valued(column("place", Integer), *games.c["id", *MOVE_COLUMNS])
    .render_derived(with_types=True)
)
# One game that is locked elsewhere must not hold the others up.
_UNLOCKED = (
    select(games.c.id)
    .where(among(games.c.id))
    .with_for_update(key_share=True, skip_locked=True)
    .correlate(None)
)
_ALL_AT_ONCE = (
    games.update()
    .where(games.c.id == _moved.c.id, games.c.version == _moved.c.version - 1)
    .where(games.c.id.in_(_UNLOCKED))
    .values({name: _moved.c[name] for name in MOVE_COLUMNS})
    .returning(_moved.c.place)
)


def store_moves(conn: Connection, moved: Sequence[Game]) -> list[bool]:
    """Say which were stored. The others have changed since the version before, or are locked."""
    if conn.dialect.name == "sqlite":  # it runs in this process, so many statements are cheap
        return [compare_and_set(conn, game, changed_by_a_move(game)) for game in moved]
    rows = [
        {"place": place, "id": game.id, **changed_by_a_move(game)}
        for place, game in enumerate(moved)
    ]
    stored = set(conn.scalars(_ALL_AT_ONCE, {"moved": rows, "ids": [game.id for game in moved]}))
    return [place in stored for place in range(len(moved))]
