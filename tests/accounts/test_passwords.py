import pytest

from cuttle.accounts.common_passwords import is_common
from cuttle.accounts.passwords import _hash
from tests.support.answers import failure
from tests.support.player import PASSWORD, new_name


@pytest.mark.parametrize(
    "password",
    [
        *("password", "Password1", " ILOVEYOU ", "qwerty123", "jennifer", "p@ssw0rd"),
        *("00000000", "123123123", "987654321", "abcdefgh", "poiuytrewq", "CuttleClub1"),
    ],
)
def test_what_a_guesser_tries_first_is_common(password):
    assert is_common(password)


@pytest.mark.parametrize("password", [PASSWORD, "password for the reef", "k7#pq2!x", "cuttlebone"])
def test_a_password_is_not_common_for_holding_a_common_word(password):
    assert not is_common(password)


@pytest.mark.sqlite_only
async def test_a_common_password_cannot_be_set_but_still_signs_in(steps):
    refused, common = (422, "password_invalid"), "password123"
    body = {"username": new_name(), "password": common}
    assert await failure(steps.visitor(), "POST", "/api/auth/register", body) == refused
    player = await steps.member(connect=False)
    body = {"password": PASSWORD, "new_password": common}
    assert await failure(player, "POST", "/api/me/password", body) == refused
    body = {"token": "any", "password": common}
    assert await failure(player, "POST", "/api/auth/reset", body) == refused

    await steps.database.sql(
        "UPDATE users SET password_hash = :hash WHERE username = :name",
        hash=_hash(common),
        name=player.username,
    )
    again = await steps.visitor().login(player.username, common)
    assert (await again.get("/api/me"))["username"] == player.username


async def test_a_new_process_refuses_an_unknown_name_at_its_first_sign_in(new_server):
    body = {"username": "nobody", "password": "not a password here"}
    answer = await new_server().visitor().http.post("/api/auth/login", json=body)
    assert answer.status_code == 401
