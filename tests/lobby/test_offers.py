"""An offer of another game stands only while it can be taken, and both pages hear when it ends."""

import pytest

from tests.support.answers import me_when
from tests.support.games import challenge, pair
from tests.support.player import PASSWORD


async def offered(steps, best_of=1):
    """A finished game, with seat 0's offer of the next standing."""
    game = await challenge(*await steps.members(), best_of=best_of)
    await game.resign(game.players[1])
    await game.players[0].ok("game:rematch", game_id=game.id)
    await game.state(lambda state: state["rematch"]["offers"] == [True, False])
    return game


async def rematch_when(player, game, **wanted):
    def matches(state):
        return wanted.items() <= state["rematch"].items()

    return (await player.state(game.id, matches))["rematch"]


def is_offered(me):
    return bool(me["offer"]) or any(each["opponent_ready"] for each in me["series"])


@pytest.mark.parametrize(("best_of", "seat"), [(1, 0), (3, 0), (1, 1)])
async def test_an_offer_ends_for_good_when_either_player_sits_down_elsewhere(steps, best_of, seat):
    game = await offered(steps, best_of)
    north, south = game.players
    elsewhere = await challenge(game.players[seat], await steps.guest())
    assert not is_offered(await south.get("/api/me"))
    for player in game.players:
        rematch = await rematch_when(player, game, ended={"seat": seat, "reason": "playing"})
        assert rematch["offers"] == [False, False]
    assert await south.refused("game:rematch", game_id=game.id) == "already_playing"

    await elsewhere.resign(game.players[seat])
    await south.ok("game:rematch", game_id=game.id)
    rematch = await rematch_when(north, game, offers=[False, True])
    assert (rematch["next_game_id"], rematch["ended"]) == (None, None)


async def test_a_game_against_the_computer_ends_only_its_players_own_offer(steps):
    game = await offered(steps)
    north, south = game.players
    await south.ok("bot:start", rules="cttl", level=1)
    assert is_offered(await south.get("/api/me"))

    await north.ok("bot:start", rules="cttl", level=1)
    await rematch_when(south, game, offers=[False, False], ended={"seat": 0, "reason": "playing"})
    await south.ok("game:rematch", game_id=game.id)
    assert (await rematch_when(north, game, offers=[False, True]))["next_game_id"] is None


@pytest.mark.parametrize("best_of", [1, 3])
async def test_an_offer_goes_with_its_player_and_comes_back_with_a_reload(steps, best_of):
    game = await offered(steps, best_of)
    north, south = game.players
    await north.disconnect()
    await rematch_when(south, game, offers=[False, False], ended={"seat": 0, "reason": "left"})
    assert not is_offered(await south.get("/api/me"))

    await north.connect()
    await rematch_when(south, game, offers=[True, False], ended=None)
    assert is_offered(await south.get("/api/me"))
    await south.ok("game:rematch", game_id=game.id)
    await north.event("game:start")


@pytest.mark.sqlite_only
async def test_readiness_does_not_come_back_with_a_player_who_was_long_gone(steps):
    game = await offered(steps, best_of=3)
    north, south = game.players
    await north.disconnect()
    await rematch_when(south, game, ended={"seat": 0, "reason": "left"})
    await steps.advance(61)
    await north.connect()
    await north.join(game.id)
    await south.ok("game:rematch", game_id=game.id)
    assert (await rematch_when(north, game, offers=[False, True]))["next_game_id"] is None


async def test_an_offer_lasts_at_the_table_and_for_ten_minutes_elsewhere(steps):
    game = await offered(steps)
    north, south = game.players
    await north.ok("game:leave", game_id=game.id)
    await steps.advance(500)
    assert is_offered(await south.get("/api/me"))
    await north.join(game.id)
    await steps.advance(500)
    assert is_offered(await south.get("/api/me"))

    await north.ok("game:leave", game_id=game.id)
    await rematch_when(south, game, offers=[False, False], ended={"seat": 0, "reason": "expired"})
    assert not is_offered(await south.get("/api/me"))


