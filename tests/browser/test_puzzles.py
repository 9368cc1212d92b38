"""Puzzles on the real table."""

import re

import pytest
from playwright.async_api import expect

from tests.support.geometry import assert_fits
from tests.support.pages import assert_accessible
from tests.support.table import Table

pytestmark = pytest.mark.sqlite_only

# Win in two: the Queen draws out their Two, and then a Two on their Jack wins.
QUEEN_FIRST = "/puzzles/df49610e"


async def test_a_wrong_move_is_refuted_and_taken_back_and_the_idea_is_named(pages, server):
    page = await pages.open(QUEEN_FIRST, player=await server.member(connect=False), phone=True)
    table = Table(page, "touch")
    await expect(table.banner).to_contain_text("Win in 2 turns")
    await expect(table.zone("far-hand").locator("[data-card='2H']")).to_be_visible()
    await assert_fits(page)

    await table.play("points 3C")
    await expect(table.banner).to_contain_text("Now you can\u2019t force a win in time")
    await expect(table.banner).to_contain_text("scuttled the Three of clubs")
    await expect(table.banner).to_contain_text(re.compile(r"Puzzle rating -\d+"))
    await assert_accessible(page)
    await table.press(table.button("Try again"))
    await table.press(table.button("Hint"))
    await expect(table.prompt).to_contain_text("look at the Queen of hearts")

    await table.play("permanent QH")
    await table.play("resolve")
    await expect(table.banner).to_contain_text("Win this turn")
    await table.play("oneoff 2D JS")
    await expect(table.banner).to_contain_text("Solved! Queen first")
    await table.press(table.banner.get_by_role("button", name="Next puzzle"))
    await expect(page).not_to_have_url(re.compile(QUEEN_FIRST))
    await table.deciding()


async def test_a_visitor_goes_from_the_daily_puzzle_to_a_theme(pages, server):
    daily = await server.visitor().get("/api/puzzles/daily")
    page = await pages.open("/")
    await page.get_by_role("link", name="Solve it").click()
    await page.wait_for_url(f"**/puzzles/{daily['puzzle_id']}")
    table = Table(page)
    await table.button("Keep a rating and a streak").click()
    await expect(page.get_by_text("Days in a row")).to_be_visible()
    await table.button("Themes").click()
    await assert_accessible(page)
    await page.get_by_role("link", name="Survive").click()
    await page.wait_for_url(re.compile(r"/puzzles/\w+\?theme=survive"))
    await expect(table.banner).to_contain_text("Survive their next turn")
    first = page.url
    await page.goto("/puzzles?theme=Survive")
    await page.wait_for_url(first)
    await table.button("Skip").click()
    await expect(page).not_to_have_url(first)
    await expect(table.banner).to_contain_text("Survive their next turn")
