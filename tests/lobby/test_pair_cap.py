"""Two accounts alone in the queue cannot feed each other rated wins."""

import pytest

from tests.support.answers import profile
from tests.support.games import pair, take_seats

pytestmark = pytest.mark.settings(rated_pairings=2)


async def meet_again(steps, north, south, **terms):
    await north.ok("queue:join", **terms)
    await south.ok("queue:join")
    await steps.advance(15)


async def capped_pair(steps):
    """A rated rematch lies between their two queue games, and counts against its own cap."""
    north, south = await steps.members()
    game = await pair(north, south)
    await game.resign(south)
    await (await game.rematch()).resign(south)
    await meet_again(steps, north, south)
    assert (await (await take_seats(north, south)).resign(south))["rated"]
    return north, south


async def test_past_the_cap_a_pair_still_plays_unrated_until_a_day_has_gone(steps):
    north, south = await capped_pair(steps)
    await meet_again(steps, north, south)
    end = await (await take_seats(north, south)).resign(south)
    assert (end["rated"], end["rated_reason"]) == (False, "pair_cap")
    assert not end["rematch"]["rated"]
    assert (await profile(north))["rated_games"] == 3

    await steps.advance(86401)
    await meet_again(steps, north, south)
    assert (await (await take_seats(north, south)).state())["rated_reason"] == "queue"


async def test_a_seeker_of_rated_games_waits_for_another_opponent(steps):
    north, south = await capped_pair(steps)
    await meet_again(steps, north, south, rated_only=True)
    # North has waited longest, so chooses first, and the queue is paired in one pass.
    third = await steps.member()
    await third.ok("queue:join")
    assert (await (await take_seats(north, third)).state())["rated"]
    assert (await south.get("/api/me"))["seek"] is not None
