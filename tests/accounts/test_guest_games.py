"""A guest who signs in to an account brings their games along."""

import pytest

from cuttle.accounts.links import issue_link
from tests.support.answers import failure, profile
from tests.support.games import challenge, pair, take_seats
from tests.support.player import PASSWORD


async def sign_in(guest, member):
    await guest.login(member.username)
    await guest.event("disconnect")
    await guest.connect()


async def history(player):
    games = (await player.get(f"/api/users/{player.username}/games"))["games"]
    return [each["game_id"] for each in games]


def careful(member):
    return {"username": member.username, "password": PASSWORD, "guest_games": "require"}


async def test_a_series_goes_on_in_the_middle_of_a_game(steps):
    member = await steps.member(connect=False)
    first = await challenge(await steps.guest(), await steps.member(), best_of=3)
    guest, friend = first.players
    was = (await first.resign(friend))["players"][0]
    second = await first.rematch()
    await second.play("draw")

    await sign_in(guest, member)
    await friend.state(second.id, lambda state: state["players"][0]["username"] == member.username)
    assert (await guest.get("/api/me"))["game_id"] == second.id
    assert (await guest.join(second.id))["seat"] == 0
    await second.play("draw", "draw")
    assert (await second.resign(friend))["series"]["winner"] == 0
    assert await history(member) == [second.id, first.id]
    for name in (was["username"], f"~{was['player_id']}"):
        seen = await friend.get(f"/api/users/{name}")
        assert seen["username"] == member.username
        assert seen["relation"]["head_to_head"] == {"wins": 0, "losses": 2, "draws": 0}


async def test_invitations_blocks_and_reports_come_along_without_doubling(steps):
    member, guest = await steps.member(connect=False), await steps.guest()
    pest, friend = await steps.members()
    link = await guest.ok("challenge:create")
    await guest.post("/api/reports", {"username": pest.username, "reason": "name"})
    for blocker, blocked in ((member, pest), (guest, pest), (pest, guest), (guest, member)):
        await blocker.api("PUT", f"/api/blocks/{blocked.username}")

    await sign_in(guest, member)
    data = await member.get("/api/me/data")
    assert (data["account"]["blocked"], len(data["reports_made"])) == ([pest.username], 1)
    assert (await pest.get("/api/me/account"))["blocked"] == [member.username]
    game_id = (await friend.ok("challenge:accept", link))["game_id"]
    assert (await member.get("/api/me"))["game_id"] == game_id


async def test_the_guests_game_against_the_computer_takes_the_place_of_the_accounts(steps):
    member, guest = await steps.member(), await steps.guest()
    _, latest = [(await each.ok("bot:start", level=1))["game_id"] for each in (member, guest)]
    await sign_in(guest, member)
    assert (await guest.get("/api/me"))["game_id"] == latest


@pytest.mark.sqlite_only
async def test_games_as_a_guest_do_not_wash_out_the_accounts_lapses(steps):
    member, guest = await steps.member(connect=False), await steps.guest()
    await (await pair(guest, await steps.guest())).resign(guest)
    await sign_in(guest, member)
    pairings = "SELECT pairing FROM results WHERE user_id = :id"
    assert await steps.database.value(pairings, id=(await profile(member))["player_id"]) is None


@pytest.mark.parametrize("obstacle", ["played_each_other", "both_playing"])
async def test_a_guest_whose_games_cannot_come_is_warned_first(steps, obstacle):
    member, guest, friend = await steps.member(), await steps.guest(), await steps.member()
    if obstacle == "played_each_other":
        await (await challenge(member, guest)).resign(guest)
    else:
        await challenge(member, await steps.guest())
    game = await challenge(guest, friend)

    wrong = {**careful(member), "password": "a guess"}
    assert await failure(guest, "POST", "/api/auth/login", wrong) == (401, "invalid_credentials")
    error = (await guest.http.post("/api/auth/login", json=careful(member))).json()["error"]
    assert error["key"] == f"error.guest_games_left.{obstacle}"
    assert (await guest.get("/api/me"))["game_id"] == game.id

    await sign_in(guest, member)
    await friend.state(game.id, outcome={"winner": 1, "reason": "resignation"})
    assert game.id not in await history(member)


@pytest.mark.sqlite_only
async def test_somebody_elses_guest_games_can_be_left(steps):
    member, guest = await steps.member(connect=False), await steps.guest()
    await (await challenge(guest, await steps.guest())).resign(guest)
    assert (await guest.get("/api/me/account"))["games"] == 1
    await guest.post("/api/auth/login", {**careful(member), "guest_games": "leave"})
    assert (await history(member), len(await history(guest))) == ([], 1)


async def test_correspondence_games_come_along_with_their_notifications(steps):
    member, guest, friend = await steps.member(), await steps.guest(), await steps.member()
    game_ids = set()
    for player in (member, guest):
        link = await player.ok("challenge:create", days=3)
        game_ids.add((await friend.ok("challenge:accept", link))["game_id"])
    await sign_in(guest, member)
    assert {each["game_id"] for each in (await member.get("/api/me"))["correspondence"]} == game_ids
    told = (await member.get("/api/notifications"))["notifications"]
    assert {each["game_id"] for each in told} == game_ids


@pytest.mark.sqlite_only
async def test_a_reset_link_brings_the_games_too(steps):
    member, guest = await steps.member(connect=False), await steps.guest()
    game = await challenge(guest, await steps.guest())
    path = await steps.run(issue_link, await steps.user_id(member), "reset")
    await guest.post("/api/auth/reset", {"token": path.partition("#")[2], "password": PASSWORD})
    me = await guest.get("/api/me")
    assert (me["username"], me["game_id"]) == (member.username, game.id)


async def test_a_tournament_match_goes_on_under_the_account(steps):
    director, member, rival = await steps.members(3)
    guest = await steps.guest()
    made = await director.post(
        "/api/tournaments", {"name": "Cup", "format": "knockout", "rated": False, "guests": True}
    )
    path = f"/api/tournaments/{made['tournament_id']}"
    for player in (guest, rival):
        await player.post(f"{path}/join")
    await director.post(f"{path}/start")
    game = await take_seats(guest, rival)

    await sign_in(guest, member)
    await guest.join(game.id)
    await game.resign(rival)
    await steps.advance(5)
    assert (await director.get(path))["matches"][0]["winner"] == member.username
