"""The home page of someone who has played, in an empty club and in a busy one."""

import re

from playwright.async_api import expect

from tests.support.busy_club import busy_club
from tests.support.games import challenge, pair
from tests.support.history import DAY, add_games, add_members
from tests.support.pages import OFFLINE, assert_accessible
from tests.support.people import assert_presentable, button, link, panel, rows

DASH = "\N{EN DASH}"
# What a finger would meet at the middle of the element: neither a banner nor the bottom bar.
UNCOVERED = """(element) => {
    const {left, right, bottom} = element.getBoundingClientRect();
    const met = document.elementFromPoint((left + right) / 2, bottom - 4);
    return scrollY === 0 && Boolean(met?.closest('main'));
}"""


async def assert_on_first_screen(*locators):
    for locator in locators:
        await expect(locator).to_be_in_viewport(ratio=1)
        handle = await locator.element_handle()
        await locator.page.wait_for_function(UNCOVERED, arg=handle)


def boards(page):
    return panel(page, "In the club").get_by_role("heading", level=3)


async def test_a_busy_club_puts_the_three_main_uses_on_the_first_screen(pages, new_server):
    club = await busy_club(new_server())
    friend = club.others["tidepool"]
    offer = await club.regular.ok("challenge:create", opponent="tidepool", days=3)
    slow_game = (await friend.ok("challenge:accept", offer))["game_id"]
    if (state := await friend.join(slow_game))["to_move"] == state["seat"]:
        await friend.move(slow_game, "draw")
    await club.regular.ok("bot:start", rules="cttl", level=1)
    await friend.ok("challenge:create", open=True)
    home = await club.regular.get("/api/home")
    standing, above = home["standing"], home["next_place"]
    for phone in (True, False):
        page = await pages.open("/", player=club.regular, phone=phone, dark=phone)
        rematches = button(panel(page, "Recent opponents"), "Rematch")
        await expect(rematches).to_have_count(3)
        await assert_on_first_screen(
            page.get_by_text(f"Rating {round(standing['rating'])}"),
            link(page, f"Ranked #{standing['rank']}"),
            page.get_by_role("img", name="your rating went from"),
            page.get_by_text(above["username"]).first,
            button(page, "Play ranked"),
            button(rows(page, "Waiting for you", "marina"), "Accept"),
            link(rows(page, "Waiting for you", f"You lead 1{DASH}0"), "Resume"),
            link(rows(page, "Waiting for you", "Your move"), "Move"),
            *await rematches.all(),
        )
        await expect(boards(page)).to_have_text(
            [
                "Top players",
                "Open tables",
                "Online now",
                "Correspondence",
                "Games to watch",
                "Daily puzzle",
            ]
        )
        await expect(button(page, "Create a table")).to_have_count(1)
        assert (await panel(page, "Open tables").bounding_box())["height"] < 200
        await expect(page.get_by_text("No card is safe")).to_have_count(0)
        await assert_accessible(page)
    await assert_presentable(page)

    scores = (await club.live.play_out(plies=4))["view"]["scores"]
    live = rows(page, "Games to watch", "kelp_queen")
    await expect(live.get_by_role("img")).to_have_text([f"{score}/21" for score in scores])
    await expect(rows(page, "Online now").first).to_contain_text("Friend")
    await button(rows(page, "Online now", "driftwood"), "Challenge").click()
    await expect(page.get_by_role("dialog")).to_contain_text("This game will be unrated")
    await page.keyboard.press("Escape")

    # Out of sight, the challenge is a banner as on any other page.
    await page.get_by_role("contentinfo").scroll_into_view_if_needed()
    await expect(page.get_by_text("marina challenges you")).to_be_visible()

    await button(rows(page, "Recent opponents", "tidepool"), "Rematch").click()
    await page.wait_for_url("**/join/*")
    await expect(page.get_by_role("main")).to_contain_text(re.compile("unrated", re.I))
    [sent] = [each for each in (await friend.get("/api/me"))["challenges"] if each["opponent"]]
    assert (sent["host"]["username"], sent["clock"]) == ("inkwell", "180+2")


