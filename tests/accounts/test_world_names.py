"""Names with accents, and in other scripts."""
# ruff: noqa: RUF001

import unicodedata
from urllib.parse import quote

import pytest
from click.testing import CliRunner

from cuttle.accounts.names import checked_name, name_key, skeleton
from cuttle.cli import main
from cuttle.engine.record import parse_record
from cuttle.errors import Invalid
from tests.support.answers import failure
from tests.support.games import challenge
from tests.support.moderators import new_moderator, rule
from tests.support.player import PASSWORD
from tests.support.tournaments import open_night


def decomposed(name):
    return unicodedata.normalize("NFD", name)


async def signs_in_as(steps, typed):
    return (await (await steps.visitor().login(typed)).get("/api/me"))["username"]


async def refusal_to_register(steps, name):
    body = {"username": name, "password": PASSWORD}
    error = (await steps.visitor().http.post("/api/auth/register", json=body)).json()["error"]
    return error["code"], error["params"].get("name")


@pytest.mark.parametrize(
    "name",
    [
        *("José", "Jürgen_7", "Strauß", "Işık", "İpek", "Nguyễn", "Ọ̀ṣun", "Modèle", "é" * 30),
        *("Олена", "Марʼяна", "Бадмінтон", "Νίκος", "山田たろう", "ルーシー", "김민수"),
        *("שרה7", "محمد", "राम", "สมชาย"),
    ],
)
def test_a_name_is_the_same_in_any_case_and_composition(name):
    assert checked_name(decomposed(name)) == unicodedata.normalize("NFC", name)
    spellings = (name, name.upper(), name.lower(), decomposed(name.upper()), f" {name}\xa0")
    assert {name_key(each) for each in spellings} == {name_key(name)} != {"?"}


def test_what_keyboards_type_differently_is_one_name():
    assert {checked_name(f"Мар{each}яна") for each in "'’ʼ"} == {"Марʼяна"}
    assert name_key("МАР'ЯНА") == name_key("Марʼяна")
    assert checked_name("Ｊｏｓｅ７") == "Jose7"


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        *[(name, "invalid.scripts") for name in ("Оlena", "Joσé", "Deleted١٢٣", "김たろう")],
        *[
            (name, "invalid.letters")
            for name in (
                *("ᴀᴅᴍɪɴ", "𝐉𝐨𝐬𝐞", "ᏚᎪᎡᎪ", "ǀǀ", "🦑🦑", "O'Brien", "\u0301ab", "7\u0301a"),
                *("a\u200bb", "a\ufe0fb", "\u3164\u3164", "a\u202eb", "ab\ud800", "a\0b"),
                "Z" + "\u0301" * 9,
            )
        ],
        ("e\u0301", "invalid.length"),
        *[(name, "reserved.staff") for name in ("Ádmin", "Mód_Léa", "Модератор", "АДМІН_Оля")],
        *[(name, "reserved.computer") for name in ("Krakén", "Кгакеп", "ВОТ", "Бот7", "Bøt")],
        *[
            (name, "reserved.placeholder")
            for name in ("Délétéd123", "Deleted１２３", "Deleted_player", "Guést7", "Guest4O2l3")
        ],
    ],
    ids=ascii,
)
def test_a_name_is_refused_with_the_reason(name, reason):
    with pytest.raises(Invalid) as refusal:
        checked_name(name)
    assert refusal.value.key == f"error.username_{reason}"


def test_released_names_keep_the_keys_that_are_stored_for_them():
    stored = {"Marnie_1-0": ("marnie_1-0", "mamlel_o"), "VVILL0W": ("vvill0w", "wlllow")}
    assert {name: (name_key(name), skeleton(name)) for name in stored} == stored


async def test_a_name_that_passes_for_anothers_is_refused_with_whose(steps):
    lookalikes = {
        "José": ("Jose", "JOSÈ"),
        "Soren": ("Søren",),
        "Capa": ("Сара",),
        "ВОВА": ("Boba", "ΒΟΒΑ"),
        "Anna": ("Аппа", "ΑΝΝΑ"),
        "Νίκος": ("νικος",),
        "Марʼяна": ("Маряна",),
    }
    for holder, others in lookalikes.items():
        await steps.member(holder, connect=False)
        for name in others:
            assert await refusal_to_register(steps, name) == ("username_lookalike", holder)
    for name in (decomposed("JOSÉ"), "вова", "νίκος"):
        assert await refusal_to_register(steps, name) == ("username_taken", None)
    for name in ("Анна", "राम", "रोमा", "かき", "かぎ"):
        await steps.member(name, connect=False)


async def test_a_name_works_wherever_one_goes(steps):
    olena, jose = await steps.member("Олена"), await steps.member(decomposed("José"))
    assert await signs_in_as(steps, decomposed("JOSÉ")) == "José"
    assert (await jose.get(f"/api/users/{quote('оЛЕНА')}"))["username"] == "Олена"
    for typed, found in (("ол", "Олена"), ("О", "Олена"), ("jose", "José"), ("JOSE\u0301", "José")):
        assert (await jose.get(f"/api/users?search={quote(typed)}"))["usernames"] == [found]

    game = await challenge(olena, jose, opponent=decomposed("josé"))
    await game.resign(jose)
    assert (await jose.get("/api/users/ОЛЕНА/versus/josé"))["games"] == [1, 0, 0]
    exported = await jose.http.get(f"/api/games/{game.id}/export")
    assert {"Олена", "José"} <= set(parse_record(exported.content.decode()).headers.values())
    replayed = CliRunner(charset="cp1252").invoke(main, ["replay", "-"], exported.content)
    assert "José" in replayed.stdout and r"\u041e\u043b" in replayed.stdout
    assert (await jose.get("/api/me/data"))["account"]["username"] == "José"

    moderator = await new_moderator(steps)
    assert await rule(moderator, olena, "rename", new_name="Ярина") == {"username": "Ярина"}
    (found,) = await moderator.get("/api/moderation/players?search=ОЛ")
    assert (found["username"], found["former_name"]) == ("Ярина", "олена")
    assert await signs_in_as(steps, "ОЛЕНА") == "Ярина"


async def test_a_guests_nickname_is_held_like_any_name(steps):
    guest, other = await steps.guest(), await steps.guest()
    await guest.api("PUT", "/api/me/nickname", {"nickname": "Νίκος"})
    wish = ("PUT", "/api/me/nickname", {"nickname": "νικος"})
    assert await failure(other, *wish) == (409, "username_lookalike")
    await steps.advance(86400)
    await other.api(*wish)
    assert (await guest.get("/api/me"))["username"].startswith("Guest")


@pytest.mark.sqlite_only
async def test_a_name_that_a_director_types_is_compared_like_any_other(steps):
    night = await open_night(steps, "round_robin", [], real_cards=True)
    await night.direct("entrants", {"name": "Zoë M."})
    refused = {decomposed("ZOË M."): "name_entered", "Deleted42": "username_reserved"}
    for name, code in refused.items():
        answer = await night.refusal(night.director, "entrants", {"name": name})
        assert answer[1] == code
