"""Reviewing a rated game does not cost its rated rematch."""

from tests.support.games import pair


async def finished(steps):
    game = await pair(*await steps.members())
    await game.resign(game.players[0])
    return game


async def window(game):
    state = await game.players[1].join(game.id)
    return state["rematch"]["reason"], state["rematch"]["rated_for_ms"], state["version"]


async def test_a_players_review_keeps_the_rematch_rated_for_ten_minutes_from_the_end(steps):
    game = await finished(steps)
    await steps.advance(100)
    await game.players[0].post(f"/api/games/{game.id}/review")
    reason, left, version = await window(game)
    assert (reason, left) == ("rematch", 500_000)

    await steps.advance(400)
    await game.players[1].post(f"/api/games/{game.id}/review")
    assert await window(game) == ("rematch", 100_000, version)
    assert (await (await game.rematch()).state())["rated"]


async def test_nobody_elses_review_and_no_late_one_extends_it(steps):
    game = await finished(steps)
    await (await steps.member()).post(f"/api/games/{game.id}/review")
    await game.players[0].get(f"/api/games/{game.id}/review")
    assert (await window(game))[:2] == ("rematch", 120_000)

    await steps.advance(121)
    await game.players[0].post(f"/api/games/{game.id}/review")
    assert (await window(game))[:2] == ("late", None)
