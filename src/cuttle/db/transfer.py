"""Copying a whole site from a SQLite file into Postgres."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, MetaData, NullPool, Table, create_engine, func, select, text
from sqlalchemy.exc import DatabaseError

from cuttle.db.database import JSON_CODEC
from cuttle.db.migrate import upgrade
from cuttle.errors import SetupError

BATCH_ROWS = 1000


@contextmanager
def held_still(path: Path) -> Iterator[Connection]:
    """The SQLite database at this release's schema, locked against writers.

    Everything is rolled back afterwards, so the file stays as it was.
    """
    url = URL.create("sqlite", database=str(path))
    engine = create_engine(url, isolation_level="AUTOCOMMIT", poolclass=NullPool, **JSON_CODEC)
    try:
        with engine.connect() as conn:
            conn.exec_driver_sql("BEGIN IMMEDIATE")
            upgrade(conn)
            yield conn
    except (DatabaseError, sqlite3.Error) as error:
        raise SetupError(f"Cannot read {path}: {getattr(error, 'orig', error)}.") from error


def copy_site(source: Connection, target: Connection, metadata: MetaData) -> dict[str, int]:
    """Copy every table, in the migrated target's transaction, and count the rows of each."""
    tables = metadata.sorted_tables
    names = list(map(target.dialect.identifier_preparer.format_table, tables))
    target.execute(text(f"LOCK TABLE {', '.join(names)}"))
    # All that is worth keeping belongs to a user. The rest is what starting a server leaves.
    if target.execute(select(metadata.tables["users"].c.id).limit(1)).first():
        raise SetupError("The Postgres database already holds a site. Name an empty one.")
    target.execute(text(f"TRUNCATE {', '.join(names)}"))
    # What the triggers would write is copied with the rest.
    _set_triggers(target, names, "DISABLE")
    copied = {table.name: _copy_table(source, target, table) for table in tables}
    _set_triggers(target, names, "ENABLE")
    return copied


def _set_triggers(target: Connection, table_names: list[str], state: str) -> None:
    for name in table_names:
        target.execute(text(f"ALTER TABLE {name} {state} TRIGGER USER"))


def _copy_table(source: Connection, target: Connection, table: Table) -> int:
    copied = 0
    for rows in source.execute(select(table)).mappings().partitions(BATCH_ROWS):
        target.execute(table.insert(), [dict(row) for row in rows])
        copied += len(rows)
    if (column := table.autoincrement_column) is not None:
        # An id that was handed out and deleted must not come back, so SQLite's counter counts too.
        counter = text("SELECT seq FROM sqlite_sequence WHERE name = :name")
        last = max(
            source.scalar(select(func.max(column))) or 0,
            source.scalar(counter, {"name": table.name}) or 0,
        )
        sequence = func.pg_get_serial_sequence(table.name, column.name)
        target.execute(select(func.setval(sequence, last + 1, False)))
    return copied
