"""What a rated game says that it did for each player's place on the ladder."""

import time

from sqlalchemy import insert, select, update

from cuttle.accounts.tables import users
from cuttle.games.tables import games
from cuttle.ratings.tables import ratings
from tests.support.answers import profile
from tests.support.games import pair
from tests.support.ladder import rating_row, set_rating


async def add_ranked(steps, values):
    ids = range(1000, 1000 + len(values))
    names = [{"id": n, "username": f"r{n}", "name_key": f"r{n}", "skeleton": f"r{n}"} for n in ids]
    people = [{**each, "kind": "member", "created_at": time.time()} for each in names]
    await steps.database.sql(insert(users).values(people))
    await steps.database.sql(insert(ratings).values(list(map(rating_row, ids, values))))


async def beat(game, winner, loser):
    """The winner's and the loser's rating changes, as a reload gives them."""
    await game.resign(loser)
    state = await winner.join(game.id)
    return state["rating_changes"][state["seat"]], state["rating_changes"][1 - state["seat"]]


def ranks(change):
    return change["became_ranked"], change["rank_before"], change["rank"]


async def test_a_result_tells_of_a_first_rank_a_climb_and_a_peak(steps):
    north, south = await steps.members()
    await add_ranked(steps, [1700, 1605, 1600, 1400])
    await set_rating(steps, north, 1598, wins=9, ranked_until=0)
    await set_rating(steps, south, 1602, peak=1800)

    game = await pair(north, south)
    won, lost = await beat(game, north, south)
    assert (ranks(won), ranks(lost)) == ((True, None, 2), (False, 3, 5))
    assert (won["new_peak"], lost["new_peak"], won["games_needed"]) == (True, False, 0)
    assert [(await profile(each))["rank"] for each in (north, south)] == [2, 5]

    won, lost = await beat(await game.rematch(), south, north)
    assert (won["rank_before"], lost["rank_before"], won["new_peak"]) == (5, 2, False)
    assert [(await profile(each))["rank"] for each in (south, north)] == [won["rank"], lost["rank"]]
    # The first game still says what was true when it ended.
    state = await north.join(game.id)
    assert ranks(state["rating_changes"][state["seat"]]) == (True, None, 2)


async def test_a_rank_is_named_however_far_down(steps):
    north, south = await steps.members()
    await add_ranked(steps, [1500] * 999 + [2000])
    await set_rating(steps, north, 1499)
    await set_rating(steps, south, 1450, wins=9, ranked_until=0)
    won, lost = await beat(await pair(north, south), north, south)
    assert (ranks(won), ranks(lost)) == ((False, 1001, 2), (True, None, 1002))


async def test_a_newcomer_is_told_how_far_there_is_to_go(steps):
    north, south = await steps.members()
    game = await pair(north, south)
    won, _ = await beat(game, north, south)
    assert won["games_needed"] == (await profile(north))["games_needed"] > 10
    assert (ranks(won), won["new_peak"]) == ((False, None, None), False)

    # The first release stored three fields.
    ending = await steps.database.value(select(games.c.ending).filter_by(id=game.id))
    released = [{"before": 1500, "after": 1600, "provisional": True}] * 2
    stored = {**ending, "rating_changes": released}
    await steps.database.sql(
        update(games).filter_by(id=game.id).values(ending=stored, version=games.c.version + 1)
    )
    change = (await north.join(game.id))["rating_changes"][0]
    assert (change["after"], change["games_needed"], change["rank"]) == (1600, 0, None)
