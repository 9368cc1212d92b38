"""Looking after an account: its password, address, devices, data and end."""

import json
import re

from playwright.async_api import expect

from tests.support.mail import Mailbox
from tests.support.pages import assert_accessible
from tests.support.people import assert_presentable, button, heading, link, panel, rows

NEW_PASSWORD = "three hearts, blue blood"


async def signed_in(player):
    return (await player.http.get("/api/me")).is_success


async def test_a_password_is_reset_by_mail_to_a_confirmed_address(pages, new_server):
    with Mailbox() as mailbox:
        server = new_server(**mailbox.settings)
        player = await server.member(connect=False)
        page = await pages.open("/settings", player=player)
        await button(page, "Add an address").click()
        await page.get_by_label("New address").fill("Sepia@example.org")
        await page.get_by_label("Current password").fill(player.password)
        await button(page, "Send confirmation link").click()
        await expect(page.get_by_text("sepia@example.org Check your mail")).to_be_visible()
        await page.goto(await mailbox.link("sepia@example.org"))
        await button(page, "Confirm").click()
        await expect(page.get_by_text("sepia@example.org Confirmed")).to_be_visible()

        lost = await pages.open("/login", server=server, phone=True, dark=True)
        await link(lost, "Forgot your password?").tap()
        await lost.get_by_label("Username or email address").fill("sepia@example.org")
        await button(lost, "Mail me a reset link").tap()
        await expect(lost.get_by_text("a link is on its way")).to_be_visible()
        await assert_accessible(lost)
        reset = await mailbox.link("sepia@example.org")

    await lost.goto(reset)
    await lost.get_by_label("New password").fill("short")
    await button(lost, "Save and sign in").tap()
    await expect(lost.get_by_role("alert")).to_contain_text("8 to 256 characters")
    await assert_presentable(lost)
    await lost.get_by_label("New password").fill(NEW_PASSWORD)
    await button(lost, "Save and sign in").tap()
    await expect(link(lost.get_by_role("banner"), player.username)).to_be_visible()
    assert not await signed_in(player)

    await lost.goto(reset)
    await lost.get_by_label("New password").fill("yet another password")
    await button(lost, "Save and sign in").tap()
    await expect(heading(lost)).to_have_text("This link does not work")

    await lost.goto("/settings")
    await button(lost, "Remove address").tap()
    await lost.get_by_label("Current password").fill(NEW_PASSWORD)
    await lost.keyboard.press("Enter")
    await expect(button(lost, "Add an address")).to_be_visible()


async def test_a_site_without_mail_says_that_its_operator_issues_the_link(pages):
    page = await pages.open("/forgot")
    await expect(page.get_by_text("its operator can issue you a reset link")).to_be_visible()
    await expect(page.get_by_role("textbox")).to_have_count(0)
    await page.goto("/reset")
    await expect(heading(page)).to_have_text("This link does not work")


async def test_a_password_change_and_signing_out_everywhere_reach_other_devices(pages, server):
    player = await server.member(connect=False)
    laptop = await server.visitor().login(player.username)
    page = await pages.open("/settings", player=player)
    await button(page, "Change password").click()
    dialog = page.get_by_role("dialog")
    await expect(dialog.locator("[autocomplete=username]")).to_have_value(player.username)
    await dialog.locator("[autocomplete=current-password]").fill("not the password")
    await dialog.locator("[autocomplete=new-password]").fill(NEW_PASSWORD)
    await button(dialog, "Change password").click()
    await expect(dialog.get_by_role("alert")).to_contain_text("not your current password")
    await page.get_by_label("Current password").fill(player.password)
    await button(dialog, "Change password").click()
    await expect(dialog).to_have_count(0)
    assert (await signed_in(player), await signed_in(laptop)) == (True, False)

    await laptop.login(player.username, NEW_PASSWORD)
    await button(page, "Sign out everywhere").click()
    await button(dialog, "Sign out").click()
    await expect(page).to_have_url(re.compile("/login$"))
    assert (await signed_in(player), await signed_in(laptop)) == (False, False)


async def test_a_member_unblocks_takes_their_data_and_deletes_their_account(pages, server):
    player, pest = await server.members(2)
    await player.api("PUT", f"/api/blocks/{pest.username}")
    page = await pages.open("/settings", player=player)
    await expect(rows(page, "Blocked players")).to_contain_text([pest.username])
    await assert_presentable(page)
    await button(page, "Unblock").click()
    await expect(panel(page, "Blocked players")).to_contain_text("Nobody.")

    async with page.expect_download() as started:
        await link(page, "Download my data").click()
    account = json.loads((await (await started.value).path()).read_text())["account"]
    assert (account["username"], account["blocked"]) == (player.username, [])

    await button(page, "Delete my account").click()
    await page.get_by_label("Current password").fill(player.password)
    await button(page, "Delete for good").click()
    await expect(page.get_by_text("Your account has been deleted")).to_be_visible()
    assert (await pest.http.get(f"/api/users/{player.username}")).status_code == 404


async def test_a_guest_has_no_password_to_give_and_keeps_their_preferences(pages, server):
    guest = await server.guest()
    page = await pages.open("/settings", player=guest)
    await button(page, "Delete my account").click()
    await button(page, "Delete for good").click()
    await expect(page.get_by_text("Your account has been deleted")).to_be_visible()
    assert not await signed_in(guest)

    await page.goto("/settings")
    await panel(page, "Preferences").get_by_label("Dark").check()
    await expect(page.locator("html")).to_have_attribute("data-theme", "dark")
