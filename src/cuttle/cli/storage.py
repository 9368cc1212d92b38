"""`cuttle backup`, `cuttle restore` and `cuttle transfer`."""

import asyncio
import time
from pathlib import Path

import click
from sqlalchemy import Connection, exists, select

from cuttle.cli.notes import load_and_warn
from cuttle.db.backup import back_up, restore_backup
from cuttle.db.connect import database_at, open_database
from cuttle.db.migrate import upgrade
from cuttle.db.sqlite import SqliteDatabase
from cuttle.db.transfer import copy_site, held_still
from cuttle.errors import SetupError
from cuttle.presence.tables import heartbeat, processes
from cuttle.services.tables import metadata

# A process that was killed keeps its lease, so only a long silence shows that it has gone.
SILENCE_SECONDS = 30


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Copy a SQLite site to a new FILE, while it runs.

    The copy is the site at one instant. `cuttle restore` puts it back.
    For Postgres, use pg_dump.
    """
    back_up(_sqlite_file(otherwise="Back it up with pg_dump."), file)
    click.echo(f"Saved {click.format_filename(file)} ({file.stat().st_size:,} bytes).")


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def restore(file: Path) -> None:
    """Replace a stopped SQLite site with the backup FILE.

    FILE is checked first, and stays as it is. The database that it replaces is kept, under a new
    name. For Postgres, use pg_restore.
    """
    site = _sqlite(otherwise="Restore it with pg_restore.").path
    kept = restore_backup(file, site)
    click.echo(f"Restored {click.format_filename(site)} from {click.format_filename(file)}.")
    if kept is not None:
        click.echo(f"The database that it replaced is now {click.format_filename(kept)}.")


@click.command()
@click.argument("postgres_url")
def transfer(postgres_url: str) -> None:
    """Copy a stopped SQLite site into an empty Postgres database.

    POSTGRES_URL looks like postgresql://user@host/name; a password can go in PGPASSWORD.
    Everything is copied or nothing is, and the SQLite file stays as it was. Players stay signed
    in, and unfinished games go on once the site is served from Postgres.
    """
    path = _sqlite_file(otherwise="It must name the SQLite file to copy from.")
    if not postgres_url.strip().lower().startswith("postgres"):
        raise SetupError("The target must be a URL like postgresql://user@host/name.")
    with held_still(path) as source:
        _require_stopped(source, "SQLite")
        rows = asyncio.run(_copy(source, postgres_url))
    click.echo(f"Copied {rows['users']:,} players and {rows['games']:,} games.")
    click.echo("Now set CUTTLE_DATABASE_URL to the Postgres URL, and start the site.")


def _sqlite(*, otherwise: str) -> SqliteDatabase:
    database = database_at(load_and_warn().database_url)
    if not isinstance(database, SqliteDatabase):
        raise SetupError(f"CUTTLE_DATABASE_URL names a Postgres database. {otherwise}")
    return database


def _sqlite_file(*, otherwise: str) -> Path:
    database = _sqlite(otherwise=otherwise)
    database.require_existing()
    return database.path


def _require_stopped(conn: Connection, which: str) -> None:
    beating = exists().where(heartbeat.c.wall_time > time.time() - SILENCE_SECONDS)
    if conn.scalar(select(beating & exists().where(processes.c.lease_until > 0))):
        raise SetupError(
            f"A site is running on the {which} database. Stop it first, "
            f"or wait {SILENCE_SECONDS} seconds if it was killed."
        )


async def _copy(source: Connection, postgres_url: str) -> dict[str, int]:
    def copy(target: Connection) -> dict[str, int]:
        upgrade(target)
        _require_stopped(target, "Postgres")
        return copy_site(source, target, metadata)

    async with open_database(postgres_url) as database:
        return await database.maintain(copy)
