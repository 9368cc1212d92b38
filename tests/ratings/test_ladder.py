"""What the leaderboard says beside the ranks: the week's movement, gaps, friends, who is online."""

import pytest

from cuttle.ratings import movement
from tests.support.answers import failure
from tests.support.games import challenge
from tests.support.history import DAY, add_games, add_members, evenings
from tests.support.moderators import new_moderator, rule

NAMES = [f"diver{number}" for number in range(6)]


@pytest.fixture
async def members(steps):
    """Three who can sign in, on a ladder of nine."""
    members = await steps.members(3)
    await (await challenge(*members[:2])).resign(members[0])
    await add_members(steps, NAMES)
    names = [*NAMES[:3], *(each.username for each in members), *NAMES[3:]]
    await add_games(steps, evenings(names, steps.now.wall, days=3, games_a_day=40))
    return members


async def rows(player, query=""):
    return {
        row["username"]: row for row in (await player.get(f"/api/leaderboard?{query}"))["players"]
    }


async def test_movement_is_measured_from_the_board_of_a_week_ago(steps, members, monkeypatch):
    monkeypatch.setattr(movement, "BATCH", 4)
    viewer = members[0]
    await steps.tick()
    then = await rows(viewer)
    assert len(then) == 9
    assert {(row["rank_week_ago"], row["rating_week_ago"]) for row in then.values()} == {
        (None, 1500)
    }

    await steps.advance(8 * DAY)
    first, *_, last = then
    await add_games(steps, [(steps.now.wall, last, name, False) for name in 6 * list(then)[:5]])
    await steps.tick()
    now = await rows(viewer)
    assert (now[last]["rank"], now[last]["rank_week_ago"]) == (1, 9)
    for name, row in now.items():
        assert (row["rank_week_ago"], row["rating_week_ago"]) == (
            then[name]["rank"],
            then[name]["rating"],
        )

    await steps.advance(6 * DAY)
    assert (await rows(viewer))[first]["rank_week_ago"] == 1
    await steps.advance(DAY)
    assert all(row["rank"] == row["rank_week_ago"] for row in (await rows(viewer)).values())


async def test_the_gap_is_to_the_next_place_of_the_view(steps, members):
    board = await rows(members[0])
    order = list(board)
    top, middle, bottom = sorted(members, key=lambda each: order.index(each.username))

    def gap(name):
        points = round(board[name]["rating"]) - round(board[bottom.username]["rating"])
        return {"username": name, "gap": points}

    above = gap(order[order.index(bottom.username) - 1])
    assert (await bottom.get("/api/leaderboard"))["next_place"] == above
    assert (await bottom.get("/api/home"))["next_place"] == above

    for one, other in ((top, bottom), (bottom, top), (bottom, middle)):
        await one.api("PUT", f"/api/friends/{other.username}")
    friends = await bottom.get("/api/leaderboard?friends=true")
    assert [(row["username"], row["rank"]) for row in friends["players"]] == [
        (each.username, board[each.username]["rank"]) for each in (top, bottom)
    ]
    assert friends["next_place"] == gap(top.username)
    assert (await top.get("/api/leaderboard?friends=true"))["next_place"] is None
    assert list(await rows(bottom, f"friends=true&search={top.username}")) == [top.username]
    signed_out = steps.visitor()
    assert await failure(signed_out, "GET", "/api/leaderboard?friends=true") == (401, "signed_out")

    await rule(await new_moderator(steps), top, "unlist")
    assert (await bottom.get("/api/leaderboard?friends=true"))["next_place"] is None


async def test_the_board_names_those_online_who_allow_it(steps, members):
    here, hidden, gone = members
    await hidden.api("PUT", "/api/me/listing", {"listed": False})
    await gone.disconnect()
    assert (await steps.visitor().get("/api/leaderboard"))["online"] == [here.username]
