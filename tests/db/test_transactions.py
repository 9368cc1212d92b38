import asyncio

import pytest
from sqlalchemy import insert, select, update
from sqlalchemy.exc import IntegrityError

from cuttle.accounts.tables import blocks, request_counts
from cuttle.db.connect import database_at, open_database
from cuttle.db.migrate import upgrade
from cuttle.errors import SetupError

COUNT = select(request_counts.c["count"])


@pytest.fixture
async def database(database_url):
    async with open_database(database_url) as database:
        await database.maintain(upgrade)
        counter = insert(request_counts).values(key="counter", count=0, resets_at=0)
        await database.write_one(lambda conn: conn.execute(counter))
        yield database


def add_one(conn):
    count = conn.scalar(COUNT.with_for_update())
    conn.execute(update(request_counts).values(count=count + 1))


async def test_no_update_is_lost_between_two_pools(database, database_url):
    async with open_database(database_url) as other:
        await asyncio.gather(*(each.write(add_one) for each in (database, other) * 5))
    assert await database.read(lambda conn: conn.scalar(COUNT)) == 10


async def test_a_broken_reference_undoes_the_whole_transaction(database):
    def step(conn):
        add_one(conn)
        conn.execute(insert(blocks).values(blocker_id=1, blocked_id=2, created_at=0))

    with pytest.raises(IntegrityError):
        await database.write(step)
    assert await database.read(lambda conn: conn.scalar(COUNT)) == 0


@pytest.mark.postgres_only
@pytest.mark.parametrize("scheme", ["postgres", "postgresql+psycopg2"])
async def test_postgres_urls_work_as_hosts_hand_them_out(database_url, scheme):
    url = (
        database_url.replace("postgresql", scheme)
        + "?sslmode=prefer&channel_binding=prefer&connect_timeout=9"
    )
    async with open_database(url) as database:
        assert await database.read(lambda conn: conn.scalar(select(1))) == 1


@pytest.mark.parametrize("url", ["mysql://localhost/cuttle", "sqlite:///:memory:", "cuttle.db"])
def test_other_urls_are_refused_with_the_forms_that_work(url):
    with pytest.raises(SetupError, match="sqlite:///path/to/file or postgresql://"):
        database_at(url)
