"""A club's own site: its organisers, its name, its ruleset, and a room's Wi-Fi."""

import pytest
from playwright.async_api import expect

from tests.support.moderators import new_moderator
from tests.support.pages import ROOM_HOST
from tests.support.people import assert_presentable, button, heading, link
from tests.support.player import PASSWORD
from tests.support.table import Table


async def test_a_new_organiser_names_the_club(pages, server):
    moderator, member = await new_moderator(server), await server.member()
    page = await pages.open("/club", player=member, timezone_id="Europe/Lisbon")
    await expect(heading(page)).to_have_text("This page is for organisers")

    record = await pages.open(f"/moderation?player={member.username}", player=moderator)
    await button(record, "Make organiser").click()
    await button(record.get_by_role("dialog"), "Make organiser").click()
    await expect(button(record, "Remove as organiser")).to_be_visible()

    name = "The Harbour Street Cuttle Society, 1987"
    await page.get_by_label("Name", exact=True).fill(name)
    await page.get_by_label("A line about the club").fill("Fridays at seven, upstairs.")
    await page.get_by_label("Link to the club").fill("chat.example.org/harbour")
    await button(page, "Use Europe/Lisbon").click()
    await button(page, "Save").click()
    await expect(page.get_by_role("banner")).to_contain_text(name)
    await assert_presentable(page)

    visitor = await pages.open("/", phone=True)
    await expect(visitor.get_by_text("Fridays at seven, upstairs.")).to_be_visible()
    assert name in await visitor.title()
    await expect(link(visitor, "Club chat").first).to_have_attribute(
        "href", "https://chat.example.org/harbour"
    )
    assert await visitor.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert (await member.get("/api/site"))["club"]["time_zone"] == "Europe/Lisbon"


@pytest.mark.settings(ranked_rules="tournament")
async def test_the_pages_name_the_ladders_ruleset(pages, server):
    page = await pages.open("/rules")
    await expect(page.get_by_text("Ranked games at this club use the Community")).to_be_visible()
    await page.goto("/")
    await expect(page.get_by_text("Hatchling · Community")).to_be_visible()
    await page.goto(f"/player/{(await server.member()).username}")
    await button(page, "Challenge").click()
    await expect(page.get_by_role("radio", name="Community")).to_be_checked()


async def test_a_room_registers_invites_and_plays_over_plain_http(pages, server):
    room = server.url.replace("127.0.0.1", ROOM_HOST)
    host = await pages.open("/register", base_url=room)
    assert not await host.evaluate("isSecureContext")
    await host.get_by_label("Username").fill("harbour")
    await host.get_by_label("Password", exact=True).fill(PASSWORD)
    await host.get_by_label("Password", exact=True).press("Enter")
    await host.wait_for_url(f"{room}/")
    await host.goto("/friends")
    await button(host, "Invite by link").click()
    await button(host, "Copy link").click()
    await expect(host.get_by_text("Link copied")).to_be_visible()
    invitation = host.url

    friend = await pages.open(invitation, base_url=room)
    field = friend.get_by_label("Your nickname")
    await field.press("ControlOrMeta+v")
    await expect(field).to_have_value(invitation)
    await field.fill("Pearl")
    await field.press("Enter")
    for page in (friend, host):
        await page.wait_for_url("**/game/*")
    game_id = friend.url.rpartition("/")[2]
    dealer = (await server.visitor().get(f"/api/games/{game_id}"))["dealer"]
    tables = [Table(host), Table(friend)]
    await tables[1 - dealer].play("draw")
    await tables[dealer].reaches(1)
