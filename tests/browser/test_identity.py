"""Keeping hold of a person whose name or account changes."""

import re

from playwright.async_api import expect

from cuttle.errors import TooSoon
from cuttle.web.failures import error_body
from tests.support.games import challenge
from tests.support.moderators import new_moderator, rule
from tests.support.people import assert_presentable, button, heading, link, panel, rows
from tests.support.player import PASSWORD, new_name


async def fill_in(page, username, password=PASSWORD):
    await page.get_by_label("Username").fill(username)
    await page.get_by_label("Password", exact=True).fill(password)


async def test_a_guest_registers_from_their_profile_and_is_followed_through_a_rename(pages, server):
    guest, name = await server.guest(connect=False), new_name()
    page = await pages.open(f"/player/{guest.username}", player=guest)
    await page.get_by_role("main").locator("a[href^='/register']").click()
    await fill_in(page, name, "password1")
    await button(page, "Create account").click()
    await expect(page.get_by_role("alert")).to_contain_text("one of the commonest passwords")
    await fill_in(page, name)
    await button(page, "Create account").click()
    await expect(page).to_have_url(re.compile(f"/player/{name}$"))
    await expect(heading(page)).to_have_text(name)

    guest.username = name
    renamed = (await rule(await new_moderator(server), guest, "rename"))["username"]
    await expect(page).to_have_url(re.compile(f"/player/{renamed}$"))


async def test_a_guest_signs_in_during_a_game_and_plays_on(pages, server):
    member = await server.member(connect=False)
    game = await challenge(await server.guest(), await server.member(), best_of=3)
    guest, friend = game.players
    page = await pages.open(f"/login?next=/game/{game.id}", player=guest, phone=True)
    await expect(page.get_by_label(f"Bring my game as {guest.username} along")).to_be_checked()
    await assert_presentable(page)
    await fill_in(page, member.username)
    await button(page.get_by_role("main"), "Sign in").click()
    await expect(page).to_have_url(re.compile(f"/game/{game.id}$"))
    state = await friend.state(
        game.id, lambda state: state["players"][0]["username"] == member.username
    )
    assert state["status"] == "playing"


async def test_a_guest_is_warned_before_their_games_are_left_behind(pages, server):
    game = await challenge(await server.guest(), await server.member())
    guest, member = game.players
    page = await pages.open("/login", player=guest)
    await fill_in(page, member.username)
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("alert")).to_contain_text("has played against that account")
    assert (await guest.get("/api/me"))["game_id"] == game.id
    await assert_presentable(page)
    await button(page, "Sign in without them").click()
    await member.state(game.id, outcome={"winner": 1, "reason": "resignation"})


async def test_a_moderator_finds_a_former_guest_and_follows_them_to_deletion(pages, server):
    moderator, player = await new_moderator(server), await server.guest(connect=False)
    first_name = player.username
    await player.register()
    await moderator.post("/api/reports", {"username": first_name, "reason": "name"})
    page = await pages.open("/moderation", player=moderator)
    await page.get_by_role("searchbox").fill(first_name)
    await expect(page.get_by_text(f"Formerly {first_name}")).to_be_visible()
    await link(page, "Dossier").click()
    await expect(heading(page)).to_have_text(player.username)

    await button(panel(page, "Actions"), "Warn").click()
    note = page.get_by_label("Reason")
    await note.fill("   ")
    await expect(note).to_have_js_property("validationMessage", "Write something besides spaces.")
    await page.keyboard.press("Escape")

    await player.post("/api/me/delete", {"password": PASSWORD})
    await page.reload()
    await expect(heading(page)).to_have_text("Deleted player")
    await expect(panel(page, "Actions").get_by_role("button")).to_have_text(["Refund victims"])
    await expect(rows(page, "Reports")).to_have_count(1)
    await expect(page.get_by_role("main")).not_to_contain_text(re.compile(r"Removed by|Deleted\d"))
    await assert_presentable(page)


async def test_a_refused_download_says_why(pages, server):
    page = await pages.open("/settings", player=await server.member(connect=False))
    refusal = error_body(TooSoon("rate_limited.downloads_by_user", 600))
    await page.route("**/api/me/data", lambda route: route.fulfill(status=429, json=refusal))
    await link(page, "Download my data").click()
    await expect(page.get_by_role("alert")).to_contain_text("Try again in 10 minutes")
    await assert_presentable(page)


async def test_an_invitation_says_when_its_host_is_playing_and_when_it_has_gone(pages, server):
    host = await server.member()
    invitation = await host.ok("challenge:create")
    elsewhere = await challenge(host, await server.guest())
    page = await pages.open(f"/join/{invitation['challenge_id']}")
    await expect(page.get_by_text(f"{host.username} is in another game")).to_be_visible()
    await expect(button(page, "Play as a guest")).to_be_disabled()
    await assert_presentable(page)
    await elsewhere.resign(host)
    await expect(button(page, "Play as a guest")).to_be_enabled()
    await host.ok("challenge:cancel", invitation)
    await expect(heading(page)).to_have_text("This invitation was cancelled")


async def test_a_new_password_says_when_it_cancels_another_devices_address(pages, server):
    player = await server.member(connect=False)
    await server.database.sql(
        "INSERT INTO mailed_links (user_id, purpose, token_hash, email, expires_at)"
        " SELECT id, 'confirm', 'x', 'ink@example.org', 1e12 FROM users WHERE username = :name",
        name=player.username,
    )
    page = await pages.open("/settings", player=player)
    await button(page, "Change password").click()
    await page.get_by_label("Current password").fill(PASSWORD)
    await page.get_by_label("New password").fill("three hearts, blue blood")
    await page.keyboard.press("Enter")
    await expect(page.get_by_text("sent to ink@example.org no longer works")).to_be_visible()
