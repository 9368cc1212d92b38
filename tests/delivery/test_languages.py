"""What the server writes is in its reader's language. A few keys stand in for Ukrainian."""

from email.header import decode_header, make_header

import pytest

from cuttle import i18n
from cuttle.i18n import in_language, list_of, text
from tests.delivery.helpers import waiting_for
from tests.support.answers import failure
from tests.support.player import PASSWORD

pytestmark = pytest.mark.sqlite_only

DAYS = {"one": "{count} день", "few": "{count} дні", "many": "{count} днів", "other": "{count} дня"}
WORDS = {
    "duration.days": {**DAYS, "=1": "добу"},
    "error.not_found.game": "Такої гри немає.",
    "mail.reset.subject": "Скидання пароля",
    "mail.reset.text": "Grüße, Олена!\n{link}\n",
    "preview.site": "Грайте",
    "preview.terms": "{minutes} {minutes|one=хвилина|few=хвилини|many=хвилин|other=хв}",
    "told.your_turn.title": "Ваш хід: {player}",
}


@pytest.fixture(autouse=True)
def ukrainian(monkeypatch):
    catalogues = {"en": i18n.catalogue(), "uk": WORDS}
    monkeypatch.setattr(i18n, "catalogue", catalogues.get)
    before = i18n.languages()[:]
    i18n.languages()[:] = catalogues
    yield
    i18n.languages()[:] = before


async def choose(player, language):
    await player.api("PUT", "/api/language", {"language": language})


def test_plurals_and_decimals_are_the_language_s_and_english_fills_gaps():
    with in_language("uk"):
        days = [text("duration.days", count=count) for count in (1, 3, 11, 21)]
        assert days == ["добу", "3 дні", "11 днів", "21 день"]
        assert [text("preview.terms", minutes=n) for n in (5.0, 0.5)] == ["5 хвилин", "0,5 хв"]
        assert text("duration.hours", count=21) == "21 hours"


def test_a_right_to_left_name_is_isolated_in_a_sentence():
    assert text("name.bot", name="שרה") == "\u2068שרה\u2069 (bot)"
    assert list_of(["محمد", "Олена"]) == "\u2068محمد\u2069 and Олена"
    items = "שרה\nhttps://club.test/game/1"
    body = text("mail.digest.text", username="x", items=items, settings="", unsubscribe="")
    assert f"\n{items}\n" in body


async def test_a_refusal_is_translated_beside_its_english_message(steps):
    http = steps.visitor().http
    for header, translated in {
        "uk-UA": True,
        "ja, EN;q=0.5, Uk;q=0.8": True,
        "en-GB,uk;q=0.9": False,
        "uk;q=0": False,
        "*, ;q=, uk;q=x": False,
    }.items():
        answer = await http.get("/api/games/aaaaaaaa", headers={"Accept-Language": header})
        error = answer.json()["error"]
        assert error["message"] == "There is no such game."
        assert error.get("translation") == ("Такої гри немає." if translated else None), header


async def test_a_choice_outranks_the_browser_and_goes_with_the_account(steps):
    player = await steps.member()
    player.http.headers["Accept-Language"] = "en"
    await choose(player, " UK-ua ")
    assert 'content="Грайте"' in (await player.http.get("/")).text
    account = (await player.get("/api/me/data"))["account"]
    assert (account["language"], account["language_chosen"]) == ("uk", True)
    unknown = await failure(player, "PUT", "/api/language", {"language": "xx"})
    assert unknown == (422, "language_unknown")

    await choose(player, None)
    assert "Грайте" not in (await player.http.get("/")).text
    await player.post("/api/me/delete", {"password": PASSWORD})
    assert await steps.database.sql("SELECT id FROM users WHERE language IS NOT NULL") == []


async def test_a_push_is_in_its_reader_s_language_whoever_caused_it(site, outside):
    reader, other = await site.members()
    devices = [await outside.device(player) for player in (reader, other)]
    await choose(reader, "uk")
    await waiting_for(reader, other)
    await waiting_for(other, reader)
    await site.tick()
    assert f"Ваш хід: {other.username}" in devices[0].titles
    assert f"Your turn against {reader.username}" in devices[1].titles


async def test_a_mail_is_in_its_reader_s_language_whoever_asked_for_it(new_steps, mailbox):
    site = await new_steps(**mailbox.settings)
    reader = await site.member()
    await choose(reader, "uk")
    await site.database.sql("UPDATE users SET email = 'north@club.test'")
    await site.visitor().post("/api/auth/forgot", {"name_or_email": reader.username})
    await site.tick()
    (mail,) = mailbox.unread
    assert str(make_header(decode_header(mail["Subject"]))) == "Cuttle Club: Скидання пароля"
    assert mail.get_payload(decode=True).decode().startswith("Grüße, Олена!")


async def test_the_club_s_language_is_for_those_who_ask_for_none(new_steps):
    http = (await new_steps(language="UK")).visitor().http
    assert "Грайте" in (await http.get("/")).text
    assert "Грайте" not in (await http.get("/", headers={"Accept-Language": "en"})).text
