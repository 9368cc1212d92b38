"""Steps that cross. SQLite runs one at a time, so only Postgres can interleave them."""

from contextlib import suppress

import pytest

from cuttle.accounts.links import issue_link
from cuttle.errors import Refusal
from cuttle.fairplay.reports import file_report
from cuttle.games.creation import Terms
from cuttle.lobby import challenges, queue
from cuttle.lobby.rematches import offer_rematch
from cuttle.lobby.starting import start_against_bot
from cuttle.services.accounts.unused_guests import clear_unused_guests
from tests.support.answers import failure
from tests.support.games import challenge
from tests.support.locks import holding
from tests.support.moderators import new_moderator, rule
from tests.support.player import PASSWORD

pytestmark = pytest.mark.postgres_only

LINK = challenges.Proposal("cttl", 1, None, None, False)
USER_ROW = "SELECT FROM users WHERE id = $1"


async def attempt(steps, step, *arguments):
    with suppress(Refusal):
        await steps.site.run(step, *arguments)


async def by_rematch(steps, leaver, other, best_of=1):
    game = await challenge(leaver, other, best_of=best_of)
    await game.resign(other)
    await leaver.ok("game:rematch", game_id=game.id)
    return offer_rematch, steps.site.referee, game.id, await steps.user_id(other)


async def by_series(steps, leaver, other):
    return await by_rematch(steps, leaver, other, best_of=3)


async def by_their_link(steps, leaver, other):
    link = await leaver.ok("challenge:create")
    return challenges.accept_challenge, link["challenge_id"], await steps.user_id(other)


async def by_anothers_link(steps, leaver, other):
    return await by_their_link(steps, other, leaver)


async def by_queue(steps, leaver, other):
    for player in (leaver, other):
        await steps.site.run(queue.join_queue, await steps.user_id(player), False)
    (pair,) = await steps.read(queue.plan_pairs, steps.now, 10)
    return queue.start_pair, pair, "cttl", steps.site.settings.ranked_clock, 10


async def by_computer(steps, leaver, other):
    terms = Terms("bot", "cttl", "bot", bot_level=1)
    return start_against_bot, steps.site.referee, await steps.user_id(leaver), terms


async def by_new_link(steps, leaver, other):
    return challenges.create_challenge, await steps.user_id(leaver), LINK


@pytest.mark.parametrize("removal", ["deletion", "suspension"])
@pytest.mark.parametrize(
    "route",
    [by_rematch, by_series, by_their_link, by_anothers_link, by_queue, by_computer, by_new_link],
)
async def test_a_player_who_is_being_removed_is_not_seated(steps, route, removal):
    moderator, (leaver, other) = await new_moderator(steps), await steps.members()
    user_id = await steps.user_id(leaver)
    seating = await route(steps, leaver, other)
    # Signing out follows the search for the player's games, so the removal stops between the two.
    async with holding(steps.database, "SELECT FROM sign_ins WHERE user_id = $1", user_id) as race:
        if removal == "deletion":
            await race.start(leaver.post("/api/me/delete", {"password": PASSWORD}))
        else:
            await race.start(rule(moderator, leaver, "suspend"))
        await race.start(attempt(steps, *seating))
    assert await steps.database.sql("SELECT * FROM seats") == []
    hosted = "SELECT * FROM challenges WHERE host_id = :id AND status = 'open'"
    assert await steps.database.sql(hosted, id=user_id) == []


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("password", {"new_password": "an intruder's choice"}),
        ("email", {"email": None}),
        ("delete", {}),
    ],
)
async def test_a_reset_wins_against_what_the_old_password_has_set_off(steps, path, body):
    intruder, owner = await steps.member(connect=False), steps.visitor()
    user_id, password = await steps.user_id(intruder), "the owner's choice"
    token = (await steps.run(issue_link, user_id, "reset")).partition("#")[2]
    async with holding(steps.database, USER_ROW, user_id) as race:
        await race.start(owner.post("/api/auth/reset", {"token": token, "password": password}))
        await race.start(
            failure(intruder, "POST", f"/api/me/{path}", {"password": PASSWORD, **body})
        )
    assert race.results[1] == (403, "wrong_password")
    await steps.visitor().login(intruder.username, password)


@pytest.mark.parametrize("making", ["invitation", "report"])
async def test_a_guest_is_not_cleared_away_with_what_they_are_making(steps, making):
    guest, member = await steps.guest(connect=False), await steps.member(connect=False)
    user_id = await steps.user_id(guest)
    await steps.move_time(wall=8 * 86400, run_loops=False)
    step = {
        "invitation": (challenges.create_challenge, user_id, LINK),
        "report": (file_report, user_id, member.username, "name", "", None),
    }[making]
    async with holding(steps.database, USER_ROW, user_id) as race:
        await race.start(steps.site.run(*step))
        await race.start(steps.site.run(clear_unused_guests))
    assert (await guest.get("/api/me"))["guest"]
