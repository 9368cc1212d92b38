"""Each language on the narrowest phone. With SCREENSHOTS=FOLDER, every stop is saved there."""

import os
from pathlib import Path

import pytest
from playwright.async_api import expect

from cuttle.i18n import catalogue, languages
from tests.support.busy_club import busy_club
from tests.support.geometry import faults, settle
from tests.support.languages import text_faults, words
from tests.support.pages import assert_accessible
from tests.support.people import NARROWEST, button
from tests.support.replays import finished
from tests.support.staging import position, stage
from tests.support.tournaments import open_night, start_night

ONE_TRANSLATION = languages()[1:][-1:]
PHONE = {"phone": True, "viewport": NARROWEST}
TABLE = position(
    ["AS 2D 9H JC QH KD", "2C 4H 5S"], ["7D", "6S TC"], ["KC", "8H"], deck="5C 5D 7H", scrap="3C"
)
LOADED = """loading => document.querySelector('main')
    && ![...document.querySelectorAll('[role=status]')].some((x) => x.innerText.trim() === loading)
"""


class Walk:
    def __init__(self, language):
        self.language = language
        self.faults = []

    async def look(self, page, name, *, whole=True):
        await page.wait_for_function(LOADED, arg=words(self.language, "common.loading"))
        assert await page.locator("html").get_attribute("lang") == self.language
        self.faults += [f"{name}: {fault}" for fault in await text_faults(page)]
        if folder := os.environ.get("SCREENSHOTS"):
            await page.screenshot(path=Path(folder, self.language, f"{name}.png"), full_page=whole)

    async def visit(self, page, paths, *, patiently=False):
        for name, path in paths.items():
            await page.goto(path, wait_until="networkidle" if patiently else "load")
            await self.look(page, name)

    async def press(self, page, key, name, *, exact=True):
        await page.get_by_role("button", name=words(self.language, key), exact=exact).first.click()
        await expect(page.get_by_role("dialog")).to_be_visible()
        await self.look(page, name, whole=False)
        await page.keyboard.press("Escape")

    async def look_at_table(self, page, name):
        await settle(page)
        await self.look(page, name, whole=False)
        self.faults += [f"{name}: {fault}" for fault in await faults(page, *NARROWEST.values())]

    async def table(self, server, pages, cards):
        game, table = await stage(server, pages, TABLE, by="touch", locale=self.language, **PHONE)
        await self.look_at_table(table.page, "table")
        for card in cards:
            await table.pick(card)
            await self.look_at_table(table.page, f"table-{card}")
            await table.page.keyboard.press("Escape")
        return game, table


@pytest.fixture(params=languages())
def walk(request):
    return Walk(request.param)


async def test_the_main_pages_fit_a_phone_and_show_no_keys(server, pages, walk):
    page = await pages.open(None, locale=walk.language, **PHONE)
    await walk.visit(page, {"register": "/register", "leaderboard": "/leaderboard", "home": "/"})
    await walk.press(page, "menu.open", "menu")
    await walk.table(server, pages, ["9H"])
    assert not walk.faults, "\n".join(walk.faults)


@pytest.mark.long
async def test_every_page_fits_a_phone_and_shows_no_keys(new_server, pages, walk):
    server = new_server()
    club = await busy_club(server, days=8)
    await server.database.sql("UPDATE users SET moderator = true WHERE username = 'inkwell'")
    played = await finished(server)
    entrants = await server.members(4)
    coming = await open_night(server, "swiss", entrants, director=club.regular)
    running = await start_night(server, "knockout", entrants, director=club.regular)
    invitation = (await (await server.member()).ok("challenge:create", best_of=3))["challenge_id"]

    visitor = await pages.open(None, server=server, locale=walk.language, **PHONE)
    public = {name: f"/{name}" for name in ("login", "forgot", "rules", "learn", "policies")}
    public |= {"join": f"/join/{invitation}", "replay": f"/game/{played.id}/replay"}
    public |= {"result": f"/game/{played.id}", "watching": f"/game/{club.live.id}"}
    public |= {"puzzle": "/puzzles", "room": f"/tournaments/{running.id}/room"}
    await walk.visit(visitor, public | {"entry": f"/tournaments/{coming.id}"}, patiently=True)

    page = await pages.open(None, player=club.regular, locale=walk.language, **PHONE)
    own = ["leaderboard", "friends", "settings", "settings/notifications", "moderation", "club"]
    own += ["tournaments", "tournaments/new", "player/inkwell", "player/inkwell/versus/driftwood"]
    paths = {name.replace("/", "-"): f"/{name}" for name in own}
    paths |= {"series": f"/series/{(await played.state())['series']['id']}"}
    paths |= {"directing": f"/tournaments/{coming.id}", "bracket": f"/tournaments/{running.id}"}
    paths |= {"season": "/leaderboard/seasons/current"}
    await walk.visit(page, paths | {"dashboard": "/"}, patiently=True)
    await walk.press(page, "play.change", "computer-dialog", exact=False)
    await walk.press(page, "lobby.tables.create", "table-dialog")

    game, table = await walk.table(server, pages, ["AS", "2D", "JC", "QH", "KD"])
    await walk.press(table.page, "panel.title", "table-menu")
    await game.play("draw", "oneoff 4H")
    await table.reaches(2)
    await walk.look_at_table(table.page, "table-counter")
    await game.resign(game.players[1])
    won = table.page.get_by_role("heading", name=words(walk.language, "result.won.you"))
    await expect(won).to_be_visible()
    await walk.look(table.page, "table-won", whole=False)
    assert not walk.faults, "\n".join(walk.faults)


async def test_the_walk_notices_overflow_and_keys(pages):
    page = await pages.open("/login", **PHONE)
    await page.get_by_role("heading", level=1).evaluate(
        """heading => {
            const add = (text) => Object.assign(document.createElement('p'), {textContent: text});
            const wide = add('wide '.repeat(30));
            wide.style.whiteSpace = 'nowrap';
            heading.after(add('nav.lobby'), add('Hello {name}'), wide);
        }"""
    )
    found = "\n".join(await text_faults(page))
    assert all(f"“{text}" in found for text in ("nav.lobby", "Hello {name}", "wide wide"))


@pytest.mark.parametrize("language", ONE_TRANSLATION)
async def test_a_picked_language_stays_and_follows_the_account(server, pages, language):
    page = await pages.open("/", locale="en-GB")
    await button(page, "Menu and preferences").click()
    await assert_accessible(page)
    await page.locator(f"button[lang={language}]").click()
    await expect(button(page, words(language, "menu.open"))).to_be_visible()

    player = await server.member()
    await player.api("PUT", "/api/language", {"language": language})
    player.http.cookies.delete("cuttle_language")
    elsewhere = await pages.open("/", player=player, locale="en-GB")
    await expect(elsewhere.locator("html")).to_have_attribute("lang", language)

    undecided = await server.member()
    page = await pages.open(None, player=undecided, locale=f"{language}-CA")
    async with page.expect_response("**/api/language"):
        await page.goto("/")
    me = await undecided.get("/api/me")
    assert (me["language"], me["language_chosen"]) == (language, False)


@pytest.mark.parametrize("language", ONE_TRANSLATION)
@pytest.mark.sqlite_only
async def test_a_socket_s_refusal_is_translated(server, language):
    player = await server.member(connect=False)
    await player.api("PUT", "/api/language", {"language": language})
    await player.connect()
    error = (await player.call("game:join", game_id="aaaaaaaa"))["error"]
    assert error["message"] == "There is no such game."
    assert error["translation"] == catalogue(language)["error.not_found.game"]