@pytest.mark.sqlite_only
async def test_a_block_ends_an_offer_without_saying_who_blocked(steps):
    game = await offered(steps)
    north, south = game.players
    await south.api("PUT", f"/api/blocks/{north.username}")
    await rematch_when(north, game, ended={"seat": None, "reason": "unavailable"})


@pytest.mark.parametrize("seat", [0, 1])
async def test_there_is_no_rematch_with_a_deleted_account(steps, seat):
    game = await offered(steps)
    leaver, stayer = game.players[seat], game.players[1 - seat]
    await leaver.post("/api/me/delete", {"password": PASSWORD})
    await rematch_when(stayer, game, offers=[False, False], barred=["deleted", "deleted"])
    assert (await stayer.get("/api/me"))["offer"] is None
    assert await stayer.refused("game:rematch", game_id=game.id) == "opponent_unavailable"


@pytest.mark.sqlite_only
async def test_a_table_with_no_offer_hears_of_a_deleted_account_too(steps):
    game = await pair(*await steps.members())
    leaver, stayer = game.players
    await game.resign(leaver)
    await leaver.post("/api/me/delete", {"password": PASSWORD})
    await rematch_when(stayer, game, barred=["deleted", "deleted"])


async def test_a_challenge_says_when_its_host_is_playing_or_away(steps):
    host, friend = await steps.members()
    await host.ok("challenge:create", opponent=friend.username)

    async def told(**wanted):
        """Looks only when the server says to, as a page does."""
        while True:
            await friend.event("me:changed")
            (shown,) = (await friend.get("/api/me"))["challenges"]
            if wanted.items() <= shown.items():
                return

    await told(host_playing=False, host_online=True)
    elsewhere = await challenge(host, await steps.guest())
    await told(host_playing=True)
    await elsewhere.resign(host)
    await told(host_playing=False)
    await host.disconnect()
    await told(host_online=False)
    await host.connect()
    await told(host_online=True)


@pytest.mark.sqlite_only
async def test_a_missed_queue_game_says_whose_lapse_it_was(steps):
    came, missed = await steps.members()
    for player in (came, missed):
        await player.ok("queue:join")
    game_id = (await came.event("game:start"))["game_id"]
    state = await came.join(game_id)
    blamed = [seat != state["seat"] for seat in (0, 1)]
    waiting = (await me_when(missed, lambda me: me["game"]))["game"]["waiting"]
    assert (state["waiting"]["lapse"], waiting["lapse"]) == (True, True)
    assert 0 < waiting["ms"] <= 20_000

    await steps.advance(21)
    over = await came.state(game_id, status="over")
    assert over["called_off"] == {"by": None, "absent": blamed, "lapse": blamed}


@pytest.mark.sqlite_only
async def test_a_friendly_game_says_who_called_it_off_and_blames_nobody(steps):
    host, friend = await steps.members()
    game_id = (await friend.ok("challenge:accept", await host.ok("challenge:create")))["game_id"]
    assert not (await friend.join(game_id))["waiting"]["lapse"]
    await friend.ok("game:resign", game_id=game_id)
    called_off = (await host.join(game_id))["called_off"]
    assert (called_off["by"], called_off["lapse"]) == (1, [False, False])


async def test_an_offer_by_correspondence_waits_a_week_whoever_is_online_or_playing(steps):
    north, south = await steps.members()
    game_ids = []
    for _ in range(2):
        accepted = await south.ok("challenge:accept", await north.ok("challenge:create", days=3))
        game_ids.append(accepted["game_id"])
        for event in ("game:resign", "game:rematch"):
            await north.ok(event, game_id=game_ids[-1])
    await challenge(north, await steps.guest())
    await north.disconnect()
    for game_id, days, starts in zip(game_ids, (6, 2), (True, False), strict=True):
        await steps.advance(days * 86400)
        await south.ok("game:rematch", game_id=game_id)
        assert bool((await south.join(game_id))["rematch"]["next_game_id"]) == starts
