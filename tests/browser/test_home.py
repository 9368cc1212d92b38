"""The front of the house: the home page, the shell around every page, and signing in."""

import re

import pytest
from playwright.async_api import expect

from tests.support.pages import OFFLINE, assert_accessible
from tests.support.people import button
from tests.support.player import PASSWORD, new_name

SMALL_PHONE = {"width": 360, "height": 640}


async def submit(page, username, password):
    await page.get_by_label("Username").fill(username)
    await page.get_by_label("Password").fill(password)
    await page.get_by_label("Password").press("Enter")


async def me(page):
    return await (await page.request.get("/api/me")).json()


@pytest.mark.parametrize("dark", [False, True], ids=["light", "dark-phone"])
async def test_the_public_pages_and_dialogs_are_accessible(pages, dark):
    page = await pages.open("/", dark=dark, phone=dark)
    await expect(page.get_by_role("heading", name="Open tables")).to_be_visible()
    await assert_accessible(page)
    for opener in ("Play a friend", "Hatchling · Standard Change", "Menu and preferences"):
        await button(page, opener).click()
        await expect(page.get_by_role("dialog")).to_be_visible()
        await assert_accessible(page)
        await page.keyboard.press("Escape")
        await expect(button(page, opener)).to_be_focused()
    for link, heading in (("Register", "Join the club"), ("Sign in", "Welcome back")):
        await page.get_by_role("banner").get_by_role("link", name=link).click()
        await expect(page.get_by_role("heading", name=heading)).to_be_visible()
        await assert_accessible(page)

    pages.allow("status of 404")
    await page.goto("/no/such/page")
    await expect(page).to_have_title("Page not found · Cuttle Club")
    await assert_accessible(page)


async def test_a_small_phone_starts_the_chosen_computer_game_from_its_first_screen(pages):
    page = await pages.open("/", phone=True, viewport=SMALL_PHONE)
    for name in ("Play", "Play the computer", "Play a friend"):
        await expect(button(page, name)).to_be_in_viewport(ratio=1)
    assert await page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE["width"]

    await button(page, "Hatchling · Standard Change").tap()
    await page.get_by_label("Drifter").check()
    await page.get_by_label("Classic").check()
    await button(page, "Deal").tap()

    await page.wait_for_url("**/game/*")
    game = (await me(page))["game"]["game"]
    assert page.url.endswith(game["game_id"])
    assert (game["rules"], game["players"][1]["username"]) == ("classic", "Drifter")
    await page.go_back()
    await button(page, "Drifter · Classic New").tap()
    await expect(page.get_by_role("dialog")).to_contain_text("ends your unfinished game")
    await expect(page.get_by_role("radio", name="Drifter")).to_be_checked()
    await button(page, "Close").tap()
    await page.get_by_role("link", name="Continue game").tap()
    await page.wait_for_url(f"**/game/{game['game_id']}")


async def test_a_guest_who_registers_is_told_what_is_wrong_and_keeps_their_game(pages, server):
    guest, member = await server.guest(), await server.member()
    game_id = (await guest.ok("bot:start", rules="cttl", level=1))["game_id"]
    page = await pages.open("/register", player=guest)
    await expect(page.get_by_text(f"Your games as {guest.username}")).to_be_visible()
    await expect(page.get_by_label("Password")).to_have_attribute("autocomplete", "new-password")

    await submit(page, member.username.upper(), PASSWORD)
    await expect(page.get_by_label("Username")).to_have_accessible_description(re.compile("taken"))
    name = new_name()
    await submit(page, name, "short")
    await expect(page.get_by_role("alert")).to_contain_text("A password has 8")
    await submit(page, name, PASSWORD)

    await expect(page.get_by_role("banner").get_by_role("link", name=name)).to_be_visible()
    await expect(page.get_by_role("link", name="Resume")).to_have_attribute(
        "href", f"/game/{game_id}"
    )


async def test_signing_in_forgives_case_stays_on_the_site_and_can_be_undone(pages, server):
    member = await server.member(connect=False)
    page = await pages.open("/login?next=//elsewhere.invalid")

    await submit(page, member.username, "not the password")
    await expect(page.get_by_role("alert")).to_be_visible()
    await submit(page, f" {member.username.upper()} ", PASSWORD)
    await expect(page).to_have_url(f"{server.url}/")
    assert (await me(page))["username"] == member.username

    await button(page, "Menu and preferences").click()
    await button(page, "Sign out").click()
    await expect(page.get_by_role("link", name="Sign in")).to_be_visible()
    assert (await page.request.get("/api/me")).status == 401


async def test_navigating_by_keyboard_moves_the_focus_and_the_title(pages):
    page = await pages.open("/")
    await expect(page).to_have_title("Play Cuttle online · Cuttle Club")
    await expect(button(page, "Play")).to_be_visible()
    await page.keyboard.press("Tab")
    await expect(page.get_by_role("link", name="Skip to content")).to_be_in_viewport()
    await page.keyboard.press("Enter")
    await page.keyboard.press("Tab")
    await expect(button(page, "Play")).to_be_focused()

    await page.get_by_role("link", name="Register").press("Enter")
    await expect(page).to_have_title("Join the club · Cuttle Club")
    await expect(page.get_by_role("main")).to_be_focused()
    await page.go_back()
    await expect(page).to_have_title("Play Cuttle online · Cuttle Club")


async def test_a_chosen_theme_overrides_the_system_and_survives_a_reload(pages):
    page = await pages.open("/login", dark=True)
    paper, night = "rgb(245, 237, 220)", "rgb(5, 25, 31)"
    await expect(page.locator("body")).to_have_css("background-color", night)

    await button(page, "Menu and preferences").click()
    await page.get_by_label("Light").check()
    await page.reload()

    await expect(page.locator("body")).to_have_css("background-color", paper)


async def test_a_page_that_cannot_be_fetched_says_so_and_can_be_tried_again(pages):
    pages.allow(OFFLINE)
    page = await pages.open("/login")
    await page.route("**/assets/Register-*.js", lambda route: route.abort())

    await page.get_by_role("banner").get_by_role("link", name="Register").click()
    await expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    await page.unroute_all()
    await button(page, "Try again").click()

    await expect(page.get_by_role("heading", name="Join the club")).to_be_visible()