async def test_an_empty_club_shows_no_empty_box_and_the_hours_in_my_own_time(pages, new_server):
    server = new_server()
    me, gone = await server.members()
    await (await pair(me, gone)).resign(gone)
    await gone.disconnect()
    for phone in (True, False):
        page = await pages.open("/", player=me, phone=phone, timezone_id="Asia/Kolkata")
        await assert_on_first_screen(
            page.get_by_text("Rating 1662?"),
            page.get_by_text("+162 this week"),
            page.get_by_text(re.compile(r"About \d+ rated games to a rank")),
            button(page, "Play ranked"),
            button(rows(page, "Recent opponents", gone.username), "Rematch"),
        )
        await expect(boards(page)).to_have_text(
            ["Nearest to a rank", "Latest results", "Daily puzzle"]
        )
        await expect(panel(page, "Waiting for you")).to_have_count(0)
        await expect(rows(page, "Latest results")).to_contain_text(
            [f"{me.username} beat {gone.username}"]
        )
        await assert_accessible(page)

    # 14:40 in UTC is ten past eight in Kolkata.
    midnight = (await me.get("/api/activity"))["periods"][0]["starts_at"] // DAY * DAY
    await add_members(server, ["early", "late"])
    evenings = [midnight - day * DAY + 14 * 3600 + 2400 for day in range(9, 0, -1)]
    await add_games(server, [(at, "early", "late", False) for at in evenings])
    await server.database.sql("UPDATE results SET finished_at = 0 WHERE id <= 2")
    await page.reload()
    await expect(panel(page, "When people play")).to_contain_text("from 8 PM to 9 PM, your time")
    await assert_presentable(page)


async def test_a_newcomer_keeps_the_welcome_until_they_have_played(pages, server):
    guest, member = await server.guest(), await server.member()
    page = await pages.open(None, player=guest, phone=True)
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    await page.goto("/")
    await expect(page.get_by_text("No card is safe")).to_be_visible()
    await expect(panel(page, "Open tables")).to_be_visible()
    assert not [url for url in fetched if re.search("Dashboard|/api/(home|activity)", url)]

    game = await challenge(member, guest)
    await game.resign(member)
    await page.goto("/")
    await assert_on_first_screen(
        page.get_by_text("1 game played"),
        link(page, "Register to earn a rating"),
        button(page, "Play"),
        button(page, "Rematch"),
    )
    assert any("Dashboard" in url for url in fetched)
    await expect(button(page, "Play")).to_have_accessible_description(re.compile("unrated"))

    await member.ok("game:rematch", game_id=game.id)
    await button(rows(page, "Waiting for you", "Unrated"), "Accept").tap()
    await page.wait_for_url(f"**/game/{(await member.event('game:start'))['game_id']}")


async def test_a_member_chooses_not_to_be_listed(pages, server):
    me, other = await server.members()
    await (await challenge(me, other)).resign(me)
    page = await pages.open("/", player=me)
    async with page.expect_response("**/api/me/listing"):
        await page.get_by_label("List me as online").uncheck()
    await expect(page.get_by_text("Only your friends")).to_be_visible()
    await page.reload()
    await expect(page.get_by_label("List me as online")).not_to_be_checked()
    await expect(rows(page, "Online now")).to_contain_text([other.username])
    assert (await other.get("/api/online"))["players"] == []


async def test_play_ranked_works_while_a_part_of_the_page_fails(pages, server):
    pages.allow(OFFLINE)
    me, other = await server.members()
    await (await pair(me, other)).resign(me)
    page = await pages.open(None, player=me)
    await page.route(re.compile("/api/(home|activity)$"), lambda request: request.abort())
    await page.goto("/")
    await expect(page.get_by_role("alert")).to_contain_text(["cannot be reached"] * 2)
    await button(page, "Play ranked").click()
    await expect(button(page, "Finding an opponent")).to_be_visible()
