import asyncio

import pytest

from cuttle.db import postgres as postgres_module
from cuttle.db.connect import open_database
from cuttle.errors import Unavailable
from tests.support.postgres import Postgres


def take(seconds):
    return lambda conn: conn.exec_driver_sql(f"SELECT pg_sleep({seconds})") and seconds


async def test_a_crowd_waits_its_turn_and_the_heartbeat_goes_first(postgres):
    async with open_database(postgres.new_database()) as database:
        # Together they take longer than any one request may.
        crowd = [asyncio.create_task(database.read(take(0.1))) for _ in range(320)]
        await crowd[0]
        await database.write_urgently(take(0))
        assert not crowd[-1].done()
        assert await asyncio.gather(*crowd) == [0.1] * 320


async def test_a_crowd_is_told_together_when_the_database_stops_answering(monkeypatch):
    with Postgres(durable=False) as frozen:
        async with open_database(frozen.new_database()) as database:
            monkeypatch.setattr(postgres_module, "PATIENCE_SECONDS", 1)
            frozen.freeze()
            # Eight at a time, each waiting its own second, they would outlast the time limit.
            crowd = (database.read(take(0)) for _ in range(2000))
            answers = await asyncio.gather(*crowd, return_exceptions=True)
            assert {type(answer) for answer in answers} == {Unavailable}
            frozen.thaw()
            monkeypatch.undo()
            assert await database.read(take(0.01)) == pytest.approx(0.01)
