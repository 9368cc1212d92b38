"""The bell, and what a player is told on coming back."""

import re

from playwright.async_api import expect

from tests.support.games import pair
from tests.support.pages import assert_accessible
from tests.support.people import button

SET_HIDDEN = """(value) => {
    Object.defineProperty(document, 'hidden', {value, configurable: true});
    document.dispatchEvent(new Event('visibilitychange', {bubbles: true}));
}"""


def banners(page):
    return page.get_by_role("complementary", name="Games and notices").get_by_role("listitem")


def bell(page, unread=0):
    name = f"Notifications, {unread} unread" if unread else "Notifications"
    return page.get_by_role("button", name=name, exact=True)


async def test_a_rated_game_lost_while_away_is_told_until_read_on_any_device(pages, server):
    me, rival = await server.members(2)
    game = await pair(me, rival)
    await game.play("draw")
    await game.play("draw")
    await me.disconnect()
    await rival.state(game.id, lambda state: state.get("away"))
    await server.database.advance(61)
    await rival.ok("game:claim", game_id=game.id)

    phone = await pages.open("/", player=me, phone=True)
    laptop = await pages.open("/leaderboard", player=me)
    told = re.compile(
        rf"You lost to {rival.username}\s+You were away from the table for too long\. "
        "Your rating went to 1338 \\(\N{MINUS SIGN}162"
    )
    await expect(banners(phone)).to_contain_text(told)
    await phone.reload()
    await expect(banners(phone)).to_be_in_viewport(ratio=1)
    await expect(bell(laptop, unread=1)).to_be_visible()
    await assert_accessible(phone)

    await button(banners(phone), "Understood").tap()
    await expect(banners(laptop)).to_have_count(0)
    await bell(laptop).click()
    await laptop.get_by_role("link", name=f"You lost to {rival.username}").click()
    await laptop.wait_for_url(f"**/game/{game.id}")


async def test_the_bell_counts_and_each_item_leads_to_its_page(pages, server):
    me, asker, host = await server.members(3)
    page = await pages.open("/policies", player=me, dark=True)
    await bell(page).click()
    await expect(page.get_by_role("dialog")).to_contain_text("Nothing new")
    await page.keyboard.press("Escape")

    await asker.api("PUT", f"/api/friends/{me.username}")
    await host.ok("challenge:create", opponent=me.username)
    await server.database.sql("UPDATE notifications SET kind='newer' WHERE kind='challenge'")
    await bell(page, unread=2).press("Enter")
    items = page.get_by_role("dialog").get_by_role("listitem")
    await expect(items).to_contain_text(["You have a new notification", "wants to be your friend"])
    await assert_accessible(page)

    await items.get_by_role("link", name=asker.username).click()
    await page.wait_for_url("**/friends")
    await expect(bell(page)).to_be_visible()


async def test_what_a_player_saw_happen_is_not_told_again(pages, server):
    me, other = await server.members(2)
    sent = await me.ok("challenge:create", opponent=other.username)
    page = await pages.open(f"/join/{sent['challenge_id']}", player=me)
    await expect(page.get_by_role("heading", name="Waiting for")).to_be_visible()

    async with page.expect_response("**/api/notifications/read"):
        await other.ok("challenge:cancel", sent)
    await expect(page.get_by_role("heading", name="was declined")).to_be_visible()
    await page.goto("/")
    await expect(bell(page)).to_be_visible()
    await expect(banners(page)).to_have_count(0)


async def test_a_result_in_a_hidden_tab_is_told_elsewhere_until_that_tab_is_seen(pages, server):
    me, rival = await server.members(2)
    game = await pair(me, rival)
    await me.disconnect()
    tab = await pages.open(f"/game/{game.id}", player=me)
    await expect(tab.locator("[data-phase]")).to_be_visible()
    await tab.evaluate(SET_HIDDEN, True)
    await rival.ok("game:resign", game_id=game.id)

    phone = await pages.open("/", player=me, phone=True)
    await expect(banners(phone)).to_contain_text(f"You beat {rival.username}")
    await tab.evaluate(SET_HIDDEN, False)
    await expect(banners(phone)).to_have_count(0)
    assert (await me.get("/api/notifications"))["notifications"] == []
