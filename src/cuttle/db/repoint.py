"""Making the rows that refer to one user refer to another, in every table."""

from collections.abc import Collection, Iterator
from typing import Any

from sqlalchemy import (
    Column,
    Connection,
    PrimaryKeyConstraint,
    Table,
    UniqueConstraint,
    exists,
    update,
)

from cuttle.db.schema import metadata


def _user_columns(table: Table) -> list[Column[Any]]:
    keys = (key for key in table.foreign_keys if key.target_fullname == "users.id")
    return sorted((key.parent for key in keys), key=lambda column: column.name)


def _rest_of_keys(column: Column[Any]) -> Iterator[list[str]]:
    """For each unique key that has the column, the names of its other columns."""
    for key in column.table.constraints:
        if isinstance(key, PrimaryKeyConstraint | UniqueConstraint) and column.name in key.columns:
            yield [each.name for each in key.columns if each is not column]


def _repoint(conn: Connection, column: Column[Any], old_id: int, new_id: int) -> None:
    table, twin = column.table, column.table.alias()
    moving = update(table).where(column == old_id).values({column: new_id})
    for names in _rest_of_keys(column):
        same = (twin.c[name] == table.c[name] for name in names)
        moving = moving.where(~exists().where(twin.c[column.name] == new_id, *same))
    others = (each for each in _user_columns(table) if each is not column)
    conn.execute(moving.where(*(each.is_distinct_from(new_id) for each in others)))


def repoint_user(conn: Connection, old_id: int, new_id: int, skipped: Collection[Table]) -> None:
    """A row stays if the new user has its like already, or would be on both of its sides."""
    for table in metadata.tables.values():
        if table not in skipped:
            for column in _user_columns(table):
                _repoint(conn, column, old_id, new_id)
