import re
import subprocess
import sys

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from cuttle.db.connect import open_database
from cuttle.db.migrate import upgrade
from cuttle.services.tables import metadata
from tests.support.database import Database
from tests.support.games import challenge
from tests.support.programs import ROOT
from tests.support.server import cuttle, environment, error_line


async def migrate(url):
    async with open_database(url) as database:
        await database.maintain(upgrade)


def differences(connection):
    context = MigrationContext.configure(connection, opts={"compare_server_default": True})
    return compare_metadata(context, metadata)


def definitions(connection):
    """What Alembic does not compare: keys, collations, partial indexes and AUTOINCREMENT."""
    queries = {
        "sqlite": ["SELECT sql FROM sqlite_master WHERE sql IS NOT NULL AND type <> 'trigger'"],
        "postgresql": [
            "SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'",
            "SELECT concat_ws(' ', table_name, column_name, column_default, collation_name)"
            " FROM information_schema.columns WHERE table_schema = 'public'",
        ],
    }[connection.dialect.name]
    texts = [text for query in queries for text in connection.exec_driver_sql(query).scalars()]
    # Constraints come in any order, and SQLite writes an added column on an existing line.
    return {
        frozenset(filter(None, map(str.strip, re.split(r"\n|,(?![^()\n]*\))", text))))
        for text in texts
        if "alembic_version" not in text
    }


async def test_the_migrations_make_exactly_the_tables_in_the_code(database_url):
    await migrate(database_url)
    database = Database(database_url)
    assert await database.run(differences) == []

    migrated = await database.run(definitions)
    await database.run(metadata.drop_all)
    await database.run(metadata.create_all)
    assert migrated == await database.run(definitions)


async def test_alembic_upgrades_from_the_root(database_url):
    command = [sys.executable, "-m", "alembic", "upgrade", "head"]
    subprocess.run(command, cwd=ROOT, env=environment(database_url=database_url), check=True)
    assert await Database(database_url).run(differences) == []


@pytest.mark.postgres_only
async def test_processes_that_start_at_once_on_an_empty_database_serve_one_site(
    database_url, redis, new_server
):
    settings = {"database_url": database_url, "redis_url": redis.url}
    servers = [new_server(wait=False, **settings) for _ in range(3)]
    for server in servers:
        server.wait_until_ready()

    game = await challenge(await servers[0].member(), await servers[1].member())
    await game.play("draw")
    assert (await servers[2].visitor().get(f"/api/games/{game.id}"))["moves"] == ["draw"]
    assert not any("Traceback" in server.log for server in servers)


async def test_a_database_from_a_newer_release_is_refused_untouched(database_url):
    await migrate(database_url)
    database = Database(database_url)
    await database.sql("UPDATE alembic_version SET version_num = '9999'")
    before = await database.dump()

    assert "newer release" in error_line(cuttle("serve", "--port", 0, database_url=database_url))
    assert await database.dump() == before
