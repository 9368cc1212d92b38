"""The leaderboard, from a new site's bare one to one of several pages."""

import re
import time

from playwright.async_api import expect
from sqlalchemy import insert, select

from cuttle.accounts.tables import users
from cuttle.ratings.tables import ratings
from tests.support.games import pair
from tests.support.history import add_games, add_members, evenings
from tests.support.people import assert_presentable, button, link, panel, rows


def standings(page, title="Ranked players"):
    return panel(page, title).locator("tbody tr")


async def establish(server, best_first):
    """Give each name a settled rating, and an account if it has none."""
    now = time.time()

    def step(connection):
        for place, name in enumerate(best_first):
            account = select(users.c.id).filter_by(username=name)
            if connection.scalar(account) is None:
                names = dict.fromkeys(("username", "name_key", "skeleton"), name)
                connection.execute(insert(users).values(kind="member", created_at=now, **names))
            settled = {"rating": 2000 - place, "rd": 60, "volatility": 0.06, "wins": 30}
            dates = {"rated_at": now, "ranked_until": now + 86400}
            user_id = connection.scalar(account)
            connection.execute(
                insert(ratings).values(user_id=user_id, losses=10, **settled, **dates)
            )

    await server.database.run(step)


async def test_the_leaderboard_from_its_first_game_to_its_second_page(pages, new_server):
    server = new_server()
    winner, loser = await server.members(2)
    await (await pair(winner, loser)).resign(loser)
    needed = (await winner.get("/api/leaderboard"))["me"]["games_needed"]

    page = await pages.open("/leaderboard", player=winner)
    await expect(page.get_by_text("First place is free")).to_be_visible()
    await expect(page.get_by_text(f"About {needed} more rated games")).to_be_visible()
    rising = standings(page, "On their way")
    await expect(rising.get_by_role("link")).to_have_text([winner.username, loser.username])
    await expect(rising.first.get_by_role("cell").first).to_have_text("1662?")
    await expect(rising.first).to_contain_text(f"About {needed} games")
    await expect(link(page, "How ratings work")).to_have_attribute("href", "/rules#ratings")

    veteran = await server.member("veteran")
    await establish(server, [*(f"diver{place:02}" for place in range(1, 53)), "veteran"])
    page = await pages.open("/leaderboard", player=veteran)
    await expect(standings(page)).to_have_count(50)
    cells = standings(page).first.locator("td, th")
    await expect(cells).to_have_text(
        ["1", "diver01 75% won", "New +500", "2000", "", "60", "40", "75%"]
    )
    await expect(page.get_by_text("You are ranked #53")).to_be_visible()
    await button(page, "Show me").click()
    await expect(standings(page)).to_contain_text(
        ["diver51", "diver52", re.compile("veteran.*You")]
    )
    await expect(standings(page).last).to_be_in_viewport()
    await assert_presentable(page)
    await link(page, "Previous").click()
    await expect(standings(page)).to_have_count(50)

    await page.get_by_role("searchbox").fill(" DIVER5")
    await expect(standings(page).locator("td:first-child")).to_have_text(["50", "51", "52"])
    await page.reload()
    await expect(standings(page)).to_have_count(3)
    await page.get_by_role("searchbox").fill("nobody")
    await link(page, "Show everyone").click()
    await expect(standings(page)).to_have_count(50)
    await expect(page.get_by_role("searchbox")).to_have_value("")


async def test_the_ladder_shows_movement_friends_and_what_rd_means(pages, new_server):
    server = new_server()
    me, friend = await server.members()
    await establish(server, [friend.username, "diver02", me.username])
    for one, other in ((me, friend), (friend, me)):
        await one.api("PUT", f"/api/friends/{other.username}")
    await server.database.sql(
        "INSERT INTO past_standings SELECT user_id, 1990, 7 FROM ratings WHERE rating = 1998"
    )
    page = await pages.open("/leaderboard", player=me, phone=True)
    mine = standings(page).filter(has_text=me.username)
    await expect(mine.get_by_role("img", name="Up 4 places this week")).to_be_visible()
    await expect(mine).to_contain_text("+8")
    await expect(page.get_by_text("1 point behind diver02")).to_be_visible()
    await expect(standings(page).filter(has_text="Online")).to_have_count(2)

    await button(page, "RD").tap()
    await expect(page.get_by_role("dialog")).to_contain_text("How unsure a rating is")
    await button(page, "Close").tap()
    await link(panel(page, "Ranked players"), "Friends").tap()
    await page.reload()
    await expect(standings(page).locator("td:first-child")).to_have_text(["1", "3"])
    await expect(page.get_by_text(f"2 points behind {friend.username}")).to_be_visible()
    await assert_presentable(page)


async def test_a_rated_result_leads_to_the_season_and_its_past_winners(pages, new_server):
    server = new_server()
    me, rival = await server.members()
    game = await pair(me, rival)
    page = await pages.open(f"/game/{game.id}", player=me)
    await game.resign(rival)
    names = ["nautilus", "limpet"]
    await add_members(server, names)
    long_ago = evenings(names, time.time() - 200 * 86400, days=1, games_a_day=1)
    await add_games(server, long_ago)

    line = "Season · 1\N{EN DASH}0 against them this week: one more win makes it safe."
    await link(page, line).click()
    await expect(page.get_by_text("You are #1 this season")).to_be_visible()
    await expect(rows(page, "This week")).to_contain_text([me.username])
    await expect(rows(page, "Your matches this week")).to_contain_text([rival.username])
    table = page.locator("tbody tr")
    await expect(table.locator("td:last-child")).to_have_text(["5", "1"])
    await assert_presentable(page)

    [(_, winner, loser, _)] = long_ago
    await rows(page, "Past winners", winner).get_by_role("link", name="Season").click()
    await page.reload()
    await expect(table.get_by_role("link")).to_have_text([winner, loser])
    await link(page, "Ratings").click()
    await expect(page.get_by_text("First place is free")).to_be_visible()
