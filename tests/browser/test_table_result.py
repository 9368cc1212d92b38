"""The end of a game: what it was worth, and the ways on from it."""

import re

from playwright.async_api import expect

from tests.support.games import pair
from tests.support.geometry import assert_fits, faults
from tests.support.ladder import set_rating
from tests.support.pages import OFFLINE, assert_accessible
from tests.support.player import PASSWORD
from tests.support.table import Table

DASH = "\N{EN DASH}"


async def rated_table(server, pages, **options):
    """A rated game, and the table of its first player, whom a win will make ranked."""
    me, other = await server.members(2)
    await set_rating(server, me, 1600, wins=9, ranked_until=0)
    await set_rating(server, other, 1600, wins=3, ranked_until=0)
    game = await pair(me, other)
    table = Table(await pages.open(f"/game/{game.id}", player=me, **options))
    await table.reaches(0)
    return game, table, me, other


async def test_a_result_whose_files_were_out_of_reach_is_still_told(server, pages):
    pages.allow(OFFLINE)
    game, table, _, other = await rated_table(server, pages)
    out_of_reach = re.compile("/assets/Result-|/healthz")
    await table.page.route(out_of_reach, lambda route: route.abort())
    async with table.page.expect_event("requestfailed", lambda each: "/healthz" in each.url):
        await game.resign(other)
    await expect(table.banner).to_contain_text("You won")
    await table.page.unroute(out_of_reach)
    await table.button("Show the result").click()
    await expect(table.button("Rematch")).to_be_visible()


async def test_becoming_ranked_is_an_occasion_that_fits_and_survives_a_reload(server, pages):
    game, table, _, other = await rated_table(server, pages)
    await game.resign(other)
    milestones = table.page.locator("[data-milestones] li")
    await expect(milestones).to_have_text(["You are now ranked: #1!", "New peak rating"])
    await expect(table.banner).to_contain_text(f"You lead 1{DASH}0 all time")
    await assert_accessible(table.page)
    await other.ok("game:rematch", game_id=game.id)
    await table.page.reload()
    await expect(milestones).to_have_count(2)
    await expect(table.button("Accept rematch")).to_be_visible()
    await assert_fits(table.page)

    loser = Table(await pages.open(f"/game/{game.id}", player=other))
    await expect(loser.banner).to_contain_text("About 6 more rated games to be ranked")


async def test_the_rated_rematch_is_offered_and_taken_from_the_review(server, pages):
    game, table, me, other = await rated_table(server, pages, phone=True)
    page = table.page
    await game.play("draw", "draw")
    await game.resign(me)
    await table.banner.get_by_role("link", name="Review").click()
    await expect(page.locator("[data-chart]")).to_be_visible()
    assert await faults(page, 640, 360) + await faults(page, 360, 640) == []

    await server.database.advance(300)
    await other.ok("game:rematch", game_id=game.id)
    await expect(page.get_by_text(f"{other.username} wants a rematch")).to_have_count(1)
    await table.open_menu()
    await expect(page.get_by_role("link", name="Home")).to_be_in_viewport(ratio=1)
    await table.button(re.compile("^Accept rematch Rated")).click()
    await other.join((await other.event("game:start"))["game_id"])
    await expect(page.locator("[data-meta]")).to_contain_text("Rated: quick rematch")


async def test_a_missed_seat_is_counted_down_and_then_called_a_lapse(server, pages):
    here, away = await server.members(2)
    page = await pages.open(None, player=away)
    await page.add_init_script("Object.defineProperty(document, 'hidden', {get: () => true})")
    for player in here, away:
        await player.ok("queue:join")
    game_id = (await here.event("game:start"))["game_id"]
    await here.join(game_id)
    await page.goto(f"/game/{game_id}")
    await expect(page.get_by_role("main")).to_contain_text(re.compile(r"called off in\s+0:\d\d"))

    await server.database.advance(21)
    result = page.get_by_role("region", name="Result")
    await expect(result).to_contain_text("You did not take your seat in time.")
    await expect(result).to_contain_text("That counts as a lapse")


async def test_a_deleted_opponent_has_no_placeholder_name_and_no_rematch(server, pages):
    game, table, _, other = await rated_table(server, pages)
    await other.post("/api/me/delete", {"password": PASSWORD})
    await expect(table.banner).to_contain_text("Your opponent has deleted their account.")
    await expect(table.button("Rematch")).to_have_count(0)
    for path in "", "/replay":
        await table.page.goto(f"/game/{game.id}{path}")
        await expect(table.page.get_by_label("Game menu")).to_contain_text("Deleted player")
        assert not re.search(r"Deleted\d", await table.page.content())
