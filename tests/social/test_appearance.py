"""Avatars and guests' nicknames."""

import re
from typing import get_args

import pytest

from cuttle.accounts.avatars import Colour, Creature
from cuttle.accounts.nicknames import RESERVED_SECONDS
from tests.support.answers import failure, profile
from tests.support.games import challenge
from tests.support.moderators import new_moderator, rule
from tests.support.player import PASSWORD
from tests.support.programs import ROOT

PIRATE = {"creature": "crab_pirate", "colour": "kelp"}


async def nickname(guest, typed):
    answer = await guest.api("PUT", "/api/me/nickname", {"nickname": typed})
    guest.username = answer["username"]


async def refused_nickname(player, typed):
    return await failure(player, "PUT", "/api/me/nickname", {"nickname": typed})


def test_every_avatar_is_drawn():
    source = ROOT / "static/src"
    drawn = re.findall(r'id="([a-z_]+)"', (source / "assets/creatures.svg").read_text())
    assert drawn == list(get_args(Creature))
    hues = re.findall(r"^  (\w+): \d+,$", (source / "ui/avatars.ts").read_text(), re.MULTILINE)
    assert hues == list(get_args(Colour))


async def test_an_avatar_shows_at_once_wherever_its_member_does(steps):
    ann, bob = await steps.members()
    game = await challenge(ann, bob)
    await ann.api("PUT", "/api/me/avatar", PIRATE)
    await bob.api("PUT", f"/api/friends/{ann.username}")
    shown = [
        (await bob.state(game.id))["players"][game.players.index(ann)],
        (await bob.get("/api/friends"))["friends"][0]["player"],
        await profile(ann),
        await ann.get("/api/me"),
        (await ann.get("/api/me/data"))["account"],
    ]
    assert [each["avatar"] for each in shown] == ["crab_pirate:kelp"] * 5

    wrong = PIRATE | {"colour": "url(x)"}
    assert await failure(ann, "PUT", "/api/me/avatar", wrong) == (422, "invalid")
    await ann.api("DELETE", "/api/me/avatar")
    assert (await profile(ann))["avatar"] is None


@pytest.mark.sqlite_only
async def test_an_avatar_goes_with_its_account(steps):
    ann, bob = await steps.members()
    await ann.api("PUT", "/api/me/avatar", PIRATE)
    game = await challenge(ann, bob)
    await ann.post("/api/me/delete", {"password": PASSWORD})
    players = (await bob.get(f"/api/games/{game.id}"))["players"]
    assert [each["avatar"] for each in players] == [None, None]


async def test_a_friend_faces_the_nickname_of_one_who_is_still_a_guest(steps):
    host, guest = await steps.member(), await steps.guest()
    await nickname(guest, "  Pearl ")
    game = await challenge(host, guest)
    shown = (await host.state(game.id))["players"][game.players.index(guest)]
    assert (shown["username"], shown["kind"]) == ("Pearl", "guest")
    credentials = {"username": "Pearl", "password": PASSWORD}
    assert (await failure(steps.visitor(), "POST", "/api/auth/login", credentials))[0] == 401
    await guest.register("Pearl")
    assert not (await profile(guest))["guest"]


@pytest.mark.sqlite_only
async def test_a_nickname_passes_the_checks_of_a_name(steps):
    member, guest = await steps.member("driftwood"), await steps.guest()
    for typed, refusal in {
        "DriftWood": (409, "username_taken"),
        "dr1ftwood": (409, "username_lookalike"),
        "Moderator": (422, "username_reserved"),
        "Guest12345": (422, "username_reserved"),
        "<b>x</b>": (422, "username_invalid"),
        "x": (422, "username_invalid"),
    }.items():
        assert await refused_nickname(guest, typed) == refusal, typed
    assert (await guest.get("/api/me"))["username"] == guest.username
    assert await refused_nickname(member, "Pearl") == (403, "guests_only")


async def test_a_nickname_is_reserved_for_a_day_and_then_goes_to_whoever_asks(steps):
    first, second = await steps.guest(), await steps.guest()
    await nickname(first, "Pearl")
    assert await refused_nickname(second, "pearl") == (409, "username_taken")
    await steps.advance(RESERVED_SECONDS + 1)
    assert (await first.get("/api/me"))["username"] == "Pearl"

    await nickname(second, "pearl")
    assert re.fullmatch(r"Guest\d+", (await first.get("/api/me"))["username"])
    await steps.advance(RESERVED_SECONDS + 1)
    member = await steps.member("PEARL")
    assert not (await profile(member))["guest"]
    await steps.advance(RESERVED_SECONDS + 1)
    assert await refused_nickname(first, "Pearl") == (409, "username_taken")


@pytest.mark.sqlite_only
async def test_a_nickname_that_a_moderator_took_away_cannot_be_taken_back(steps):
    guest = await steps.guest()
    await nickname(guest, "Rudeword")
    await rule(await new_moderator(steps), guest, "rename")
    assert await refused_nickname(guest, "rudeword") == (409, "username_taken")
