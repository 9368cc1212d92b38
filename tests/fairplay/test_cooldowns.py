import pytest

from cuttle.fairplay.cooldowns import Cooldown, cooldown_after
from tests.support.answers import me_when
from tests.support.games import challenge, pair

NOW = 1_000_000.0


@pytest.mark.parametrize(
    ("lapses", "minutes"), [(2, 0), (3, 10), (4, 30), (5, 90), (8, 2430), (9, 4320), (12, 4320)]
)
def test_a_warning_and_then_a_growing_cooldown(lapses, minutes):
    assert cooldown_after([(NOW, "no_show")] * lapses, NOW) == Cooldown("no_show", minutes * 60)


def test_one_bad_connection_earns_nothing():
    assert cooldown_after([(NOW, "abandoned"), (NOW - 9, None)], NOW) is None


def test_a_cooldown_runs_out_and_good_games_wash_lapses_away():
    lapses = [(NOW, "stalled")] * 3
    assert cooldown_after(lapses, NOW + 450).seconds_left == 150
    assert cooldown_after(lapses, NOW + 600).seconds_left == 0
    assert cooldown_after([(NOW + 700, None), *lapses], NOW + 700) is None
    washed = [(NOW + 900, "stalled"), *[(NOW + 800, None)] * 11, *lapses]
    assert cooldown_after(washed, NOW + 900) is None


async def test_a_no_show_an_abandoned_game_and_a_stall_close_the_queue(steps):
    offender, first, second, third = await steps.members(4)

    await first.ok("queue:join")
    await offender.ok("queue:join")
    game_id = (await offender.event("game:start"))["game_id"]
    await first.join(game_id)
    await offender.ok("game:resign", game_id=game_id)
    await first.ok("queue:leave")
    assert (await offender.get("/api/me"))["cooldown"] is None

    game = await pair(offender, second)
    await offender.ok("game:leave", game_id=game.id)
    await steps.advance(61)
    await second.ok("game:claim", game_id=game.id)
    assert (await offender.get("/api/me"))["cooldown"] == {"reason": "abandoned", "seconds_left": 0}

    await third.ok("queue:join")
    await steps.advance(15)
    game = await pair(third, offender)
    if await game.mover() is third:
        await game.play("draw")
    await steps.advance(301)
    cooldown = (await me_when(offender, lambda me: me["game_id"] is None))["cooldown"]
    assert cooldown["reason"] == "stalled"
    assert 500 < cooldown["seconds_left"] < 602

    refusal = (await offender.call("queue:join"))["error"]
    assert refusal["code"] == "cooldown"
    assert "letting the clock run out" in refusal["message"]
    assert [(await each.get("/api/me"))["cooldown"] for each in (first, second, third)] == [
        None
    ] * 3
    assert await offender.refused("game:rematch", game_id=game.id) == "cooldown"
    await challenge(offender, second)


async def test_losing_a_time_scramble_is_no_lapse(steps):
    game = await pair(*await steps.members())
    await steps.advance(270)
    await game.play("draw", "draw")
    await steps.advance(40)
    assert (await game.state(status="over"))["outcome"]["reason"] == "timeout"
    lapses = await steps.database.sql("SELECT lapse FROM results WHERE game_id = :id", id=game.id)
    assert lapses == [{"lapse": None}] * 2
