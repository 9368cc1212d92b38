import asyncio

import pytest
from redis.asyncio import Redis
from structlog.testing import capture_logs

from cuttle.runtime.background import Loop, Tasks
from cuttle.runtime.relay import RETRY_SECONDS, Hint, RedisRelay
from tests.support.player import eventually


@pytest.fixture
async def new_relay(redis):
    tasks = Tasks()

    def make(options=""):
        relay, heard = RedisRelay(redis.url + options), asyncio.Queue()

        async def receive(hints):
            for hint in hints:
                heard.put_nowait(hint)

        for work in (relay.publish, relay.subscribe, lambda: relay.pass_on(receive)):
            tasks.spawn(Loop(work, RETRY_SECONDS).run())
        return relay, heard

    yield make
    await tasks.cancel()


async def channels_become(redis, *wanted):
    async def found():
        async with Redis.from_url(redis.url, decode_responses=True) as client:
            return sorted(await client.pubsub_channels()) == [f"cuttle:0:{each}" for each in wanted]

    await eventually(found)


async def test_a_process_hears_only_of_what_it_follows_and_never_itself(redis, new_relay):
    (east, _), (west, heard) = new_relay(), new_relay()
    west.follow("game", "old")
    west.follow("user", 7)
    await channels_become(redis, "game:old", "user:7")
    west.unfollow("game", "old")
    west.follow("game", "new")
    await channels_become(redis, "game:new", "user:7")

    west.send("game", "new", version=1)
    for game_id in ("old", "other", "new"):
        east.send("game", game_id, version=2)
    east.send("user", 7)
    assert await heard.get() == Hint("game", "new", {"version": 2})
    assert await heard.get() == Hint("user", "7", {})

    redis.kill()
    west.unfollow("user", 7)
    redis.start()
    await channels_become(redis, "game:new")
    assert heard.empty()


async def test_options_meant_for_other_programs_change_nothing(redis, new_relay):
    (east, _), (west, heard) = new_relay(), new_relay("?decode_responses=True&protocol=3")
    west.follow("user", 7)
    await channels_become(redis, "user:7")
    east.send("user", 7)
    assert await asyncio.wait_for(heard.get(), 20) == Hint("user", "7", {})


async def test_what_could_not_be_sent_is_not_sent_later(redis, new_relay):
    late = RedisRelay(redis.url)
    redis.kill()
    late.send("game", "one", phrase="stale")
    await late.publish()
    redis.start()
    west, heard = new_relay()
    west.follow("game", "one")
    await channels_become(redis, "game:one")
    late.send("game", "one", phrase="fresh")
    publishing = asyncio.create_task(late.publish())
    assert (await heard.get()).details == {"phrase": "fresh"}
    publishing.cancel()


async def test_a_redis_that_refuses_hints_is_logged_once(redis):
    relay = RedisRelay(redis.url)
    async with Redis.from_url(redis.url) as admin:
        await admin.execute_command("ACL SETUSER default -publish")
        try:
            with capture_logs() as logs:
                for _ in range(2):
                    relay.send("user", 7)
                    await relay.publish()
        finally:
            await admin.execute_command("ACL SETUSER default +publish")
    assert [each["event"] for each in logs] == ["redis refuses hints"]
