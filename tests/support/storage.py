"""Making a test's own database refuse writes as a full disk does, without filling any disk."""

import contextlib
import resource

import psutil

from cuttle.services.tables import metadata

# Their rows are only ever rewritten in place, which goes on working on a full disk.
_NEVER_GROW = ("heartbeat", "processes")
LOG_ROOM_BYTES = 100_000


@contextlib.asynccontextmanager
async def full_postgres(database):
    """Every table that can grow answers as Postgres does when it cannot extend a file."""
    await database.sql(
        "CREATE FUNCTION disk_full() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN "
        "IF (SELECT is_full FROM disk) THEN RAISE disk_full; END IF; RETURN NEW; END $$"
    )
    await database.sql("CREATE TABLE disk AS SELECT false AS is_full")
    tables = [name for name in metadata.tables if name not in _NEVER_GROW]
    # One at a time, so as not to deadlock with the site.
    for name in tables:
        await database.sql(
            f"CREATE TRIGGER disk_full BEFORE INSERT OR UPDATE ON {name} "
            "FOR EACH ROW EXECUTE FUNCTION disk_full()"
        )
    await database.sql("UPDATE disk SET is_full = true")
    try:
        yield
    finally:
        await database.sql("UPDATE disk SET is_full = false")
        for name in tables:
            await database.sql(f"DROP TRIGGER disk_full ON {name}")
        await database.sql("DROP FUNCTION disk_full")
        await database.sql("DROP TABLE disk")


@contextlib.asynccontextmanager
async def full_sqlite(server):
    """The kernel refuses the server's writes, but for some more of its log. Linux only."""
    process = psutil.Process(server.process.pid)
    before = process.rlimit(resource.RLIMIT_FSIZE)
    size = server.log_path.stat().st_size + LOG_ROOM_BYTES
    process.rlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        process.rlimit(resource.RLIMIT_FSIZE, before)
