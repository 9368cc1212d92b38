import asyncio

from cuttle.db.batching import MOST_ITEMS, Batched
from cuttle.errors import Unavailable


async def test_callers_who_arrive_during_a_trip_share_the_next():
    trips, began, gate = [], asyncio.Event(), asyncio.Event()

    async def double(numbers):
        trips.append(len(numbers))
        began.set()
        await gate.wait()
        return [2 * number for number in numbers]

    batched = Batched(double)
    first = batched(-1)
    await began.wait()
    later = [batched(number) for number in range(MOST_ITEMS + 2)]
    later.pop(0).cancel()
    gate.set()
    assert await first == -2
    assert await asyncio.gather(*later) == list(range(2, 2 * MOST_ITEMS + 4, 2))
    assert trips == [1, MOST_ITEMS, 2]


async def test_a_failed_trip_is_told_to_all_who_wait_and_not_to_later_callers():
    failures = [Unavailable()]

    async def echo(items):
        if failures:
            raise failures.pop()
        return items

    batched = Batched(echo)
    answers = await asyncio.gather(*map(batched, range(3 * MOST_ITEMS)), return_exceptions=True)
    assert {type(answer) for answer in answers} == {Unavailable}
    assert await batched("again") == "again"
