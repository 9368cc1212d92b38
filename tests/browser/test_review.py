"""A finished game's review, on its replay."""

import asyncio
import re
from functools import partial

import pytest
from playwright.async_api import expect

from cuttle.accounts.limits import REVIEWS_BY_USER
from tests.support.games import challenge
from tests.support.pages import assert_accessible
from tests.support.player import eventually
from tests.support.replays import assert_fits_phones, finished, replay, stands_at


async def test_a_review_shows_the_chances_and_the_better_moves_and_is_kept(server, pages):
    game = await finished(server)
    table = await replay(pages, game, "?move=7")
    page = table.page

    # Held back, so that the test sees the wait however quick the server is.
    seen = asyncio.Event()

    async def hold(route):
        await seen.wait()
        await route.continue_()

    await page.route("**/review", hold)
    await table.button("Review").click()
    await expect(page.get_by_role("progressbar")).to_be_visible()
    seen.set()
    await expect(table.banner).to_contain_text("mattered")

    await table.button("Next mistake").click()
    await stands_at(table, 8)
    await expect(table.banner).to_contain_text("Missed win.")
    await expect(table.banner).to_contain_text("chose to draw a card. This passed up a certain win")
    await expect(table.banner).to_contain_text("Better: play the F")
    suggested = table.zone("near-hand").get_by_role("button", name="suggested")
    assert await suggested.get_attribute("data-card") in ("4S", "5D", "5H")
    await assert_accessible(page)
    await assert_fits_phones(table)

    chart = await page.locator("[data-chart]").bounding_box()
    for ply in 3, 11:
        await page.mouse.click(chart["x"] + chart["width"] * ply / 11, chart["y"] + 10)
        await stands_at(table, ply)
    for seat, chance in enumerate(["100%", "0%"]):
        await expect(table.plate(seat).get_by_label("chance to win")).to_have_text(chance)

    # Someone else finds it ready. From the other seat, the missed win would name a hidden card.
    other = await replay(pages, game, "?move=8&seat=1", by="touch", dark=True)
    await expect(other.page.locator("[data-chart]")).to_be_visible()
    await expect(other.banner).not_to_contain_text("Better:")
    await other.open_menu()
    await assert_accessible(other.page)
    await other.press(other.page.get_by_label("Review of").get_by_role("button", name="Missed win"))
    await expect(other.banner).to_contain_text("Better:")
    await expect(other.button("Change the view")).to_contain_text(game.players[0].username)


@pytest.mark.sqlite_only
async def test_a_player_opens_on_their_mistake_tries_again_explores_and_plays_on(server, pages):
    game = await finished(server)
    player, size = game.players[0], {"width": 1366, "height": 800}
    table = await replay(pages, game, "?review", player=player, viewport=size)
    page = table.page
    own = page.get_by_label(f"Review of {player.username}")
    await expect(own.get_by_role("button").first).to_have_attribute("aria-current", "true")
    await expect(table.button("Change the view")).to_contain_text(player.username)
    await expect(own).to_contain_text(re.compile(r"Accuracy \d+%\s*Luck [+-]?\d+"))
    await own.get_by_role("button", name="Missed win Move 9").click()
    await expect(page.locator("[data-meta]")).to_contain_text("Before move 9 of 11")
    await expect(own).to_be_in_viewport(ratio=1)

    await table.button("Better line").click()
    await expect(table.banner).to_contain_text("It wins this turn")
    await stands_at(table, 9)
    await table.button("Back to the game").click()

    await table.button("Try again").click()
    await expect(table.banner).to_contain_text("Find a better move")
    await expect(page.get_by_role("button", name="suggested")).to_have_count(0)
    await expect(table.card("KC")).to_have_count(1)  # their Eight shows the other hand
    await table.play("oneoff 5D", wait=False)
    await expect(table.banner).to_contain_text("Try another. This passed up a certain win")
    await assert_accessible(page)
    await assert_fits_phones(table)
    await page.set_viewport_size(size)
    await table.play("points 5D", wait=False)
    await expect(table.banner).to_contain_text("Good move. It wins this turn")
    await table.button("Back to the game").click()

    await table.button("All moves").click()
    rows = page.get_by_label("All moves").get_by_role("listitem")
    await expect(rows.first).to_contain_text("100%")
    await expect(rows.filter(has_text="Played")).to_contain_text("Draw a card")
    await assert_accessible(page)
    await table.button("Play on").click()
    await page.get_by_role("dialog").get_by_role("button", name="Play on").click()
    await table.deciding()
    await table.button("Hint").click()
    await expect(page.locator("main")).to_contain_text("It wins this turn, whatever")

    await page.goto(f"/player/{player.username}")
    await expect(page.get_by_role("link", name="Puzzles on this theme")).to_have_attribute(
        "href", re.compile(r"^/puzzles\?theme=\w+$")
    )
    await assert_accessible(page)


async def test_one_review_too_many_says_when_to_try_again(new_server, pages):
    server = new_server(rate_limits="on")
    keen, other = await server.members(2)

    # One at a time, or the limit on those waiting would come first.
    async def reviewed(game):
        return (await keen.post(f"/api/games/{game.id}/review"))["status"] == "done"

    for count in range(REVIEWS_BY_USER.count + 1):
        game = await challenge(keen, other)
        await game.resign(other)
        if count < REVIEWS_BY_USER.count:
            await eventually(partial(reviewed, game))

    table = await replay(pages, game, player=keen)
    await expect(table.banner).to_contain_text(f"{other.username} resigned.")
    await table.button("Review").click()
    await expect(table.banner).to_contain_text("Too many reviews. Try again in")
    await expect(table.button("Review")).to_be_enabled()
