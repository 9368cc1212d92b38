"""A deadline that has passed comes first, even if no sweep has acted on it yet."""

import pytest

from tests.support.games import known_game
from tests.support.moderators import new_moderator, rule
from tests.support.player import PASSWORD


@pytest.mark.parametrize("way", ["series", "deletion", "suspension"])
async def test_leaving_just_after_the_opponents_time_ran_out_keeps_the_win(steps, way):
    moderator = await new_moderator(steps)
    game = await known_game(steps, best_of=3, clock="60+0")
    late, leaver = game.players
    await steps.move_time(site=61, run_loops=False)
    if way == "series":
        await leaver.ok("series:leave", game_id=game.id)
    elif way == "deletion":
        await leaver.post("/api/me/delete", {"password": PASSWORD})
    else:
        await rule(moderator, leaver, "suspend")
    state = await late.join(game.id)
    assert state["outcome"] == {"winner": 1, "reason": "timeout"}
    assert [state["series"][key] for key in ("wins", "winner", "forfeited")] == [[0, 1], 0, True]


@pytest.mark.sqlite_only
async def test_giving_up_on_a_no_show_just_after_the_deadline_is_no_lapse(steps):
    came, missed = await steps.members()
    for player in (came, missed):
        await player.ok("queue:join")
    game_id = (await came.event("game:start"))["game_id"]
    seat = (await came.join(game_id))["seat"]
    await steps.move_time(site=21, run_loops=False)
    assert await came.refused("game:resign", game_id=game_id) == "game_over"
    lapse = (await came.join(game_id))["called_off"]["lapse"]
    assert (lapse[seat], lapse[1 - seat]) == (False, True)
