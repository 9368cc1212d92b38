"""Replays of finished games."""

import re

from playwright.async_api import expect

from cuttle.engine.record import commitment, parse_record
from tests.support.pages import OFFLINE, assert_accessible, stop_clock
from tests.support.replays import (
    MOVES,
    SEED,
    assert_fits_phones,
    dealt,
    finished,
    replay,
    stands_at,
)
from tests.support.table import Table


async def test_a_replay_is_stepped_scrubbed_and_played_and_its_address_follows(server, pages):
    game = await finished(server)
    table = await replay(pages, game, "?move=5")
    page, (winner, loser) = table.page, game.players
    await stands_at(table, 5)
    await expect(table.banner).to_contain_text(f"{winner.username} played the Ten of hearts")
    await assert_accessible(page)
    for key, ply in ("ArrowRight", 6), ("ArrowRight", 7), ("ArrowLeft", 6), ("ArrowLeft", 5):
        await page.keyboard.press(key)
        await stands_at(table, ply)

    await table.button("Next move").click()
    await expect(table.plate(1)).to_contain_text("3 points of 21")
    await table.button("Previous move").click()
    await expect(table.plate(1)).to_contain_text("0 points of 21")
    for key, ply in ("Home", 0), ("ArrowLeft", 0), ("End", 11), ("ArrowLeft", 10):
        await page.keyboard.press(key)
        await stands_at(table, ply)
    await page.get_by_role("slider").fill("2")
    await page.keyboard.press("ArrowRight")
    await stands_at(table, 3)
    await table.button("the Nine of clubs for points").click()
    await stands_at(table, 7)
    await page.keyboard.press("ArrowDown")
    await expect(table.button("the Three of diamonds for points")).to_be_focused()
    await expect(page).to_have_url(re.compile(r"/replay\?move=8$"))

    await stop_clock(page)
    await table.banner.get_by_role("button", name="Play").click()
    await expect(table.button("Pause")).to_be_visible()
    await page.clock.run_for(3000)
    await expect(table.banner).to_contain_text(f"{winner.username} won.")
    await expect(table.button("Pause")).to_be_hidden()
    await page.clock.resume()

    async with page.expect_download() as download:
        await page.get_by_role("link", name="Export").click()
    record = parse_record((await (await download.value).path()).read_text())
    assert (record.seed, record.moves) == (SEED, MOVES)
    profile = page.get_by_role("link", name=loser.username)
    await expect(profile).to_have_attribute("href", f"/player/{loser.username}")


async def test_each_seat_sees_only_what_it_saw_in_play(server, pages):
    game = await finished(server)
    first, second = (player.username for player in game.players)
    table = await replay(pages, game, "?move=2&seat=0", dark=True)
    log = table.page.locator("[data-moves] li")
    far_cards = table.zone("far-hand").get_by_role("button")

    await expect(table.card("5D")).to_be_visible()
    await expect(far_cards).to_have_count(0)
    await expect(log.nth(2)).to_contain_text(f"{second} drew a card.")
    assert "Jack of clubs" not in await table.page.content()
    await assert_accessible(table.page)

    # The Eight shows the other hand, and what is drawn into it.
    await table.button("Next move").click()
    await expect(far_cards).to_have_count(7)
    await expect(log.nth(4)).to_contain_text(f"{second} drew the Ace of clubs.")

    await table.button("Change the view").click()
    await expect(table.zone("near-hand")).to_have_accessible_name(re.compile(second))
    await expect(far_cards).to_have_count(0)
    await expect(log.nth(1)).to_contain_text(f"{first} drew a card.")
    await expect(table.page).to_have_url(re.compile(r"\?move=3&seat=1$"))

    await table.page.keyboard.press("v")
    await expect(far_cards).to_have_count(7)
    await expect(log.nth(1)).to_contain_text(f"{first} drew the Five of diamonds.")
    await expect(log.nth(2)).to_contain_text(f"{second} drew the Jack of clubs.")
    await assert_fits_phones(table)


async def test_the_deal_is_checked_against_the_commitment_kept_during_play(server, pages):
    game = await dealt(server)
    page = await pages.open(None, player=game.players[1])
    await page.add_init_script("delete Crypto.prototype.subtle")  # As on plain HTTP.
    table, dialog = Table(page), page.get_by_role("dialog")

    await page.goto(f"/game/{game.id}/replay")
    await expect(page.get_by_role("heading")).to_have_text("This game is still being played")
    await page.get_by_role("link", name="Go to the table").click()
    await table.reaches(0)
    await game.resign(game.players[0])
    await page.get_by_role("link", name="Replay").click()
    await table.button("Deal check").click()
    await expect(dialog).to_contain_text("the commitment that this browser kept during play")
    await expect(dialog.get_by_text(commitment(SEED))).to_have_count(3)
    await assert_accessible(page)

    await page.evaluate("id => localStorage.setItem(`commitment:${id}`, 'f'.repeat(64))", game.id)
    await page.reload()
    await expect(page.locator("[data-meta]")).to_contain_text("Deal does not match")

    await page.evaluate("localStorage.clear()")
    await page.goto(f"/game/{game.id}/replay?move=99&seat=7")
    await table.button("Deal check").click()
    await expect(dialog).to_contain_text("This browser kept no copy")
    await expect(page).to_have_url(re.compile(r"/replay\?move=0$"))


async def test_a_replay_that_cannot_be_shown_says_why(pages):
    pages.allow(OFFLINE)
    page = await pages.open(None)
    await page.route("**/api/games/**", lambda route: route.abort())
    await page.goto("/game/nosuchgame/replay")
    await expect(page.get_by_role("main")).to_contain_text("The club cannot be reached")

    await page.unroute("**/api/games/**")
    await page.get_by_role("button", name="Try again").click()
    await expect(page.get_by_role("heading")).to_have_text("There is no such game")
    await assert_accessible(page)
