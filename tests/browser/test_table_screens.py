"""The table on every screen, and for every reader."""

import pytest
from playwright.async_api import expect

from tests.support.geometry import assert_fits
from tests.support.pages import assert_accessible
from tests.support.staging import after, position, restage, stage

WORST = position(
    ["5C 5D 5H 6C 6D 6H 7C 7D 9C 9D TC TD", "5S 6S 7H 7S 9H 9S TH TS"],
    points=["AC+JC+JD+JH+JS AD AH AS 2C 2D 2H 2S 3C 3D", "4C 4D 4H"],
    permanents=["QC QD QH QS 8C 8D 8H 8S", "KC"],
    deck="KD KH",
    scrap="3H",
)
HELD = {"3D", "9H", "JS", "AS", "4H", "7C"}
FULL_SCRAP = position(
    ["3D 9H JS", "AS"],
    points=["4H", "7C"],
    scrap=" ".join(sorted({rank + suit for rank in "A23456789TJQK" for suit in "CDHS"} - HELD)),
)


async def test_the_most_crowded_table_fits_every_screen(server, pages):
    _, table = await stage(server, pages, WORST, table={"clock": "300+5", "best_of": 3})
    await table.pick("9D")
    await assert_fits(table.page)


async def test_a_whole_deck_in_the_scrap_can_be_picked_from_on_every_screen(server, pages):
    game, table = await stage(server, pages, FULL_SCRAP)
    await restage(server, game, table, after(FULL_SCRAP, "oneoff 3D", "resolve"))
    assert await table.zone("tray").get_by_role("button").count() == 46
    await assert_fits(table.page)


BUSY = position(
    ["2C 3D 5C 7S 9H JS", "2H 4C 6D TC"],
    points=["4H", "7C 6S+JD"],
    permanents=["8H", "KS"],
    deck="9S AD AH",
    scrap="3C 8D QS",
    rules="tournament",
)
THEIR_TURN = {**BUSY, "turn": 1}
PROMPTS = {
    "counter": after(BUSY, "oneoff 9H KS", "counter 2H"),
    "three": after(BUSY, "oneoff 3D", "resolve"),
    "four": after(THEIR_TURN, "oneoff 4C", "resolve"),
    "five": after(BUSY, "oneoff 5C", "resolve"),
    "seven": after(BUSY, "oneoff 7S", "resolve"),
    "limit": after({**BUSY, "hands": [[*BUSY["hands"][0], "KC", "KD"], ["2H"]]}, "draw"),
}


@pytest.mark.parametrize(
    "look", [{"dark": False}, {"dark": True, "phone": True}], ids=["light", "dark"]
)
async def test_every_prompt_passes_axe(server, pages, look):
    game, table = await stage(server, pages, BUSY, table={"clock": "300+5"}, **look)
    page = table.page
    await game.players[1].ok("game:draw", game_id=game.id)
    await table.button("Accept").wait_for()
    await table.pick("9H")
    await table.card("7C").click()
    await assert_accessible(page)
    await table.button("Decline").click()

    for number, (phase, state) in enumerate(PROMPTS.items()):
        # The server notices the changed row, and sends it unasked.
        await server.database.set_position(game.id, state)
        for event in ("game:draw", "game:decline"):  # in turns, as offers in a row are limited
            await game.players[number % 2].ok(event, game_id=game.id)
        await page.locator(f"main[data-phase={phase}]").wait_for()
        await expect(table.button("Accept")).to_have_count(0)
        await assert_accessible(page)

    await game.resign(game.players[1])
    await table.button("Rematch").wait_for()
    await table.card("KS").click()
    await assert_accessible(page)
    await table.open_menu()
    await page.get_by_role("radio", name="Rules").check()
    await page.get_by_role("region", name="Rules").get_by_text("Scrap every point card").wait_for()
    await assert_accessible(page)
