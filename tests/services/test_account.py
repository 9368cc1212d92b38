import time

import pytest

from tests.support.answers import failure, profile
from tests.support.games import challenge, pair
from tests.support.mail import Mailbox
from tests.support.player import PASSWORD, eventually, new_name

NEW_PASSWORD = "a brand new cuttlebone"


@pytest.fixture
def mailbox():
    with Mailbox() as mailbox:
        yield mailbox


async def token(mailbox, to, page):
    path, _, fragment = (await mailbox.link(to)).partition("#")
    assert path == f"/{page}"
    return fragment


async def test_a_password_is_reset_once_by_mail_to_a_confirmed_address(
    new_server, database_url, mailbox
):
    server = new_server(
        database_url=database_url,
        **mailbox.settings,
    )
    player, stranger, address = await server.member(), server.visitor(), "ink@example.org"

    async def forgot(who):
        response = await stranger.http.post("/api/auth/forgot", json={"name_or_email": who})
        return response.status_code, response.text

    await player.post("/api/me/email", {"password": PASSWORD, "email": " Ink@Example.ORG "})
    confirmation = await token(mailbox, address, "confirm")
    # The site looks an account up after it has answered, so this address is never confirmed.
    idler, unconfirmed = await server.member(connect=False), "idle@example.org"
    await idler.post("/api/me/email", {"password": PASSWORD, "email": unconfirmed})
    await token(mailbox, unconfirmed, "confirm")
    # Neither an unconfirmed address nor an unknown one gets mail, and all get the same answer.
    answers = {
        await forgot(who) for who in (unconfirmed, idler.username, "no@example.org", new_name())
    }
    wrong_purpose = {"token": confirmation, "password": NEW_PASSWORD}
    assert await failure(stranger, "POST", "/api/auth/reset", wrong_purpose) == (
        422,
        "link_invalid",
    )
    await stranger.post("/api/auth/confirm", {"token": confirmation})
    assert (await player.get("/api/me/account"))["email"] == address
    assert address not in str(await stranger.get(f"/api/users/{player.username}"))

    assert answers == {await forgot(address.upper())}
    expired = {"token": await token(mailbox, address, "reset"), "password": NEW_PASSWORD}
    await server.database.sql("UPDATE mailed_links SET expires_at = expires_at - 3601")
    assert await failure(stranger, "POST", "/api/auth/reset", expired) == (422, "link_invalid")

    await forgot(player.username)
    reset = {"token": await token(mailbox, address, "reset"), "password": NEW_PASSWORD}
    too_short = {**reset, "password": "short"}
    assert await failure(stranger, "POST", "/api/auth/reset", too_short) == (
        422,
        "password_invalid",
    )
    await stranger.post("/api/auth/reset", reset)
    await player.event("disconnect")
    assert await failure(stranger, "POST", "/api/auth/reset", reset) == (422, "link_invalid")
    await player.login(player.username, NEW_PASSWORD)
    assert mailbox.unread == []
    cookie = player.http.cookies["cuttle_session"]
    for secret in (address, PASSWORD, NEW_PASSWORD, reset["token"], confirmation, cookie):
        assert secret not in server.log


@pytest.mark.sqlite_only
async def test_with_no_mail_the_site_says_so(steps):
    visitor = steps.visitor()
    assert not (await visitor.get("/api/site"))["mail"]
    body = {"name_or_email": "anyone"}
    assert await failure(visitor, "POST", "/api/auth/forgot", body) == (409, "no_mail")


async def test_changing_the_password_signs_other_devices_out(steps):
    laptop = await steps.member()
    phone = await (await steps.visitor().login(laptop.username)).connect()
    wrong = {"password": "not my password", "new_password": NEW_PASSWORD}
    assert await failure(laptop, "POST", "/api/me/password", wrong) == (403, "wrong_password")
    await laptop.post("/api/me/password", {**wrong, "password": PASSWORD})
    await phone.event("disconnect")
    assert await failure(phone, "GET", "/api/me") == (401, "signed_out")
    await laptop.ok("queue:leave")

    await phone.login(laptop.username, NEW_PASSWORD)
    await phone.post("/api/auth/logout-everywhere")
    await laptop.event("disconnect")


async def test_my_data_holds_my_games_and_no_secret(steps):
    player, other = await steps.members()
    finished = await pair(player, other)
    await finished.play_out()
    await finished.rematch()
    await player.api("PUT", f"/api/friends/{other.username}")
    data = await player.get("/api/me/data")
    assert [game["game_id"] for game in data["games"]] == [finished.id]
    assert (data["account"]["username"], len(data["ratings"])) == (player.username, 1)
    assert data["friends"][0]["player"]["username"] == other.username
    assert "argon2" not in str(data)


async def test_deleting_an_account_leaves_opponents_histories_whole_and_anonymous(steps):
    leaver, stayer = await steps.members()
    game = await pair(leaver, stayer)
    await game.play_out()
    unfinished = await game.rematch()
    await leaver.api("PUT", f"/api/friends/{stayer.username}")
    await stayer.post("/api/reports", {"username": leaver.username, "reason": "name"})
    assert await failure(leaver, "POST", "/api/me/delete", {}) == (403, "wrong_password")

    await leaver.post("/api/me/delete", {"password": PASSWORD})
    await leaver.event("disconnect")
    await stayer.state(unfinished.id, status="over")
    assert (await profile(stayer))["rated_games"] == 2
    history = await stayer.get(f"/api/users/{stayer.username}/games")
    assert [{each["kind"] for each in game["players"]} for game in history["games"]] == [
        {"member", "deleted"}
    ] * 2
    for path in (
        "me/data",
        "friends",
        "leaderboard",
        f"games/{game.id}/replay",
        f"games/{game.id}/export",
    ):
        assert leaver.username not in (await stayer.http.get(f"/api/{path}")).text
    assert leaver.username not in str(await steps.database.sql("SELECT * FROM users"))
    assert (await profile(await steps.member(leaver.username)))["rated_games"] == 0


async def test_guests_who_never_played_and_expired_sign_ins_are_cleared_away(
    new_server, database_url
):
    server = new_server(database_url=database_url)
    unused, member = await server.guest(connect=False), await server.member(connect=False)
    game = await challenge(await server.guest(), await server.guest())
    await game.resign(game.players[0])
    await server.database.sql("UPDATE users SET created_at = created_at - 8 * 86400")
    await server.database.sql("UPDATE sign_ins SET expires_at = :now", now=time.time() - 1)
    recent = await server.guest(connect=False)
    server.restart()

    async def cleared():
        names = {row["username"] for row in await server.database.sql("SELECT username FROM users")}
        return unused.username not in names and names

    assert await eventually(cleared) == {each.username for each in (member, recent, *game.players)}
    assert await server.database.value("SELECT count(*) FROM sign_ins") == 1
