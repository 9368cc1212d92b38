"""Postgres as hosts offer it: pooled, rationed, slow to connect, time-limited and behind TLS."""

import asyncio
import os
import secrets

import pytest
import trustme
from sqlalchemy import select

from cuttle.db import postgres as postgres_module
from cuttle.db.connect import database_at, open_database
from cuttle.db.migrate import upgrade
from cuttle.errors import SetupError, Unavailable
from tests.support.database import Database
from tests.support.games import pair
from tests.support.pgbouncer import PgBouncer
from tests.support.player import eventually
from tests.support.postgres import Postgres
from tests.support.service import HOST


def sql(statement):
    return lambda conn: conn.exec_driver_sql(statement).scalar()


async def value_at(url, statement):
    async with open_database(url) as database:
        return await database.maintain(sql(statement))


async def url_of_a_role(postgres, options="", **settings):
    """A new database, owned by a new role that is no superuser."""
    url, role = postgres.new_database(), f"role_{secrets.token_hex(4)}"
    admin = Database(url)
    await admin.sql(f"CREATE ROLE {role} LOGIN {options}")
    await admin.sql(f"ALTER DATABASE {url.rpartition('/')[2]} OWNER TO {role}")
    for name, value in settings.items():
        await admin.sql(f"ALTER ROLE {role} SET {name} = '{value}'")
    return url.replace("cuttle@", f"{role}@")


async def test_a_site_plays_behind_pgbouncer_in_transaction_mode(postgres, new_server):
    with PgBouncer(postgres) as pooler:
        url = pooler.before(postgres.new_database())
        server = new_server(database_url=f"{url}?pgbouncer=true&schema=public")
        await asyncio.gather(*(server.guest() for _ in range(12)))
        north, south = await server.members(2)
        await (await pair(north, south)).play_out()
        assert (await north.get(f"/api/users/{north.username}"))["rated_games"] == 1
        assert '"error"' not in server.log

        async with open_database(url) as database:
            setting = sql("SHOW idle_in_transaction_session_timeout")
            assert await database.write(setting) == "10s"


async def test_a_crowd_queues_for_five_connections_and_leaves_one_for_the_operator(postgres):
    url = await url_of_a_role(postgres, "CONNECTION LIMIT 5")
    async with open_database(url) as database:
        crowd = (database.write(sql("SELECT 1 FROM pg_sleep(0.05)")) for _ in range(40))
        assert await asyncio.gather(*crowd) == [1] * 40

        async def room_for_one_more():
            count = "SELECT count(*) FROM pg_stat_activity WHERE usename = current_user"
            return await database.read(sql(count)) < 5

        await eventually(room_for_one_more)


@pytest.mark.parametrize("size", [1, 3])
async def test_the_pool_keeps_to_its_size(postgres, size):
    database = database_at(postgres.new_database(), size)
    backend = sql("SELECT pg_backend_pid() FROM pg_sleep(0.01)")
    crowd = [run(backend) for run in (database.read, database.write_urgently) * 20]
    assert len(set(await asyncio.gather(*crowd))) <= size
    await database.close()


async def test_a_connection_that_outlasts_a_request_serves_the_next(postgres, monkeypatch):
    monkeypatch.setattr(postgres_module, "PATIENCE_SECONDS", 0.5)
    slow = f"{postgres.new_database()}?options=-c%20post_auth_delay%3D1"
    async with open_database(slow) as database:
        with pytest.raises(Unavailable):
            await database.read(sql("SELECT 1"))

        async def answered():
            (answer,) = await asyncio.gather(database.read(sql("SELECT 1")), return_exceptions=True)
            return answer == 1

        await eventually(answered)


async def test_a_roles_time_limits_spare_migrations_and_are_an_outage_to_a_request(postgres):
    url = await url_of_a_role(postgres, statement_timeout="400ms", lock_timeout="10ms")
    async with open_database(url) as database:
        await database.maintain(upgrade)
        assert await database.maintain(sql("SELECT 1 FROM pg_sleep(0.5)")) == 1
        with pytest.raises(Unavailable):
            await database.read(sql("SELECT pg_sleep(0.5)"))

        held = Database(url).run(sql("SELECT pg_advisory_xact_lock(1), pg_sleep(1)"))
        holding = asyncio.gather(held, return_exceptions=True)
        with pytest.raises(Unavailable) as refused:
            while not holding.done():
                await database.write(sql("SELECT pg_advisory_xact_lock(1)"))
        assert refused.value.__cause__.orig.sqlstate == "55P03"
        await holding


async def test_a_url_may_end_in_a_slash_or_name_a_schema(postgres):
    url = postgres.new_database()
    await Database(url).sql('CREATE SCHEMA "Club"')
    assert await value_at(f"{url}/?schema=public&ssl=false", "SELECT current_schema") == "public"
    assert await value_at(f"{url}?schema=Club", "SELECT current_schema") == "Club"


async def test_tls_options_as_other_clients_spell_them(tmp_path, monkeypatch):
    authority = trustme.CA()
    postgres = Postgres(durable=False, ssl="on", ssl_cert_file="tls.pem", ssl_key_file="tls.pem")
    pem = postgres.folder / "data/tls.pem"
    authority.issue_cert(HOST).private_key_and_cert_chain_pem.write_to_path(pem)
    pem.chmod(0o600)
    os.chown(pem, pem.parent.stat().st_uid, -1)
    encrypted = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"
    with postgres:
        url = postgres.new_database()
        for option in ("ssl=require", "ssl=true", "sslmode=no-verify"):
            assert await value_at(f"{url}?{option}", encrypted)
        with pytest.raises(SetupError, match="certificate verify failed"):
            await value_at(f"{url}?sslrootcert=system", encrypted)

        authority.cert_pem.write_to_path(tmp_path / "roots.pem")
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "roots.pem"))
        assert await value_at(f"{url}?sslmode=verify-full&sslrootcert=system", encrypted)
        with pytest.raises(SetupError, match="mismatch"):
            await value_at(f"{url.replace(HOST, 'localhost')}?sslrootcert=system", encrypted)


def test_channel_binding_is_not_dropped_silently():
    url = "postgresql://db.test/club?sslmode=require&channel_binding=require"
    (warning,) = database_at(url).warnings
    assert "channel_binding=require" in warning
    assert not database_at(f"{url}&sslrootcert=system").warnings


async def test_read_only_connections_are_replaced(postgres):
    async with open_database(postgres.new_database()) as database:
        await database.read(sql("SELECT set_config('default_transaction_read_only', 'on', false)"))
        with pytest.raises(Unavailable):
            await database.write(upgrade)
        await database.write(lambda conn: conn.exec_driver_sql("CREATE TABLE fresh ()"))
        assert await database.read(lambda conn: conn.scalar(select(1))) == 1
