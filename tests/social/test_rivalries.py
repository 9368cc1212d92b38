"""Two players' record for life."""

import pytest

from tests.support.answers import failure
from tests.support.games import challenge, pair
from tests.support.moderators import new_moderator, rule
from tests.support.player import PASSWORD


async def versus(one, other):
    return await one.get(f"/api/users/{one.username}/versus/{other.username}")


async def rivalry(one, other, viewer=None):
    return await (viewer or one).get(f"/api/users/{one.username}/rivalry/{other.username}")


async def play_series(winner, loser, best_of=3):
    game = await challenge(winner, loser, best_of=best_of)
    while not (await game.resign(loser))["series"]["over"]:
        game = await game.rematch()
    return game


async def draw(game):
    for player in game.players:
        await player.ok("game:draw", game_id=game.id)


async def test_games_and_series_add_up_however_they_were_started(steps):
    ann, bob, other = await steps.members(3)
    assert await versus(ann, bob) == {"games": [0, 0, 0], "series": [0, 0]}
    await play_series(ann, bob)
    await draw(await challenge(bob, ann))
    await play_series(bob, ann, best_of=5)
    await play_series(ann, bob, best_of=1)
    await (await pair(ann, bob)).resign(bob)
    await play_series(ann, other)
    await challenge(ann, bob)

    assert await versus(ann, bob) == {"games": [4, 3, 1], "series": [1, 1]}
    assert await versus(bob, ann) == {"games": [3, 4, 1], "series": [1, 1]}
    details = await rivalry(ann, bob)
    assert details["rated"] == {"wins": 1, "losses": 0, "draws": 0}
    assert details["casual"] == {"wins": 3, "losses": 3, "draws": 1}
    assert details["recent"] == ["win", "win", "draw", "loss", "loss", "loss", "win", "win"]
    assert (details["streak"], (await rivalry(bob, ann))["streak"]) == (2, -2)
    assert details["last_game"]["rated"]
    assert details["game_id"] == (await ann.get("/api/me"))["game_id"]
    assert (await rivalry(ann, other))["game_id"] is None
    records = (await ann.get("/api/friends"))["records"]
    assert records == {
        bob.username: await versus(ann, bob),
        other.username: {"games": [2, 0, 0], "series": [1, 0]},
    }


async def test_a_series_that_is_left_counts_and_one_that_lapses_does_not(steps):
    ann, bob = await steps.members()
    game = await challenge(ann, bob, best_of=3)
    await game.resign(ann)
    await bob.ok("series:leave", game_id=game.id)
    assert await versus(ann, bob) == {"games": [0, 1, 0], "series": [1, 0]}

    await (await challenge(ann, bob, best_of=3)).resign(bob)
    await steps.advance(8 * 86400)
    assert (await ann.get("/api/me"))["series"] == []
    assert await versus(ann, bob) == {"games": [1, 1, 0], "series": [1, 0]}


async def test_a_game_that_was_called_off_is_no_game_but_may_end_a_series(steps):
    ann, bob = await steps.members()
    game = await challenge(ann, bob, best_of=3)
    await game.resign(bob)
    for player in game.players:
        await player.ok("game:rematch", game_id=game.id)
    await bob.ok("series:leave", game_id=game.id)
    details = await rivalry(ann, bob)
    assert (details["games"], details["series"], details["streak"]) == ([1, 0, 0], [1, 0], 1)
    assert details["last_game"]["game_id"] == game.id


@pytest.mark.sqlite_only
async def test_a_streak_outlasts_the_recent_results_and_a_draw_ends_it(steps):
    ann, bob = await steps.members()
    game = await challenge(ann, bob)
    for _ in range(21):
        await game.resign(bob)
        game = await game.rematch()
    details = await rivalry(ann, bob)
    assert (details["streak"], details["recent"]) == (21, ["win"] * 20)
    await draw(game)
    assert (await rivalry(ann, bob))["streak"] == 0


@pytest.mark.sqlite_only
async def test_a_guest_keeps_the_record_on_registering(steps):
    ann, guest = await steps.member(), await steps.guest()
    await play_series(guest, ann)
    await guest.register("tidepool")
    path = f"/api/users/TidePool/versus/{ann.username.upper()}"
    assert await steps.visitor().get(path) == {"games": [2, 0, 0], "series": [1, 0]}


@pytest.mark.sqlite_only
async def test_a_record_needs_two_players_who_exist(steps):
    ann, bob = await steps.members()
    await play_series(ann, bob, best_of=1)
    await bob.post("/api/me/delete", {"password": PASSWORD})
    for route in ("versus", "rivalry"):
        path = f"/api/users/{ann.username}/{route}/"
        assert await failure(ann, "GET", path + ann.username.upper()) == (422, "yourself")
        assert await failure(ann, "GET", path + bob.username) == (404, "not_found")


@pytest.mark.sqlite_only
async def test_another_game_is_offered_only_to_a_rival_who_can_have_one(steps):
    ann, bob, other = await steps.members(3)
    viewers = (ann, bob, other, steps.visitor())

    async def offered():
        return [(await rivalry(ann, bob, viewer))["can_play"] for viewer in viewers]

    assert await offered() == [True, True, False, False]
    await ann.api("PUT", f"/api/blocks/{bob.username}")
    assert await offered() == [False, True, False, False]  # a block is not given away
    await ann.api("DELETE", f"/api/blocks/{bob.username}")
    await rule(await new_moderator(steps), bob, "suspend")
    assert not (await rivalry(ann, bob))["can_play"]
