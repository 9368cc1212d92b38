"""A rivalry's page, avatars and nicknames."""

import re

from playwright.async_api import expect

from tests.support.games import challenge
from tests.support.people import assert_presentable, button, heading, link, panel, rows

DASH = "\N{EN DASH}"


async def test_a_friends_row_leads_to_the_rivalry_and_on_to_the_same_terms_again(pages, server):
    ann, bob = await server.members(2)
    await ann.api("PUT", f"/api/friends/{bob.username}")
    await bob.api("PUT", f"/api/friends/{ann.username}")
    await (await challenge(ann, bob)).resign(ann)
    game = await challenge(bob, ann, best_of=3, rules="classic", clock="180+2")
    await game.resign(bob)
    series = (await (await game.rematch()).resign(bob))["series"]

    page = await pages.open("/friends", player=ann)
    record = f"You lead 2{DASH}1 all time"
    await link(panel(page, "Your friends"), record).click()
    await expect(heading(page)).to_have_text(f"You lead {bob.username}")
    await expect(page.get_by_role("definition").first).to_have_text(f"1{DASH}0")
    await expect(rows(page, "Games")).to_contain_text(
        [f"{name} won" for name in (ann.username, ann.username, bob.username)]
    )
    await assert_presentable(page)

    theirs = await pages.open(page.url, player=bob)
    await expect(heading(theirs)).to_have_text(f"{ann.username} leads you")
    stranger = await pages.open(page.url)
    await expect(heading(stranger)).to_have_text(f"{ann.username} leads {bob.username}")
    await expect(button(stranger, "Play again")).to_have_count(0)

    for path in (page.url, f"/series/{series['id']}"):
        await page.goto(path)
        await button(page, "Play again").click()
        await page.wait_for_url("**/join/*")
        [offer] = (await bob.get("/api/me"))["challenges"]
        assert offer["challenge_id"] in page.url
        assert (offer["rules"], offer["clock"], offer["best_of"]) == ("classic", "180+2", 3)


async def test_a_member_picks_an_avatar_on_a_profile_that_has_no_rating_to_show(pages, server):
    ann, bob = await server.members(2)
    await (await challenge(ann, bob)).resign(bob)
    page = await pages.open(f"/player/{ann.username}", player=ann)
    await expect(page.get_by_role("term")).to_have_text(["Games", "Win %", "Against people"])

    await button(page, "Change your avatar").click()
    await page.get_by_role("radio", name="Pirate crab").check()
    await page.get_by_role("radio", name="Kelp").check()
    await assert_presentable(page)
    await button(page, "Save").click()
    drawing = page.get_by_role("banner").locator("use[href$='#crab_pirate']")
    await expect(drawing).to_be_visible()
    assert (await ann.get("/api/me"))["avatar"] == "crab_pirate:kelp"


async def test_a_friend_gives_a_nickname_and_mends_one_that_is_refused(pages, server):
    host = await server.member()
    invitation = await host.ok("challenge:create")
    page = await pages.open(f"/join/{invitation['challenge_id']}", phone=True)
    field = page.get_by_label("Your nickname")
    await field.fill(host.username)
    await field.press("Enter")
    await expect(page.get_by_role("alert")).to_contain_text("That name is taken")
    await field.fill("Pearl")
    await field.press("Enter")
    await page.wait_for_url("**/game/*")

    table = await pages.open(page.url, player=host)
    await expect(table.get_by_text(re.compile(r"Pearl\s*Guest")).first).to_be_visible()
