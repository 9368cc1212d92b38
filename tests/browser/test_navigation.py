"""The header, a phone's bottom bar, and taps and links that go slightly astray."""

import pytest
from playwright.async_api import expect

from tests.support.games import pair
from tests.support.pages import assert_accessible
from tests.support.people import button
from tests.support.table import Table


def places(page):
    return page.get_by_role("navigation", name="Site").get_by_role("link")


async def test_a_phone_has_its_places_at_the_bottom_except_at_the_table(pages):
    page = await pages.open("/", phone=True)
    leaderboard = places(page).filter(has_text="Leaderboard")
    await leaderboard.tap()
    await expect(leaderboard).to_have_attribute("aria-current", "page")
    assert await places(page).count() <= 5
    box = await leaderboard.bounding_box()
    assert box["y"] + box["height"] == 844
    await assert_accessible(page)

    await places(page).filter(has_text="Learn").tap()
    await expect(page.get_by_role("link", name="Take the tutorial").first).to_be_in_viewport()
    await places(page).filter(has_text="Lobby").tap()
    await button(page, "Play the computer").tap()
    await Table(page).reaches(0)
    await expect(places(page)).to_have_count(0)


@pytest.mark.parametrize("who", ["visitor", "guest", "member"])
async def test_large_text_leaves_the_whole_header_on_a_phone(pages, server, who):
    player = None if who == "visitor" else await getattr(server, who)()
    page = await pages.open("/policies", player=player, phone=True)
    await expect(button(page, "Notifications") if player else places(page).first).to_be_visible()
    await page.evaluate("document.documentElement.style.fontSize = '200%'")

    controls = page.locator("header :is(a, button):visible:not(.skip)")
    for control in await controls.all():
        box = await control.bounding_box()
        assert 0 <= box["x"] <= 390.5 - box["width"], await control.inner_html()


async def test_large_text_makes_no_page_wider_than_a_phone(pages, server):
    game = await pair(*await server.members(2))
    await game.resign(game.players[1])
    page = await pages.open(None, player=game.players[0], phone=True)
    browser = await page.context.new_cdp_session(page)
    await browser.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})

    for path, last in (
        ("/", "Latest results"),
        ("/leaderboard", "On their way"),
        ("/rules", "Suits"),
    ):
        await page.goto(path)
        await expect(page.get_by_text(last).first).to_be_visible()
        assert await page.evaluate("document.documentElement.scrollWidth") == 390, path
        await expect(places(page).last).to_be_in_viewport()


async def test_closing_the_menu_does_nothing_else(pages):
    page = await pages.open("/", phone=True)
    box = await places(page).filter(has_text="Leaderboard").bounding_box()
    await button(page, "Menu and preferences").tap()
    await page.get_by_label("Light").tap()

    for _ in range(2):
        await page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] - 2)
        if await page.evaluate("!document.querySelector('.tap-cover')"):
            break  # too slow to count as a double tap

    await expect(page.get_by_role("dialog")).to_have_count(0)
    assert await page.evaluate("location.pathname") == "/"


async def test_a_link_with_a_full_stop_stuck_to_it_works(pages, server):
    host = await server.member()
    path = f"/join/{(await host.ok('challenge:create'))['challenge_id']}"
    page = await pages.open(None)

    assert (await page.goto(f"{path}).")).ok
    await expect(page.get_by_role("heading", name=f"{host.username} invites you")).to_be_visible()
    await expect(page).to_have_url(server.url + path)
    assert (await host.get(f"/api/challenges/{path.removeprefix('/join/')}."))["status"] == "open"
    assert (await page.goto(f"/player/{host.username}.")).ok
    await expect(page.get_by_role("heading", name=host.username, level=1)).to_be_visible()
