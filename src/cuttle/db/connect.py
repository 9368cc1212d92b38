"""Choosing the database that a URL names."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from cuttle.db.database import Database
from cuttle.db.postgres import PostgresDatabase
from cuttle.db.sqlite import SqliteDatabase
from cuttle.errors import SetupError


def database_at(url: str) -> Database:
    """The database at `url`. Nothing is opened until it is used."""
    scheme, _, address = url.strip().partition("://")
    kind = scheme.lower().partition("+")[0]
    if kind in ("postgresql", "postgres"):
        return PostgresDatabase(address)
    if kind == "sqlite" and address.startswith("/") and address not in ("/", "/:memory:"):
        return SqliteDatabase(Path(address[1:]).expanduser())
    raise SetupError(
        "The database URL (CUTTLE_DATABASE_URL) must be sqlite:///path/to/file "
        "or postgresql://user:password@host/name."
    )


@asynccontextmanager
async def open_database(url: str) -> AsyncIterator[Database]:
    database = database_at(url)
    try:
        yield database
    finally:
        await database.close()
