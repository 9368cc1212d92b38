"""A person can still be found once their name has changed."""

import pytest

from tests.support.answers import failure, profile
from tests.support.games import challenge
from tests.support.moderators import new_moderator, rule
from tests.support.player import PASSWORD, new_name


async def leads_to(asker, name):
    return (await asker.get(f"/api/users/{name}"))["username"]


async def test_a_guests_names_and_reference_lead_to_the_member_they_became(steps):
    game = await challenge(await steps.guest(), await steps.member())
    guest, other = game.players
    seen = (await game.resign(guest))["players"][0]
    assert seen["player_id"] == (await guest.get("/api/me"))["player_id"]
    nickname = new_name()
    await guest.api("PUT", "/api/me/nickname", {"nickname": nickname})
    await guest.register()

    await other.state(game.id, lambda state: state["players"][0]["username"] == guest.username)
    for name in (seen["username"].upper(), nickname, f"~{seen['player_id']}"):
        assert await leads_to(other, name) == guest.username
        await other.post("/api/reports", {"username": name, "reason": "name", "game_id": game.id})
        body = {"username": name, "password": PASSWORD}
        assert (await failure(steps.visitor(), "POST", "/api/auth/login", body))[0] == 401
    assert (await guest.get("/api/me/data"))["former_names"] == [seen["username"], nickname]

    newcomer = await steps.member(nickname)
    assert await leads_to(other, nickname) == nickname
    await newcomer.post("/api/me/delete", {"password": PASSWORD})
    assert await failure(other, "GET", f"/api/users/{nickname}") == (404, "not_found")


async def test_a_name_that_was_taken_away_serves_only_to_report_block_and_moderate(steps):
    moderator = await new_moderator(steps)
    pest, other = await steps.members()
    reference = f"~{(await profile(pest))['player_id']}"
    renamed = (await rule(moderator, pest, "rename"))["username"]

    assert await failure(other, "PUT", f"/api/friends/{pest.username}") == (404, "not_found")
    assert await leads_to(other, reference) == renamed
    await other.api("PUT", f"/api/blocks/{pest.username}")
    await other.post("/api/reports", {"username": pest.username, "reason": "name"})
    dossier = await moderator.get(f"/api/moderation/players/{pest.username}")
    assert (dossier["profile"]["username"], len(dossier["reports"])) == (renamed, 1)
    assert await rule(moderator, pest, "warn") == {"username": renamed}


async def test_moderators_find_guests_and_former_names(steps):
    moderator, guest, member = await new_moderator(steps), await steps.guest(), await steps.member()

    async def found(text):
        players = await moderator.get(f"/api/moderation/players?search={text}")
        return [(each["username"], each["guest"], each["former_name"]) for each in players]

    first_name = guest.username
    assert (first_name, True, None) in await found(first_name.lower())
    await guest.register()
    assert (guest.username, False, first_name) in await found(first_name)
    renamed = (await rule(moderator, member, "rename"))["username"]
    assert await found(member.username[:-1]) == [(renamed, False, member.username.lower())]
    assert await found("%") == []


async def test_nothing_leads_to_a_deleted_account(steps):
    game = await challenge(await steps.guest(), await steps.member())
    leaver, other = game.players
    seen = (await game.resign(leaver))["players"][0]
    await leaver.register()
    await leaver.post("/api/me/delete", {"password": PASSWORD})
    for name in (seen["username"], leaver.username, f"~{seen['player_id']}"):
        assert await failure(other, "GET", f"/api/users/{name}") == (404, "not_found")
    assert (await other.join(game.id))["players"][0]["player_id"] is None

    moderator = await new_moderator(steps)
    dossier = await moderator.get(f"/api/moderation/players/~{seen['player_id']}")
    assert (dossier["deleted"], dossier["former_names"]) == (True, [])
    assert not dossier["profile"]["unlisted"]


@pytest.mark.parametrize("text", ["~", "~0", "~-1", "~1x", "~٣", "~" + "9" * 15, "~" + "9" * 40])
async def test_a_reference_to_nobody_is_not_found(steps, text):
    assert await failure(steps.visitor(), "GET", f"/api/users/{text}") == (404, "not_found")
