import asyncio
import hashlib

import pytest

from tests.support.answers import failure, profile
from tests.support.games import pair
from tests.support.player import PASSWORD, new_name


async def test_register_sign_out_and_sign_in_forgiving_case_and_spaces(steps):
    name = new_name().title()
    player = await steps.member(name, connect=False)
    me = await player.get("/api/me")
    assert (me["username"], me["guest"], me["game_id"]) == (name, False, None)

    stolen = steps.visitor()
    stolen.http.cookies.update(player.http.cookies)
    await player.post("/api/auth/logout")
    assert await failure(player, "GET", "/api/me") == (401, "signed_out")
    assert await failure(stolen, "GET", "/api/me") == (401, "signed_out")

    await player.login(f"  {name.upper()} ")
    assert (await player.get("/api/me"))["username"] == name


async def test_a_wrong_password_and_an_unknown_name_get_the_same_answer(steps):
    player = await steps.member(connect=False)
    answers = [
        await steps.visitor().http.post("/api/auth/login", json={"username": name, "password": "x"})
        for name in (player.username, new_name(), "no such\nname")
    ]
    assert {(each.status_code, each.text) for each in answers} == {(401, answers[0].text)}


async def test_only_hashes_are_stored_and_scripts_cannot_read_the_cookie(server):
    visitor, name = server.visitor(), new_name()
    response = await visitor.http.post(
        "/api/auth/register", json={"username": name, "password": PASSWORD}
    )
    cookie = response.headers["set-cookie"].lower()
    assert "httponly" in cookie
    assert "samesite=lax" in cookie
    assert "secure" not in cookie
    (row,) = await server.database.sql(
        "SELECT password_hash, token_hash FROM users JOIN sign_ins ON user_id = users.id "
        "WHERE username = :name",
        name=name,
    )
    assert row["password_hash"].startswith("$argon2id$v=19$m=19456,t=2,")
    assert (
        row["token_hash"] == hashlib.sha256(response.cookies["cuttle_session"].encode()).hexdigest()
    )


async def test_one_name_in_any_case_gives_one_account_even_at_once(server):
    name = new_name()
    answers = await asyncio.gather(
        *(
            server.visitor().http.post(
                "/api/auth/register", json={"username": spelling, "password": PASSWORD}
            )
            for spelling in (name, name.upper(), name.title())
        )
    )
    assert sorted(each.status_code for each in answers) == [200, 409, 409]
    assert {each.json()["error"]["code"] for each in answers if each.is_error} == {"username_taken"}


@pytest.mark.sqlite_only
async def test_refusals_name_their_cause(steps):
    name = (await steps.member(connect=False)).username

    async def attempt(username, password=PASSWORD):
        body = {"username": username, "password": password}
        return await failure(steps.visitor(), "POST", "/api/auth/register", body)

    assert await attempt(name.replace("i", "1")) == (409, "username_lookalike")
    assert await attempt("Moderator") == (422, "username_reserved")
    assert await attempt(new_name(), "short") == (422, "password_invalid")


@pytest.mark.sqlite_only
async def test_an_accent_typed_on_another_keyboard_still_signs_in(steps):
    player = await steps.visitor().register(password="caf\u00e9 by the sea")
    again = await steps.visitor().login(player.username, "cafe\u0301 by the sea")
    assert (await again.get("/api/me"))["username"] == player.username


async def test_a_guest_plays_unrated_and_keeps_the_game_on_registering(steps):
    guest, other = await steps.guest(), await steps.guest()
    assert (await guest.get("/api/me"))["guest"]
    game = await pair(guest, other)
    state = await game.state()
    assert (state["rated"], state["rated_reason"]) == (False, "guest")

    old_cookie = steps.visitor()
    old_cookie.http.cookies.update(guest.http.cookies)
    await guest.register()
    assert await failure(old_cookie, "GET", "/api/me") == (401, "signed_out")
    await game.state(
        lambda state: guest.username in [each["username"] for each in state["players"]]
    )
    assert not (await game.resign(other))["rated"]

    mine = await profile(guest)
    assert (mine["guest"], mine["rating"], mine["rated_games"]) == (False, 1500, 0)
    history = await guest.get(f"/api/users/{guest.username}/games")
    assert [each["game_id"] for each in history["games"]] == [game.id]


async def test_signing_out_closes_that_devices_sockets_only(server):
    laptop = await server.member()
    phone = await (await server.visitor().login(laptop.username)).connect()
    await laptop.post("/api/auth/logout")
    await laptop.event("disconnect")
    await phone.ok("queue:leave")


async def test_use_extends_a_sign_in_and_an_expired_one_is_refused(steps):
    player = await steps.member(connect=False)

    async def age(days):
        await steps.database.sql(
            "UPDATE sign_ins SET expires_at = expires_at - :seconds "
            "WHERE user_id = (SELECT id FROM users WHERE username = :name)",
            seconds=days * 86400.0,
            name=player.username,
        )

    for _ in range(2):
        await age(80)
        assert "cuttle_session" in (await player.http.get("/api/me")).cookies
    await age(91)
    assert await failure(player, "GET", "/api/me") == (401, "signed_out")
