"""`cuttle serve --workers 2`."""

import contextlib

import psutil
import pytest

from tests.support.games import challenge
from tests.support.player import eventually
from tests.support.postgres import Postgres
from tests.support.service import START_SECONDS

TOKEN = "a token for the metrics"


@pytest.fixture
def start(new_server, redis):
    def start(postgres):
        return new_server(
            arguments=["--workers", 2],
            database_url=postgres.new_database(),
            redis_url=redis.url,
            metrics_token=TOKEN,
        )

    return start


async def leases(site):
    rows = await site.database.sql("SELECT id FROM processes WHERE lease_until > 0")
    return {row["id"] for row in rows}


async def workers_of(site):
    """Both workers, once both have joined the site."""

    async def joined():
        return len(await leases(site)) == 2

    await eventually(joined, START_SECONDS)
    children = psutil.Process(site.process.pid).children()
    return [child for child in children if "--multiprocessing-fork" in child.cmdline()]


async def all_end(processes):
    def ended(process):
        with contextlib.suppress(psutil.NoSuchProcess):
            return process.status() == psutil.STATUS_ZOMBIE
        return True

    async def all_ended():
        return all(map(ended, processes))

    try:
        await eventually(all_ended)
    finally:
        for process in processes:
            if not ended(process):
                process.kill()


async def test_workers_serve_one_site_and_stop_cleanly(start, postgres):
    site = start(postgres)
    players = []
    for resting in await workers_of(site):
        resting.suspend()  # so that the other one takes the connection
        players.append(await site.member())
        resting.resume()
    assert await site.database.value("SELECT count(DISTINCT process_id) FROM connections") == 2
    game = await challenge(*players)
    await game.play("draw", "draw")

    metrics = await players[0].http.get("/metrics", headers={"Authorization": f"Bearer {TOKEN}"})
    assert {"cuttle_sockets 2.0", "cuttle_move_seconds_count 2.0"} <= set(metrics.text.splitlines())

    family = psutil.Process(site.process.pid).children(recursive=True)
    assert site.stop() == 0
    await all_end(family)
    assert not await leases(site)
    assert "Traceback" not in site.log


async def test_killing_the_supervisor_leaves_no_orphans(start, postgres):
    site = start(postgres)
    await workers_of(site)
    player = await site.member()
    game_id = (await player.ok("bot:start", rules="cttl", level=1))["game_id"]
    await player.join(game_id)
    await player.state(game_id, lambda state: state["legal"])
    await player.ok("game:hint", game_id=game_id)  # which starts a thinking process

    family = psutil.Process(site.process.pid).children(recursive=True)
    site.process.kill()
    await all_end(family)
    assert not await leases(site)


async def test_a_worker_that_dies_during_an_outage_is_replaced(start):
    with Postgres(durable=False) as postgres:
        site = start(postgres)
        workers = await workers_of(site)
        earlier = await leases(site)
        postgres.stop()
        for worker in workers:
            worker.kill()
        await all_end(workers)
        health = await site.visitor().http.get("/healthz", timeout=START_SECONDS)
        assert health.status_code == 503

        postgres.start()

        async def replaced():
            return len(await leases(site) - earlier) == 2

        await eventually(replaced, START_SECONDS)
        assert (await site.member()).connected
