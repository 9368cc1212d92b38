"""The friends page, from finding a name to sitting down together."""

from playwright.async_api import expect

from tests.support.games import challenge
from tests.support.people import assert_presentable, button, link, rows
from tests.support.table import Table


async def test_a_friend_request_leads_to_a_challenge_and_a_game(pages, server):
    host, friend = await server.member(connect=False), await server.member(connect=False)
    mine = await pages.open("/friends", player=host)
    theirs = await pages.open("/friends", player=friend, phone=True)
    await expect(mine.get_by_text("No friends yet")).to_be_visible()

    await mine.get_by_role("searchbox").fill(friend.username.upper())
    await button(rows(mine, "Find a player", friend.username), "Add friend").click()
    await expect(rows(mine, "Requests you sent")).to_contain_text([friend.username])
    await button(rows(theirs, "Friend requests", host.username), "Accept").tap()

    row = rows(mine, "Your friends", friend.username)
    await expect(row).to_contain_text("Online")
    await button(row, "Challenge").click()
    await button(mine, "Send challenge").click()
    await expect(theirs.get_by_text(f"{host.username} challenges you")).to_be_visible()
    await button(theirs, "Accept").tap()

    tables = {host.username: Table(mine), friend.username: Table(theirs, by="touch")}
    for table in tables.values():
        await table.reaches(0)
    game = (await host.get("/api/me"))["game"]["game"]
    await tables[game["players"][1 - game["dealer"]]["username"]].play("draw")
    for table in tables.values():
        await table.reaches(1)


async def test_the_list_follows_friends_and_requests_as_they_change(pages, server):
    me, friend, asker, asked = await server.members(4)
    for sender, receiver in ((me, friend), (friend, me), (asker, me), (me, asked)):
        await sender.api("PUT", f"/api/friends/{receiver.username}")
    await (await challenge(me, asked)).resign(me)
    page = await pages.open("/friends", player=me)
    row = rows(page, "Your friends", friend.username)
    await expect(row).to_contain_text("Online")
    await assert_presentable(page)

    game = await challenge(friend, asker)
    await expect(link(row, "Watch")).to_have_attribute("href", f"/game/{game.id}")
    await game.resign(friend)
    await friend.disconnect()
    await expect(row).to_contain_text("Offline")

    await button(rows(page, "Friend requests"), "Decline").click()
    await button(rows(page, "Requests you sent"), "Withdraw").click()
    await button(row, "Remove friend").click()
    await button(page.get_by_role("dialog"), "Remove friend").click()
    await expect(page.get_by_text("No friends yet")).to_be_visible()
    assert (await me.get("/api/friends"))["friends"] == []

    await button(rows(page, "Recent opponents", asked.username), "Rematch").click()
    await page.wait_for_url("**/join/*")
    (offer,) = (await asked.get("/api/me"))["challenges"]
    assert offer["host"]["username"] == me.username


async def test_visitors_and_guests_are_offered_an_account_and_a_link(pages, server):
    rival = await server.member()
    page = await pages.open("/friends")
    main = page.get_by_role("main")
    await expect(link(main, "Register")).to_have_attribute("href", "/register?next=%2Ffriends")

    await button(page, "Invite by link").click()
    await expect(page.get_by_label("Invitation link")).to_be_visible()
    await page.go_back()
    await expect(main).to_contain_text("Friends need an account")
    await page.get_by_role("searchbox").fill(rival.username)
    await expect(button(rows(page, "Find a player"), "Challenge")).to_be_visible()
