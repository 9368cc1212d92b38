"""Organisers, the club's own details, and the ladder's ruleset."""

import asyncio
import json
import re
from html import unescape

import pytest

from cuttle.club.details import checked_details
from cuttle.errors import Invalid, SetupError
from cuttle.settings import load_settings
from tests.cli.commands import refusal, run
from tests.support.answers import failure, profile
from tests.support.games import pair
from tests.support.moderators import new_moderator
from tests.support.player import eventually
from tests.support.postgres import Postgres


async def is_organiser(player):
    return (await player.get("/api/me"))["organiser"]


async def test_the_operator_appoints_and_dismisses_an_organiser_at_once(server):
    player = await server.member(connect=False)
    assert not await is_organiser(player)
    appointed = await run(server.database.url, "organiser", player.username.upper())
    assert appointed.stdout == f"{player.username} is now an organiser.\n"
    assert await is_organiser(player)
    assert (await profile(player))["organiser"]
    assert await failure(player, "GET", "/api/moderation/log") == (403, "moderators_only")
    await run(server.database.url, "organiser", "--remove", player.username)
    assert await failure(player, "PUT", "/api/club", {}) == (403, "organisers_only")


@pytest.mark.sqlite_only
async def test_a_moderator_is_an_organiser_and_appoints_others_who_are_members(server):
    moderator = await new_moderator(server)
    player, guest = await server.member(connect=False), await server.guest(connect=False)
    removed = await run(server.database.url, "organiser", "--remove", moderator.username)
    assert "remains an organiser" in removed.stdout
    assert await is_organiser(moderator)

    path = f"/api/moderation/organisers/{player.username}"
    for method, expected in (("PUT", True), ("PUT", True), ("DELETE", False)):
        await moderator.api(method, path)
        assert await is_organiser(player) == expected
    log = (await moderator.get(f"/api/moderation/players/{player.username}"))["log"]
    assert [(each["action"], each["detail"]) for each in log] == [
        ("dismiss", "organiser"),
        ("appoint", "organiser"),
    ]
    path = f"/api/moderation/organisers/{guest.username}"
    assert await failure(moderator, "PUT", path) == (409, "guest")
    assert "No registered" in await refusal(server.database.url, "organiser", guest.username)


async def test_the_clubs_details_reach_every_page_as_text(new_server, database_url):
    site = new_server(database_url=database_url)
    organiser, visitor = await new_moderator(site), site.visitor()
    club = {
        "name": 'Tide & "Ink" </title>',
        "line": r"Fridays at 7 \1 {name}",
        "chat_url": "https://chat.example.org/tide",
        "time_zone": "Europe/Lisbon",
    }
    assert await organiser.api("PUT", "/api/club", club) == club
    assert await failure(organiser, "PUT", "/api/club", {"time_zone": "Mars"}) == (
        422,
        "time_zone_unknown",
    )
    assert (await visitor.get("/api/site"))["club"] == club

    page = (await visitor.http.get("/rules")).text
    assert [unescape(each) for each in re.findall("<title>(.*?)</title>", page)] == [club["name"]]
    tags = dict(re.findall(r'<meta \w+="([^"]+)" content="([^"]*)">', page))
    assert unescape(tags["og:site_name"]) == club["name"]
    assert unescape(tags["og:description"]) == club["line"]
    assert json.loads(unescape(tags["cuttle-site"]))["club"] == club
    assert (await visitor.get("/manifest.webmanifest"))["name"] == club["name"]

    cleared = await organiser.api("PUT", "/api/club", {})
    assert cleared == {"name": "Cuttle Club", "line": None, "chat_url": None, "time_zone": "UTC"}


async def test_pages_keep_the_clubs_name_while_the_database_is_away(new_server):
    with Postgres(durable=False) as postgres:
        site = new_server(database_url=postgres.new_database())
        organiser = await new_moderator(site)
        await organiser.api("PUT", "/api/club", {"name": "Tide"})
        path = f"/player/{organiser.username}"
        assert f"<title>{organiser.username} at Tide<" in (await organiser.http.get(path)).text
        postgres.freeze()
        try:
            assert "<title>Tide<" in (await organiser.http.get(path)).text
        finally:
            postgres.thaw()
        await eventually(lambda: asyncio.to_thread(site.ready))
        assert f"<title>{organiser.username} at Tide<" in (await organiser.http.get(path)).text


def test_details_are_tidied():
    details = checked_details(
        " Tide\n\u202e\x00Club ", " ", " chat.example.org/x ", "america/new york"
    )
    assert (details.name, details.line) == ("Tide Club", None)
    assert details.chat_url == "https://chat.example.org/x"
    assert details.time_zone == "America/New_York"


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ({"name": "x" * 41}, "club_name_too_long"),
        ({"line": "x" * 161}, "club_line_too_long"),
        ({"chat_url": "javascript:alert(1)"}, "chat_url_invalid"),
        ({"chat_url": "javascript://example.org/%0Aalert(1)"}, "chat_url_invalid"),
        ({"chat_url": "ask at the bar"}, "chat_url_invalid"),
        ({"chat_url": "mailto:club@example.org"}, "chat_url_invalid"),
        ({"chat_url": "https://example.org/" + "x" * 300}, "chat_url_invalid"),
        ({"time_zone": "../../etc/localtime"}, "time_zone_unknown"),
    ],
)
def test_bad_details_are_refused_with_the_cause(typed, code):
    with pytest.raises(Invalid) as refused:
        checked_details(**{"name": "", "line": "", "chat_url": "", "time_zone": ""} | typed)
    assert refused.value.code == code


@pytest.mark.parametrize(
    ("typed", "rules"), [("CLASSIC", "classic"), (" Community ", "tournament"), ("", "cttl")]
)
def test_the_ladders_ruleset_goes_by_its_id_or_its_name(monkeypatch, typed, rules):
    monkeypatch.setenv("CUTTLE_RANKED_RULES", typed)
    assert load_settings().ranked_rules == rules


def test_an_unknown_ruleset_is_refused_with_the_choices(monkeypatch):
    monkeypatch.setenv("CUTTLE_RANKED_RULES", "house")
    with pytest.raises(SetupError, match=r"CUTTLE_RANKED_RULES.*'classic'"):
        load_settings()


@pytest.mark.sqlite_only
@pytest.mark.settings(ranked_rules="tournament")
async def test_the_queue_and_its_rematches_play_the_ladders_ruleset(server):
    one, other = await server.members()
    assert (await one.get("/api/site"))["ranked_rules"] == "tournament"
    game = await pair(one, other)
    ended = await game.resign(one)
    again = await (await game.rematch()).state()
    assert [(each["rules"], each["rated"]) for each in (ended, again)] == [("tournament", True)] * 2
