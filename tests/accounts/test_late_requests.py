"""A request is let in, and its sender's account changes before its step runs."""

from dataclasses import asdict

import pytest

from cuttle.accounts import provider_links, users
from cuttle.accounts.providers import Identity, configured_providers
from cuttle.accounts.sign_ins import sign_out_everywhere
from cuttle.notifications.choices import DEFAULT_CHOICES
from cuttle.puzzles.collection import puzzles_on
from cuttle.services.accounts.account_deletion import erase_account
from tests.support.answers import failure
from tests.support.player import PASSWORD
from tests.support.tournaments import new_organiser, open_night

PUZZLE = f"/api/puzzles/{puzzles_on('win_in_two')[0].puzzle_id}"


def before_next_step(steps, step, *arguments, **options):
    async def both(*later, **named):
        del steps.site.run
        await steps.site.run(step, *arguments, **options)
        return await steps.site.run(*later, **named)

    steps.site.run = both


@pytest.mark.sqlite_only
async def test_nothing_is_stored_for_an_account_that_has_just_been_deleted(steps):
    other = await steps.member(connect=False)
    for method, path, body in [
        ("GET", "/api/puzzles/next", None),
        ("POST", f"{PUZZLE}/skip", None),
        ("POST", f"{PUZZLE}/hint", {"moves": []}),
        ("PUT", "/api/me/holiday", {"days": 3}),
        ("PUT", "/api/me/avatar", {"creature": "crab", "colour": "kelp"}),
        ("PUT", "/api/me/listing", {"listed": False}),
        ("PUT", "/api/notifications/settings", asdict(DEFAULT_CHOICES)),
        ("POST", "/api/tournaments", {"name": "Friday", "format": "swiss"}),
        ("POST", "{night}/join", None),
        ("POST", "{night}/notices", {"text": "Ring me"}),
        ("POST", "{night}/entrants", {"username": other.username}),
    ]:
        leaver = await steps.member(connect=False)
        night = await open_night(steps, "swiss", 0, director=leaver)
        before_next_step(steps, erase_account, steps.site.referee, await steps.user_id(leaver))
        answer = await failure(leaver, method, path.format(night=night.path), body)
        assert answer == (401, "signed_out"), path


async def test_an_account_that_has_just_become_a_bot_enters_no_rated_tournament(steps):
    night = await open_night(steps, "swiss", 0, director=await new_organiser(steps), rated=True)
    player = await steps.member(connect=False)
    before_next_step(steps, users.update_user, await steps.user_id(player), bot=True)
    assert await night.refusal(player, "join") == (403, "no_bots")


@pytest.mark.sqlite_only
async def test_a_reset_wins_against_what_cannot_be_undone(new_steps):
    steps = await new_steps(discord_client_id="id", discord_client_secret="secret")
    (discord,) = configured_providers(steps.site.settings)
    for number, path in enumerate(("/api/me/bot", "/api/me/providers/discord/unlink")):
        intruder = await steps.member(connect=False)
        user_id = await steps.user_id(intruder)
        await steps.run(provider_links.link, user_id, discord, Identity(str(number), "owner"))
        before_next_step(steps, sign_out_everywhere, user_id)
        assert await failure(intruder, "POST", path, {"password": PASSWORD}) == (401, "signed_out")
