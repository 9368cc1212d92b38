"""Signing in through a real provider on loopback."""

import re

import pytest
from playwright.async_api import expect

from cuttle.accounts.sign_ins import CONFIRMED_SECONDS
from tests.support.games import challenge
from tests.support.people import assert_presentable, button, heading, link
from tests.support.player import PASSWORD
from tests.support.provider import MockProvider


@pytest.fixture(scope="module")
def provider():
    with MockProvider().running() as provider:
        yield provider


@pytest.fixture
def server(shared_server, provider):
    return shared_server("sqlite", **provider.settings)


@pytest.fixture(autouse=True)
async def visits_the_provider(pages, server, provider):
    pages.allow(re.escape(provider.url))
    yield
    await server.close_players()


async def authorize(page, subject):
    await page.get_by_placeholder("sub").fill(subject)
    await button(page, "Authorize").click()


async def test_an_invited_newcomer_declines_then_joins_and_later_brings_a_guests_game(
    pages, server, provider
):
    host = await server.member()
    invitation = f"/join/{(await host.ok('challenge:create'))['challenge_id']}"
    page = await pages.open(invitation, phone=True)
    await page.locator("main a[href^='/login']").click()
    await button(page, "Continue with Harbour").click()
    await button(page, "Deny").click()
    await expect(heading(page)).to_have_text("You were not signed in")
    await expect(page.get_by_role("alert")).to_contain_text("turned down at Harbour")

    await button(page, "Try again").click()
    await authorize(page, "olena")
    await expect(heading(page)).to_have_text("Choose your name")
    await page.reload()
    await page.get_by_label("Username").fill("\N{CYRILLIC CAPITAL LETTER O}lena")
    await button(page, "Create account").click()
    await expect(page.get_by_role("alert")).to_contain_text("mixes alphabets")
    await assert_presentable(page)
    await page.get_by_label("Username").fill("Олена")
    await button(page, "Create account").click()
    await expect(page).to_have_url(server.url + invitation)
    await page.goto("/player/олена")
    await expect(heading(page)).to_contain_text("Олена")
    assert "<title>Олена" in (await host.http.get("/player/олена")).text

    guest = await server.guest()
    await (await challenge(guest, host)).resign(host)
    page = await pages.open("/login", player=guest)
    await button(page, "Continue with Harbour").click()
    await authorize(page, "olena")
    await expect(page.get_by_label("Bring my game")).to_be_checked()
    await button(page, "Sign in").click()
    await expect(link(page, "Олена").first).to_be_visible()
    assert (await host.get(f"/api/users/Олена/versus/{host.username}"))["games"] == [1, 0, 0]


async def test_a_member_with_no_password_confirms_sets_one_unlinks_and_links(
    pages, server, provider
):
    member = await provider.enter(server.visitor(), "keyless", "Jürgen_7")
    await server.database.sql(
        "UPDATE sign_ins SET confirmed_until = confirmed_until - :gone", gone=CONFIRMED_SECONDS
    )
    page = await pages.open("/settings", player=member)
    dialog = page.get_by_role("dialog")
    await expect(page.get_by_text("This is your only way to sign in")).to_be_visible()
    await button(page, "Set a password").click()
    await button(dialog, "Confirm with Harbour").click()
    await authorize(page, "keyless")
    await expect(dialog).to_contain_text("You have confirmed that it is you.")
    await dialog.get_by_label("New password").fill(PASSWORD)
    await button(dialog, "Set a password").click()

    await button(page, "Unlink Harbour").click()
    await dialog.get_by_label("Current password").fill(PASSWORD)
    await button(dialog, "Unlink Harbour").click()
    await button(page, "Link Harbour").click()
    await dialog.get_by_label("Current password").fill(PASSWORD)
    await button(dialog, "Continue with Harbour").click()
    await authorize(page, "another")
    await expect(button(page, "Unlink Harbour")).to_be_visible()
    await assert_presentable(page)
    assert (await provider.enter(server.visitor(), "another")).username == "Jürgen_7"
