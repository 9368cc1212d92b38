"""While moves cannot be stored, clocks stop and the health check fails, in every process."""

import asyncio
import contextlib

from tests.support.games import challenge
from tests.support.player import eventually
from tests.support.storage import full_postgres


@contextlib.asynccontextmanager
async def games_refused(database):
    """A fault that no list of error codes would name."""
    await database.sql(
        "CREATE TRIGGER broken BEFORE UPDATE ON games BEGIN SELECT broken_function(); END"
    )
    yield
    await database.sql("DROP TRIGGER broken")


async def until_all(servers, *, healthy):
    async def agreed():
        return all([await asyncio.to_thread(each.ready) == healthy for each in servers])

    await eventually(agreed)


async def test_one_refused_move_stops_the_clocks_until_it_could_be_stored(
    backend, database_url, new_server
):
    count, fault = (2, full_postgres) if backend == "postgres" else (1, games_refused)
    servers = [new_server(wait=False, database_url=database_url) for _ in range(count)]
    first, *_ = [server.wait_until_ready() for server in servers]
    game = await challenge(*await first.members(2), clock="300+0")
    mover = await game.mover()

    async def times():
        (row,) = await first.database.sql("SELECT site_time, wall_time FROM heartbeat")
        return row["site_time"], row["wall_time"]

    async with fault(first.database):
        assert (
            await mover.refused("game:move", game_id=game.id, ply=0, move="draw") == "unavailable"
        )
        await until_all(servers, healthy=False)
        site, wall = await times()

        async def two_beats_later():
            return (await times())[1] > wall + 2

        await eventually(two_beats_later)
        assert (await times())[0] == site
        await until_all(servers, healthy=False)

    await until_all(servers, healthy=True)
    assert (await game.play("draw"))["ply"] == 1
    assert not any("Traceback" in server.log for server in servers)


async def test_sockets_start_afresh_when_the_database_has_lost_commits(new_server):
    server = new_server()
    player = await server.guest()
    await server.database.sql("UPDATE heartbeat SET site_time = site_time - 10")
    await player.event("disconnect")
    assert (await player.connect()).connected
