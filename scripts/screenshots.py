"""Photograph the README's table and home page: `python -m scripts.screenshots`."""

import asyncio

from playwright.async_api import async_playwright, expect

from tests.support.busy_club import busy_club, give_avatars
from tests.support.games import pair
from tests.support.pages import Pages, launch_chromium
from tests.support.programs import ROOT
from tests.support.server import Server
from tests.support.staging import position
from tests.support.table import Table

IMAGES = ROOT / "docs/images"
PHONE = {"phone": True, "device_scale_factor": 1.5}
OPENING = position(
    ["4H 6S 9H QH 2D KD", "7C JD KS 5S 3C AS"],
    deck="JS 8D 7H TC 3S 5D AC AD AH 2C 2H 2S 3D 3H 4C 4D 4S 5C 5H 6C 6D 6H 7D 7S 8C 8H 8S 9C",
)
MOVES = [
    *("points 6S", "jack JD 6S", "permanent QH", "oneoff 5S", "resolve", "points 4H"),
    *("points 7C", "draw", "permanent KS", "draw", "draw", "draw", "draw"),
]


async def photograph_table(pages: Pages, server: Server) -> None:
    game = await pair(await server.member("inkwell"), await server.member("driftwood"))
    await give_avatars(server)
    await server.database.set_position(game.id, OPENING)
    for player in game.players:
        await player.join(game.id)
    seat = {"path": f"/game/{game.id}", "player": game.players[0]}
    tables = {
        "desktop": Table(await pages.open(**seat)),
        "phone": Table(await pages.open(**seat, **PHONE), "touch"),
    }
    for table in tables.values():
        await table.reaches(0)
    await game.play(*MOVES)
    for name, table in tables.items():
        await table.reaches(len(MOVES))
        await table.pick("9H")
        await table.page.screenshot(path=IMAGES / f"{name}.png")


async def photograph_home(pages: Pages, server: Server) -> None:
    club = await busy_club(server)
    for name, options in {"home-desktop": {}, "home-phone": PHONE}.items():
        page = await pages.open("/", player=club.regular, **options)
        for text in ("Ranked #", "Recent opponents", "Top players", "Online now", "Games to watch"):
            await expect(page.get_by_text(text)).to_be_visible()
        await page.wait_for_load_state("networkidle")
        await page.screenshot(path=IMAGES / f"{name}.png")


async def main() -> None:
    IMAGES.mkdir(parents=True, exist_ok=True)
    async with async_playwright() as playwright:
        browser = await launch_chromium(playwright)
        for photograph in (photograph_table, photograph_home):
            with Server() as server:
                pages = Pages(browser, server)
                await photograph(pages, server)
                await pages.close()
                await server.close_players()


if __name__ == "__main__":
    asyncio.run(main())
