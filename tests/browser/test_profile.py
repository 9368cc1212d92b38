"""A player's profile: their record, their games, and what a visitor can do about them."""

import re

from playwright.async_api import expect

from tests.support.games import challenge, pair
from tests.support.pages import OFFLINE, assert_accessible
from tests.support.people import assert_presentable, button, heading, link, panel, rows
from tests.support.player import eventually


def figure(page, name):
    return page.locator("dl > div").filter(has=page.get_by_text(name, exact=True))


async def test_a_profile_shows_the_rated_record_apart_and_charts_it(pages, server):
    hero, rival = await server.members(2)
    game = await pair(hero, rival)
    await game.resign(hero)
    for _ in range(2):
        game = await game.rematch()
        await game.resign(rival)
    await (await challenge(hero, rival, rules="classic")).resign(hero)
    facts = await hero.get(f"/api/users/{hero.username}")
    first, _, now = (round(point["rating"]) for point in facts["history"])

    page = await pages.open(f"/player/{hero.username.upper()}", player=rival)
    await expect(heading(page)).to_have_text(hero.username)
    await expect(figure(page, "Rating")).to_contain_text(f"{now}? RD {int(facts['rd'])}")
    await expect(figure(page, "Rank")).to_contain_text(f"About {facts['games_needed']} more")
    await expect(figure(page, "Win %")).to_contain_text("67% 3 rated games")
    await expect(figure(page, "Peak")).to_contain_text(str(now))
    await expect(figure(page, "Streak")).to_contain_text("2 wins")
    await expect(panel(page, "Head to head")).to_contain_text("Level at 2\N{EN DASH}2")
    await expect(rows(page, "Results")).to_have_text(
        [re.compile(r"67% won\s+2 wins\s*1 loss"), re.compile(r"Classic 0% won\s+0 wins\s*1 loss")]
    )
    await expect(rows(page, "Games").last).to_contain_text(f"\N{MINUS SIGN}{1500 - first}")

    await expect(page.get_by_role("img", name=f"Rating from 1500 to {now}")).to_be_visible()
    reader = page.get_by_role("slider", name="Rating history")
    await reader.press("Home")
    await reader.press("ArrowRight")
    await expect(reader).to_have_attribute("aria-valuetext", re.compile(f"^{first} on "))
    await assert_presentable(page)


async def test_games_are_paged_and_filtered_in_the_address_and_lead_to_replays(pages, server):
    hero, rival, other = await server.members(3)
    oldest = await challenge(hero, other, rules="classic")
    await oldest.resign(hero)
    for _ in range(20):
        await (await challenge(hero, rival)).resign(rival)

    page = await pages.open(f"/player/{hero.username}?page=soon&result=maybe")
    games = rows(page, "Games")
    await expect(games).to_have_count(20)
    await link(games.last, "Replay").click()
    await page.wait_for_url("**/replay*")
    await page.go_back()
    await expect(games.last).to_be_in_viewport()
    await link(page, "Next").click()
    await expect(games).to_have_count(1)
    await expect(link(games, "Replay")).to_have_attribute("href", f"/game/{oldest.id}/replay")

    await page.get_by_label("All results").select_option("Lost")
    await expect(page).to_have_url(re.compile(r"\?result=loss$"))
    await page.reload()
    await expect(page.get_by_label("All results")).to_have_value("loss")
    await expect(games).to_contain_text([other.username])
    await page.get_by_label("All kinds").select_option("Rated")
    await link(page, "Show all games").click()
    await expect(games).to_have_count(20)

    await page.goto(f"/player/{hero.username}?opponent={other.username}")
    await expect(games).to_have_count(1)
    await link(page, f"Against {other.username}").click()
    await expect(games).to_have_count(20)


async def test_guests_deleted_players_and_the_computer_are_shown_for_what_they_are(pages, server):
    guest, leaver = await server.guest(), await server.member()
    await (await challenge(guest, leaver)).resign(leaver)
    await leaver.post("/api/me/delete", {"password": leaver.password})
    game_id = (await guest.ok("bot:start", rules="cttl", level=1))["game_id"]
    await guest.join(game_id)
    await guest.ok("game:resign", game_id=game_id)

    pages.allow(OFFLINE)
    page = await pages.open(None, player=guest, phone=True)
    await page.route("**/api/users/*/games?*", lambda route: route.abort(), times=1)
    await page.goto(f"/player/{guest.username}")
    await expect(panel(page, "Games")).to_contain_text("The club cannot be reached")
    await button(page, "Try again").tap()
    games = rows(page, "Games")
    await expect(games).to_contain_text(["Hatchling Bot", "Deleted player"])
    await expect(games.locator("a[href^='/player/']")).to_have_count(0)
    await expect(link(page, "Keep your games")).to_be_visible()
    await expect(figure(page, "Rating")).to_have_count(0)

    await page.goto(f"/player/{leaver.username}")
    await expect(heading(page)).to_have_text("There is no such player")


async def test_a_player_is_befriended_watched_reported_and_blocked_from_a_profile(pages, server):
    viewer, subject, third = await server.members(3)
    game = await challenge(subject, third)
    page = await pages.open(f"/player/{subject.username}", player=viewer)
    await expect(page.get_by_text("No games yet")).to_be_visible()
    await expect(link(page, "Watch")).to_have_attribute("href", f"/game/{game.id}")

    await button(page, "Add friend").click()
    await expect(button(page, "Withdraw request")).to_be_visible()
    await subject.api("PUT", f"/api/friends/{viewer.username}")
    await expect(button(page, "Friends")).to_be_visible()

    await button(page, "Report").click()
    await page.get_by_label("Stalling or leaving").check()
    await page.get_by_label("Block them too").check()
    await assert_accessible(page)
    await button(page, "Send report").click()
    await expect(button(page, "Unblock")).to_be_visible()
    data = await viewer.get("/api/me/data")
    assert [report["reason"] for report in data["reports_made"]] == ["stalling"]
    assert (data["account"]["blocked"], data["friends"]) == ([subject.username], [])

    await button(page, "Unblock").click()
    await button(page, "Block").click()
    await button(page.get_by_role("dialog"), "Block").click()
    await expect(button(page, "Unblock")).to_be_visible()


async def test_a_profile_shows_its_top_places(pages, server):
    ann, bob = await server.members(2)
    made = await ann.post(
        "/api/tournaments", {"name": "Harbour Cup", "format": "knockout", "real_cards": True}
    )
    path = f"/api/tournaments/{made['tournament_id']}"
    for player in (ann, bob):
        await player.post(f"{path}/join")
    await ann.post(f"{path}/start")

    async def matches():
        return (await ann.get(path))["matches"]

    async def places():
        return (await ann.get(f"/api/users/{ann.username}/places"))["places"]

    [final] = await eventually(matches)
    await ann.post(f"{path}/matches/{final['match_id']}/result", {"winner": ann.username})
    await eventually(places)

    page = await pages.open(f"/player/{ann.username}")
    await expect(rows(page, "Top places", "Harbour Cup")).to_contain_text("1st of 2")
    await expect(page.get_by_role("img", name="1 first place")).to_be_visible()
    await assert_presentable(page)
