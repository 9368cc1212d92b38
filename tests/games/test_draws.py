import pytest

from tests.support.games import known_game
from tests.support.positions import position

pytestmark = pytest.mark.sqlite_only


@pytest.mark.parametrize("by_moving", [False, True])
async def test_a_declined_offer_shows_until_its_maker_moves(steps, by_moving):
    game = await known_game(steps)
    north, south = game.players
    await south.ok("game:draw", game_id=game.id)
    if not by_moving:
        await north.ok("game:decline", game_id=game.id)
    await game.play("draw")
    state = await south.join(game.id)
    assert (state.get("draw_offer"), state["draw_declined"]) == (None, 0)
    assert "draw_declined" not in await game.play("draw")


async def test_a_withdrawn_offer_was_not_declined(steps):
    game = await known_game(steps)
    for event in ("game:draw", "game:decline"):
        await game.players[0].ok(event, game_id=game.id)
    assert not {"draw_offer", "draw_declined"} & (await game.players[1].join(game.id)).keys()


async def test_letting_a_one_off_through_leaves_the_offer_standing(steps):
    game = await known_game(steps)
    north = game.players[0]
    await steps.database.set_position(game.id, position(hands=("AC 4C", "5C 5D")))
    await north.ok("game:draw", game_id=game.id)
    state = await game.play("oneoff AC", "resolve")
    assert (state["draw_offer"], state.get("draw_declined")) == (0, None)
