"""Two people who are never online together."""

import re

from playwright.async_api import expect

from tests.support.games import LONG_DEAL, challenge
from tests.support.pages import assert_accessible
from tests.support.player import eventually
from tests.support.table import Table


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


async def leave(page, server):
    await page.context.close()

    async def nobody_is_here():
        return await server.database.value("SELECT count(*) FROM connections") == 0

    await eventually(nobody_is_here)


async def open_waiting_game(pages, player, *, phone):
    page = await pages.open("/", player=player, phone=phone)
    tile = page.get_by_role("link", name=re.compile("Your move · (2d 23h|3d) left"))
    await expect(tile).to_be_visible()
    await assert_accessible(page)
    await tile.click()
    return page, Table(page, "touch" if phone else "mouse")


async def draw(table):
    await table.play("draw", wait=False)
    await expect(table.banner).to_contain_text("Draw a card?")
    await table.press(button(table.page, "Send move"))
    await expect(table.page.get_by_role("link", name="My games")).to_be_visible()


async def resign(table):
    await table.open_menu()
    await table.press(button(table.page, "Resign"))
    await table.press(button(table.page.get_by_role("dialog"), "Resign"))


async def test_a_series_is_played_apart_and_across_a_restart(pages, new_server):
    server = new_server()
    north, south = [await server.member(connect=False) for _ in range(2)]

    page = await pages.open(f"/player/{south.username}", player=north, phone=True)
    await button(page, "Challenge").tap()
    await button(page, "Play by correspondence").tap()
    await page.get_by_text("Best of 3").tap()
    await assert_accessible(page)
    await button(page, "Send challenge").tap()
    await expect(page.get_by_text("It stays open for 7 days")).to_be_visible()
    invitation = page.url
    await leave(page, server)

    await server.database.advance(2 * 86400)
    page = await pages.open(invitation, player=south)
    await expect(page.get_by_role("main")).to_contain_text("3 days a move")
    await page.get_by_role("main").get_by_role("button", name="Take your seat").click()
    await expect(Table(page).root).to_be_visible()
    first_id = Table(page).game_id
    await leave(page, server)
    game = await north.get(f"/api/games/{first_id}")
    opener, dealer = (south, north) if game["dealer"] == 0 else (north, south)
    await server.database.set_deal(first_id, LONG_DEAL, game["dealer"])

    page, table = await open_waiting_game(pages, opener, phone=True)
    await table.play("draw", wait=False)
    await table.press(button(page, "Take back"))
    await draw(table)
    await table.press(button(page, "Answer beforehand"))
    await expect(page.get_by_role("dialog")).to_contain_text("the quick answer will show")
    await table.press(button(page, "Let it through"))
    await expect(table.banner).to_contain_text("Their next one-off will go through.")
    await assert_accessible(page)
    await leave(page, server)

    server.restart()
    page, table = await open_waiting_game(pages, dealer, phone=False)
    await expect(table.banner).to_contain_text("since your last visit")
    assert "The game is over" not in await table.root.inner_text()
    await table.deciding()
    assert await table.ply() == 1
    await resign(table)
    await page.get_by_role("link", name="Next game").click()
    await expect(page).not_to_have_url(re.compile(first_id))
    await draw(table)
    await leave(page, server)

    page, table = await open_waiting_game(pages, opener, phone=True)
    await draw(table)
    await leave(page, server)

    page, table = await open_waiting_game(pages, dealer, phone=False)
    await table.deciding()
    await resign(table)
    await expect(table.banner).to_contain_text(f"{opener.username} won the series")
    told = (await opener.get("/api/notifications"))["notifications"][0]
    assert (told["kind"], told["params"]["result"]) == ("game_over", "win")
    await table.press(page.get_by_role("button", name=re.compile("^Another series")))
    await expect(page.get_by_role("button", name=re.compile("^Cancel"))).to_be_visible()
    await leave(page, server)

    page = await pages.open("/", player=opener, phone=True)
    await button(page.get_by_role("region", name="Waiting for you"), "Accept").tap()
    await expect(page.get_by_role("timer")).to_be_visible()


async def test_a_live_challenge_to_someone_offline_is_changed_and_put_aside(pages, server):
    host, away = [await server.member(connect=False) for _ in range(2)]
    offer = await (await host.connect()).ok("challenge:create", opponent=away.username, best_of=3)
    page = await pages.open(f"/join/{offer['challenge_id']}", player=host)
    await button(page, "Play by correspondence").click()
    await expect(page.get_by_text("It stays open for 7 days")).to_be_visible()

    page = await pages.open("/leaderboard", player=away)
    banners = page.get_by_role("complementary", name="Games and notices").get_by_role("listitem")
    await expect(banners).to_have_text([re.compile(r"3 days a move\s· Best of 3")])
    await button(banners, "Later").click()
    await expect(banners).to_have_count(0)


async def test_a_game_that_a_friend_has_left_is_carried_on(pages, server):
    stayer, leaver = await server.members()
    game = await challenge(stayer, leaver)
    page = await pages.open(f"/game/{game.id}", player=stayer)
    await expect(Table(page).root).to_be_visible()
    await leaver.disconnect()
    await button(page, "Carry it on").click()
    await expect(page.get_by_role("timer")).to_have_text(re.compile("3d|2d 23h"))

    await page.goto("/")
    await button(page, "Holiday").click()
    await button(page, "Start the holiday").click()
    await expect(page.get_by_text("your clocks are stopped")).to_be_visible()
    page = await pages.open(f"/game/{game.id}", player=leaver, phone=True)
    await expect(Table(page).plate(0)).to_contain_text("On holiday")
