import pytest

from tests.support.answers import profile
from tests.support.games import challenge, pair
from tests.support.player import eventually


async def test_a_rematch_is_offered_declined_and_accepted_with_the_dealer_alternating(steps):
    game = await pair(*await steps.members())
    north, south = game.players
    assert await north.refused("game:rematch", game_id=game.id) == "game_in_progress"
    first = await game.resign(south)
    assert (first["series"]["best_of"], first["series"]["wins"]) == (None, [1, 0])

    await north.ok("game:rematch", game_id=game.id)
    assert (await south.join(game.id))["rematch"]["offers"] == [True, False]
    await south.ok("game:decline", game_id=game.id)
    declined = await game.state(lambda state: state["rematch"]["declined"] == 1)
    assert declined["rematch"]["offers"] == [False, False]

    second = await (await game.rematch()).state()
    assert (second["dealer"], second["series"]["wins"]) == (1 - first["dealer"], [1, 0])
    assert (second["rated"], second["rated_reason"]) == (True, "rematch")


async def test_a_rematch_after_two_minutes_is_unrated_and_so_are_those_after_it(steps):
    game = await pair(*await steps.members())
    north = game.players[0]
    offer = (await game.resign(north))["rematch"]
    assert offer["rated"]
    assert 100_000 < offer["rated_for_ms"] <= 120_000
    await steps.advance(121)
    assert (await north.join(game.id))["rematch"]["reason"] == "late"

    end = await (await game.rematch()).resign(north)
    assert (end["rated"], end["rated_reason"], end["rematch"]["reason"]) == (
        False,
        "late",
        "unrated",
    )
    assert (await profile(north))["rated_games"] == 1


@pytest.mark.timeout(240)
async def test_only_ten_of_a_pairs_rematches_in_a_day_are_rated(steps):
    north, south = await steps.members()
    game = await pair(north, south)
    for number in range(10):
        assert (await game.resign(game.players[number % 2]))["rematch"]["rated"]
        game = await game.rematch()
    assert (await game.resign(south))["rematch"]["reason"] == "cap"
    assert not (await (await game.rematch()).resign(south))["rated"]
    assert (await profile(north))["rated_games"] == 11


async def test_a_best_of_three_with_a_draw_and_then_another_series(steps):
    game = await challenge(*await steps.members(), best_of=3, rules="classic", clock="90+1")
    north, south = game.players
    await game.resign(south)
    await south.ok("game:rematch", game_id=game.id)
    me = await north.get("/api/me")
    assert me["game_id"] is None
    assert [(each["game"]["game_id"], each["opponent_ready"]) for each in me["series"]] == [
        (game.id, True)
    ]

    game = await game.rematch()
    for player in game.players:
        await player.ok("game:draw", game_id=game.id)
    assert (await game.state(status="over"))["series"]["wins"] == [1, 0]
    game = await game.rematch()
    series = (await game.resign(south))["series"]
    assert [series[key] for key in ("wins", "over", "winner", "tally")] == [[2, 0], True, 0, [1, 0]]
    assert (await north.get("/api/me"))["series"] == []

    page = await steps.visitor().get(f"/api/series/{series['id']}")
    assert page["series"] == series
    first_dealer = page["games"][0]["dealer"]
    assert [each["dealer"] ^ first_dealer for each in page["games"]] == [0, 1, 0]

    another = await (await game.rematch()).state()
    assert [another["series"][key] for key in ("best_of", "wins", "tally")] == [3, [0, 0], [1, 0]]
    assert (another["rules"], another["clock"]["initial"]) == ("classic", 90)


@pytest.mark.parametrize("between_games", [False, True])
async def test_leaving_forfeits_the_series_even_when_ahead(steps, between_games):
    game = first = await challenge(*await steps.members(), best_of=5)
    leader, trailer = game.players
    await game.resign(trailer)
    if not between_games:
        game = await game.rematch()
    await leader.ok("series:leave", game_id=first.id)
    series = (await game.state(lambda state: state["series"]["over"], status="over"))["series"]
    assert (series["winner"], series["forfeited"], series["tally"]) == (1, True, [0, 1])
    assert await trailer.refused("series:leave", game_id=game.id) == "no_series"


async def test_between_games_a_player_is_free_and_the_series_waits(steps):
    game = await challenge(*await steps.members(), best_of=3)
    north, south = game.players
    await game.resign(south)
    await north.ok("game:rematch", game_id=game.id)
    elsewhere = await challenge(north, await steps.guest())
    assert await south.refused("game:rematch", game_id=game.id) == "already_playing"
    await elsewhere.resign(north)
    assert (await (await game.rematch()).state())["series"]["wins"] == [1, 0]


async def test_the_cap_holds_for_rematches_of_several_recent_games(steps):
    north, south = await steps.members()
    earlier = await pair(north, south)
    await earlier.resign(north)
    await north.ok("queue:join")
    await steps.advance(15)
    game = await pair(north, south)
    for number in range(10):
        await game.resign(game.players[number % 2])
        game = await game.rematch()
    await game.resign(north)
    # The socket has joined too many games since to be still at that table.
    for player in earlier.players:
        await player.join(earlier.id)
    assert (await (await earlier.rematch()).state())["rated_reason"] == "cap"


async def test_an_offer_from_a_player_who_has_gone_starts_no_game(steps):
    game = await pair(*await steps.members())
    north, south = game.players
    await game.resign(south)
    await north.ok("game:rematch", game_id=game.id)
    await north.disconnect()

    async def gone():
        return not (await profile(north))["online"]

    await eventually(gone)
    await south.ok("game:rematch", game_id=game.id)
    rematch = (await south.state(game.id))["rematch"]
    assert (rematch["offers"], rematch["next_game_id"]) == ([False, True], None)


async def test_a_block_does_not_freeze_a_series(steps):
    game = await challenge(*await steps.members(), best_of=3)
    leader, trailer = game.players
    await game.resign(trailer)
    await trailer.api("PUT", f"/api/blocks/{leader.username}")
    assert (await (await game.rematch()).state())["series"]["number"] == 2
