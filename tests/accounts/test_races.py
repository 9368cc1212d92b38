"""Requests that cross. SQLite runs one at a time, so only Postgres can interleave them."""

import pytest

from tests.support.answers import profile
from tests.support.games import challenge
from tests.support.locks import holding
from tests.support.moderators import new_moderator, rule
from tests.support.player import PASSWORD

pytestmark = pytest.mark.postgres_only


async def by_rematch(server, leaver, other, best_of=1):
    game = await challenge(leaver, other, best_of=best_of)
    await game.resign(other)
    await leaver.ok("game:rematch", game_id=game.id)
    return lambda: other.call("game:rematch", game_id=game.id)


async def by_series(server, leaver, other):
    return await by_rematch(server, leaver, other, best_of=3)


async def by_link(server, leaver, other):
    link = await leaver.ok("challenge:create")
    return lambda: other.call("challenge:accept", link)


async def by_accepting(server, leaver, other):
    link = await other.ok("challenge:create")
    return lambda: attempt(leaver.call("challenge:accept", link))


async def by_computer(server, leaver, other):
    return lambda: attempt(leaver.call("bot:start", level=1))


async def attempt(call):
    """Its socket is closed meanwhile, so the answer may never come."""
    return await call


@pytest.mark.parametrize("removal", ["deletion", "suspension"])
@pytest.mark.parametrize("route", [by_rematch, by_series, by_link, by_accepting, by_computer])
async def test_a_player_who_is_being_removed_is_not_seated(server, route, removal):
    leaver, other = await server.members()
    moderator = await new_moderator(server)
    user_id = (await profile(leaver))["player_id"]
    seat = await route(server, leaver, other)
    # Signing out comes after the search for the player's games, so the removal stops between them.
    async with holding(server.database, "SELECT FROM sign_ins WHERE user_id = $1", user_id) as race:
        if removal == "deletion":
            await race.start(leaver.post("/api/me/delete", {"password": PASSWORD}))
        else:
            await race.start(rule(moderator, leaver, "suspend"))
        await race.start(seat())
    assert await server.database.sql("SELECT * FROM seats WHERE user_id = :id", id=user_id) == []
    assert (await other.get("/api/me"))["game_id"] is None
