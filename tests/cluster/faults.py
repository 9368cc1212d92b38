"""The faults. Each is `await fault(trial, seconds)`, and returns once its cause is gone."""

import asyncio
import contextlib
import time

from tests.cluster.line import Line, LineDown
from tests.support.player import eventually
from tests.support.storage import full_postgres, full_sqlite

# Several times the answers that it takes to fill what the server will hold for one socket.
MOST_UNREAD_ANSWERS = 5000


@contextlib.contextmanager
def _outage(trial):
    began = time.time()
    yield
    trial.journal.outages.append((began, time.time()))


async def kill_one(trial, seconds):
    """The other process is there all along, so recovery counts from the kill."""
    server = trial.dice.choice(trial.cluster.servers)
    await trial.cluster.end(server)

    async def bring_back():
        await asyncio.sleep(seconds)
        await trial.cluster.start(server)

    trial.meanwhile(bring_back())


async def kill_all(trial, seconds):
    await _take_all_down(trial, seconds, gently=False)


async def stop_all(trial, seconds):
    await _take_all_down(trial, seconds, gently=True)


async def _take_all_down(trial, seconds, gently):
    cluster = trial.cluster
    await cluster.end(*cluster.servers, gently=gently)
    with _outage(trial):
        await asyncio.sleep(seconds)
        trial.meanwhile(cluster.start(*cluster.servers))
        await cluster.until_serving()


async def rolling_restart(trial, _seconds):
    for server in trial.cluster.servers:
        await trial.cluster.end(server, gently=True)
        await trial.cluster.start(server)


async def _interrupt(take_away, seconds, bring_back, during=None):
    await asyncio.to_thread(take_away)
    with during or contextlib.nullcontext():
        await asyncio.sleep(seconds)
        await asyncio.to_thread(bring_back)


async def restart_postgres(trial, seconds):
    postgres = trial.cluster.postgres
    await _interrupt(postgres.stop, seconds, postgres.start, _outage(trial))


async def kill_postgres(trial, seconds):
    postgres = trial.cluster.postgres
    await _interrupt(postgres.kill, seconds, postgres.start, _outage(trial))


async def freeze_postgres(trial, seconds):
    postgres = trial.cluster.postgres
    await _interrupt(postgres.freeze, seconds, postgres.thaw, _outage(trial))


async def fill_disk(trial, seconds):
    cluster = trial.cluster
    full = full_postgres(cluster.database) if cluster.postgres else full_sqlite(cluster.servers[0])
    with _outage(trial):
        async with full:
            await asyncio.sleep(seconds)


async def fail_over(trial, seconds):
    """The old primary lives on, read-only, and keeps the site's connections open."""
    cluster = trial.cluster
    old, new = cluster.postgres, cluster.standby
    await asyncio.to_thread(new.follow, old)

    async def ask(postgres, statement):
        return await asyncio.to_thread(postgres.sql, statement)

    async def caught_up():
        if await ask(old, "SELECT count(backend_xid) FROM pg_stat_activity") != "0":
            return False
        end = await ask(old, "SELECT pg_current_wal_flush_lsn()")
        return await ask(new, f"SELECT pg_last_wal_receive_lsn() >= '{end}'") == "t"

    await ask(old, "ALTER SYSTEM SET default_transaction_read_only = on")
    await ask(old, "SELECT pg_reload_conf()")
    with _outage(trial):
        await asyncio.sleep(seconds)
        await eventually(caught_up)
        await ask(new, "SELECT pg_promote()")
    cluster.postgres, cluster.standby = new, old


async def restart_redis(trial, seconds):
    await _interrupt(trial.cluster.redis.kill, seconds, trial.cluster.redis.start)


async def freeze_redis(trial, seconds):
    await _interrupt(trial.cluster.redis.freeze, seconds, trial.cluster.redis.thaw)


async def _at_play(trial):
    async def playing():
        return [regular for regular in trial.regulars if regular.playing]

    return await eventually(playing)


async def drop_clients(trial, _seconds):
    playing = await _at_play(trial)
    for regular in trial.dice.sample(playing, (len(playing) + 1) // 2):
        regular.line.snap()


async def repeat_moves(trial, _seconds):
    for regular in trial.regulars:
        regular.repeats = 1


async def stop_reading(trial, _seconds):
    regular = trial.dice.choice(await _at_play(trial))
    url = trial.cluster.route(trial.dice)
    await ask_without_reading(url, regular.account.http.cookies, regular.game_id)


async def walk_away(trial, _seconds):
    """A game that should be lost: it shows that clocks and claims are live among the faults."""
    # Nobody does so twice, which would lead to time out of the queue.
    willing = [each for each in await _at_play(trial) if each not in trial.have_walked_away]
    timed = [regular for regular in willing if regular.state["clock"]]
    if timed:
        regular = trial.dice.choice(timed)
        trial.have_walked_away.add(regular)
        seconds = trial.cluster.abandon_seconds + 1.5
        regular.walk_away(seconds)
        await asyncio.sleep(seconds)


async def ask_without_reading(url, cookies, game_id):
    """From a new tab, join a game again and again until the server drops that tab."""
    async with Line(url, cookies) as line:
        await line.call("game:join", game_id=game_id)
        line.stop_reading()
        with contextlib.suppress(LineDown):
            for _ in range(MOST_UNREAD_ANSWERS):
                await line.send("game:join", game_id=game_id)
                await asyncio.sleep(0.008)
            raise AssertionError("The server kept a client that had stopped reading.")


OUTAGES = (
    kill_all,
    stop_all,
    restart_postgres,
    kill_postgres,
    freeze_postgres,
    fill_disk,
    fail_over,
)
FAULTS = {
    "sqlite": (kill_all, fill_disk),
    "postgres": (
        *OUTAGES,
        *(kill_one, rolling_restart, restart_redis, freeze_redis),
        *(drop_clients, repeat_moves, stop_reading, walk_away),
    ),
}
