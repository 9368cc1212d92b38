"""The guide to putting a bot on a site, as far as it happens in a browser."""

import asyncio
import re

from playwright.async_api import expect

from tests.support.connected_bot import GuidesBot
from tests.support.pages import assert_accessible
from tests.support.people import assert_presentable, button, panel
from tests.support.player import PATIENCE
from tests.support.table import Table


async def test_a_bot_is_set_up_in_the_settings_and_challenged_from_the_home_page(pages, server):
    owner = await server.member("Inkbot", connect=False)
    settings = await pages.open("/settings", player=owner)
    section, dialog = panel(settings, "Tokens and bots"), settings.get_by_role("dialog")
    await section.get_by_text("For programmers").click()
    await button(section, "Make this a bot account").click()
    await settings.get_by_label("Current password").fill(owner.password)
    await button(dialog, "Make it a bot for good").click()
    await expect(section).to_contain_text("This is a bot account.")

    await button(section, "New token").click()
    await dialog.get_by_label("Name").fill("<b>Laptop")
    await button(dialog, "Make the token").click()
    field = dialog.get_by_label("Token", exact=True)
    await expect(field).to_be_focused()
    token = await field.input_value()
    await assert_accessible(settings)
    await button(dialog, "Close").click()
    await expect(section).to_contain_text(re.compile("<b>Laptop.*Never used"))
    await assert_accessible(settings)
    await settings.goto("about:blank")

    with GuidesBot(server.url, token) as bot:
        page = await pages.open("/", phone=True, dark=True)
        await page.get_by_text("Change", exact=True).tap()
        listed = page.get_by_role("region", name="Bots online")
        await expect(listed.get_by_role("listitem")).to_contain_text(re.compile(r"Inkbot\s+Bot"))
        await assert_presentable(page)
        await button(listed, "Challenge").tap()
        await button(page, "Send challenge").tap()
        table = Table(page, by="touch")
        await expect(table.plate(1)).to_contain_text(re.compile(r"Inkbot\s+Bot"))
        await table.play("draw")
        await table.deciding()

        await settings.goto("/settings")
        await expect(section).to_contain_text("Last used")
        await button(section, "Revoke").click()
        await button(dialog, "Revoke").click()
        await expect(section).not_to_contain_text("Laptop")
        assert await asyncio.to_thread(bot.process.wait, PATIENCE) == 1
