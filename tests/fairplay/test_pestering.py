"""Three of each offer in a row, and no more."""

import pytest

from tests.support.answers import failure
from tests.support.games import challenge, known_game, take_seats

pytestmark = pytest.mark.sqlite_only


async def test_three_draw_offers_in_a_row_however_they_end(steps):
    game = await known_game(steps)
    north, south = game.players
    for answer in (
        lambda: north.ok("game:decline", game_id=game.id),
        lambda: south.ok("game:decline", game_id=game.id),
        lambda: game.play("draw"),
    ):
        await south.ok("game:draw", game_id=game.id)
        await answer()
    assert await south.refused("game:draw", game_id=game.id) == "too_many_offers"
    assert (await south.join(game.id))["draw_barred"] == 1

    await north.ok("game:draw", game_id=game.id)
    await south.ok("game:decline", game_id=game.id)
    await south.ok("game:draw", game_id=game.id)
    assert "draw_barred" not in await south.join(game.id)


async def test_a_player_with_no_offers_left_may_still_accept_a_draw(steps):
    game = await known_game(steps)
    north, south = game.players
    for _ in range(3):
        await south.ok("game:draw", game_id=game.id)
        await north.ok("game:decline", game_id=game.id)
    for player in game.players:
        await player.ok("game:draw", game_id=game.id)
    assert (await game.state(status="over"))["outcome"]["reason"] == "agreement"


async def test_a_block_stops_draw_offers(steps):
    game = await challenge(*await steps.members())
    blocker, pest = game.players
    await blocker.api("PUT", f"/api/blocks/{pest.username}")
    assert await pest.refused("game:draw", game_id=game.id) == "blocked"


@pytest.mark.parametrize("answerer", [0, 1])
async def test_three_rematch_offers_in_a_row_whether_declined_or_withdrawn(steps, answerer):
    game = await challenge(*await steps.members())
    pest, other = game.players
    await game.resign(pest)
    for _ in range(3):
        for _ in range(2):  # a double click is one offer
            await pest.ok("game:rematch", game_id=game.id)
        await game.players[answerer].ok("game:decline", game_id=game.id)
    assert await pest.refused("game:rematch", game_id=game.id) == "too_many_offers"
    assert (await pest.join(game.id))["rematch"]["barred"] == ["too_many_offers", None]

    await other.ok("game:rematch", game_id=game.id)
    assert (await pest.join(game.id))["rematch"]["barred"] == [None, None]
    await pest.ok("game:rematch", game_id=game.id)
    await take_seats(pest, other)


async def test_three_friend_requests_in_a_row(steps):
    pest, other = await steps.members()
    asking, answering = f"/api/friends/{other.username}", f"/api/friends/{pest.username}"
    for player, path in ((other, answering), (pest, asking), (other, answering)):
        for _ in range(2):
            await pest.api("PUT", asking)
        await player.api("DELETE", path)
    assert await failure(pest, "PUT", asking) == (409, "too_many_offers")
    assert (await other.get("/api/me"))["friend_requests"] == 0
    (kept,) = (await pest.get("/api/me/data"))["repeated_requests"]
    assert (kept["username"], kept["count"]) == (other.username, 3)

    await other.api("PUT", answering)
    assert (await pest.api("PUT", asking))["friendship"] == "friends"


async def test_three_declined_challenges_in_a_row_until_the_next_day(steps):
    pest, other = await steps.members()
    for _ in range(3):
        await other.ok(
            "challenge:cancel", await pest.ok("challenge:create", opponent=other.username)
        )
    assert await pest.refused("challenge:create", opponent=other.username) == "too_many_offers"
    await steps.advance(86401)
    await pest.ok("challenge:create", opponent=other.username)


async def test_a_challenge_that_is_sent_again_and_again_stops_ringing(steps):
    pest, other = await steps.members()

    async def challenge_rings():
        offer = await pest.ok("challenge:create", opponent=other.username, days=1)
        notice, *_ = (await other.get("/api/notifications"))["notifications"]
        assert notice["params"]["challenge_id"] == offer["challenge_id"]
        return not notice["read"]

    assert [await challenge_rings() for _ in range(5)] == [True, True, True, False, False]
    await steps.advance(3601)
    assert [await challenge_rings() for _ in range(4)] == [True, True, True, False]
    (waiting,) = (await other.get("/api/me"))["challenges"]
    await other.ok("challenge:accept", challenge_id=waiting["challenge_id"])
    assert await challenge_rings()
