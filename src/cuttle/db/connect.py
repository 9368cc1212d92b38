"""Choosing the database that a URL names."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from cuttle.db.database import Database
from cuttle.db.postgres import PostgresDatabase
from cuttle.db.postgres_url import parse_postgres_url
from cuttle.db.sqlite import SqliteDatabase
from cuttle.errors import SetupError

POOL_SIZE = 10


def database_at(url: str, pool_size: int = POOL_SIZE) -> Database:
    """The database at `url`. Nothing is opened until it is used."""
    scheme, _, address = url.strip().partition("://")
    kind = scheme.lower().partition("+")[0]
    if kind in ("postgresql", "postgres"):
        try:
            return PostgresDatabase(parse_postgres_url(address), pool_size)
        except ValueError as error:
            raise SetupError(f"The database URL is not valid: {error}.") from None
    if kind == "sqlite" and address.startswith("/") and (database := _sqlite_at(address[1:])):
        return database
    raise SetupError(
        "The database URL (CUTTLE_DATABASE_URL) must be sqlite:///path/to/file "
        "or postgresql://user:password@host/name."
    )


def _sqlite_at(location: str) -> SqliteDatabase | None:
    """None unless it names a file."""
    name, mark, options = location.partition("?")
    path = Path(name).expanduser()
    # Earlier releases took the options for part of the file's name, and made a site there.
    if mark and (literal := Path(location).expanduser()).is_file():
        warning = (
            f"The site is in the file named {literal}, whose name includes the URL's options. "
            f"To tidy that, run `cuttle backup` to a plainer name and use it in the URL."
        )
        return SqliteDatabase(literal, [warning])
    if name in ("", ":memory:") or {"mode=memory", "uri=true"} & set(options.lower().split("&")):
        return None
    ignored = f"A SQLite URL takes no options, so ?{options} is ignored. The site is in {path}."
    return SqliteDatabase(path, [ignored] if options else [])


@asynccontextmanager
async def open_database(url: str) -> AsyncIterator[Database]:
    database = database_at(url)
    try:
        yield database
    finally:
        await database.close()
