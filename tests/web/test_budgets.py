"""Limits by cost. Work here is charged by hand, so nothing depends on this machine's speed."""

import asyncio
import math
import time

import pytest

from cuttle import cost
from cuttle.errors import TooSoon
from cuttle.web import budgets
from cuttle.web.budgets import Budget, Share, Shares
from tests.support.answers import failure
from tests.support.games import challenge
from tests.support.player import PATIENCE

# Next to nothing is earned back, so whoever has used their share waits until they are refused.
SLOW = 1e-6
SHARES = Shares(person=Share(SLOW, 1), signed_out=Share(SLOW, 2), address=Share(SLOW, 4))


@pytest.fixture
def budget(monkeypatch):
    monkeypatch.setattr(budgets, "WAIT_SECONDS", 0.05)
    for name in ("PERSON_OWES_SECONDS", "ADDRESS_OWES_SECONDS"):
        monkeypatch.setattr(budgets, name, math.inf)
    return Budget(SHARES, limited=True)


async def served(budget, address, user_id, seconds=0):
    async def work():
        cost.charge(seconds)

    try:
        await budget.run(address, user_id, work)
    except TooSoon:
        return False
    return True


async def test_a_person_who_has_used_their_share_holds_up_nobody_else(budget):
    assert await served(budget, "home", 1, seconds=1.5)
    assert not await served(budget, "home", 1)
    assert not await served(budget, "elsewhere", 1)
    assert await served(budget, "home", 2)
    assert await served(budget, "home", None)


async def test_many_accounts_at_one_address_share_its_limit(budget):
    answers = [await served(budget, "home", user_id, seconds=0.9) for user_id in range(8)]
    assert answers == [True] * 5 + [False] * 3
    assert await served(budget, "elsewhere", 7)


async def test_asking_all_at_once_does_not_outrun_the_limit(budget):
    async def work():
        await asyncio.sleep(0)
        cost.charge(0.1)

    asked = (budget.run("home", 1, work) for _ in range(500))
    answers = await asyncio.gather(*asked, return_exceptions=True)
    assert answers.count(None) <= SHARES.person.burst / budgets.DEPOSIT_SECONDS + 1


async def test_a_busy_address_waits_and_whoever_has_used_least_goes_first():
    budget = Budget(SHARES._replace(person=Share(SLOW, 100), address=Share(1, 0.01)), limited=True)
    await served(budget, "home", 1, seconds=0.1)
    order = []

    async def ask(user_id):
        assert await served(budget, "home", user_id)
        order.append(user_id)

    await asyncio.gather(ask(1), ask(1), ask(2))
    assert order == [2, 1, 1]


async def test_one_very_costly_request_does_not_shut_its_neighbours_out(monkeypatch):
    monkeypatch.setattr(budgets, "ADDRESS_OWES_SECONDS", 0.05)
    budget = Budget(budgets.GENERAL, limited=True)
    await served(budget, "home", 1, seconds=3600)
    assert await served(budget, "home", 2)


async def test_what_was_saved_is_spent_slowly_only_while_games_are_played(budget, monkeypatch):
    monkeypatch.setattr(budgets, "PEAK", Share(SLOW, 0.1))
    general = Budget(SHARES, limited=True, behind=budget)
    assert [await served(general, "home", user_id, 0.2) for user_id in (1, 2)] == [True, True]
    await served(budget, "elsewhere", 9)
    assert [await served(general, "home", user_id, 0.2) for user_id in (1, 2)] == [True, False]
    assert not await served(general, "home", None)
    assert await served(general, "home", 3), "has used nothing yet"


async def test_the_meter_counts_a_handlers_own_time_and_not_its_neighbours():
    def burn(seconds):
        until = time.thread_time() + seconds
        while time.thread_time() < until:
            pass

    async def handler():
        burn(0.01)
        asyncio.get_running_loop().call_soon(burn, 0.2)
        await asyncio.sleep(0)
        await asyncio.to_thread(cost.metered_thread(lambda: burn(0.01)))
        return cost.current_meter.get().seconds

    assert 0.02 <= await Budget(SHARES, limited=True).run("home", 1, handler) < 0.2


async def test_metered_work_can_be_cancelled(budget):
    started = asyncio.Event()

    async def handler():
        started.set()
        await asyncio.Future()

    task = asyncio.create_task(budget.run("home", 1, handler))
    await started.wait()
    task.cancel()
    with pytest.raises(asyncio.CancelledError):
        await task


@pytest.mark.sqlite_only
@pytest.mark.settings(rate_limits="on")
async def test_requests_and_events_share_one_budget_and_moves_have_their_own(steps, monkeypatch):
    game = await challenge(*await steps.members(2))
    player = await game.mover()
    monkeypatch.setattr(budgets, "WAIT_SECONDS", 0.05)
    await served(steps.asgi.state.budgets.general, "127.0.0.1", await steps.user_id(player), 4)

    assert await failure(player, "GET", "/api/leaderboard") == (429, "rate_limited")
    assert await player.refused("game:join", game_id=game.id) == "rate_limited"
    assert (await player.move(game.id, "draw"))["ply"] == 1
    await player.ok("socket:ping")


@pytest.mark.sqlite_only
@pytest.mark.settings(rate_limits="on")
async def test_a_socket_that_goes_on_after_many_refusals_is_closed(steps):
    flooder, neighbour = await steps.members(2)
    for _ in range(2 * budgets.REFUSALS_IN_A_BURST):
        flooder.socket._send('42["lobby:unwatch"]')
    await asyncio.wait([flooder.socket._serving], timeout=PATIENCE)
    assert not flooder.connected
    await neighbour.ok("lobby:watch")
