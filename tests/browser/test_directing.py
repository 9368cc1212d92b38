"""Making a tournament and directing it from a phone, and the club's calendar."""

import re

from playwright.async_api import expect

from tests.support.people import assert_presentable, button, heading, link, panel, rows
from tests.support.tournaments import Night, new_organiser, open_night, start_night


async def created(page, director):
    await button(page, "Create the tournament").click()
    await page.wait_for_url(re.compile(r"/tournaments/\w{12}$"))
    return Night(page.url.rpartition("/")[2], director, [])


async def test_an_organiser_puts_a_weekly_night_on_the_calendar(pages, server):
    organiser = await new_organiser(server)
    page = await pages.open("/", player=organiser, phone=True, timezone_id="Europe/Lisbon")
    await expect(link(page, "Leaderboard")).to_be_visible()
    await expect(link(page, "Events")).to_have_count(0)
    await page.goto("/tournaments")
    await link(page, "New tournament").click()
    await expect(page.get_by_text("It takes 4 rounds, and about 30 minutes.")).to_be_visible()
    await page.get_by_label("Name", exact=True).fill("Harbour night")
    await page.get_by_label("At a set time").check()
    await page.get_by_label("Date and time of the start").fill("2099-07-03T19:30")
    await page.get_by_label("Repeat it every week").check()
    await page.get_by_text("More choices").click()
    await assert_presentable(page)
    night = await created(page, organiser)
    assert list(await night.points()) == [organiser.username]

    visitor = await pages.open("/", timezone_id="America/New_York", locale="en-GB")
    await expect(panel(visitor, "Next tournament")).to_contain_text(re.compile("Friday.*(14|2):30"))
    await link(visitor, "Events").click()
    await expect(rows(visitor, "Coming up")).to_contain_text("Harbour night")
    await assert_presentable(visitor)

    await page.goto("/tournaments")
    await link(page, "Table").click()
    await expect(heading(page)).to_have_text("Harbour night")
    await button(page, "Which nights count").click()
    await page.get_by_label("Of each player").select_option(label="The best 6")
    await button(page, "Save").click()
    await expect(page.get_by_text("best 6 nights count")).to_be_visible()
    await assert_presentable(page)


async def test_a_night_with_real_cards_is_directed_from_a_phone(pages, server):
    director = await server.member(connect=False)
    page = await pages.open("/tournaments/new", player=director, phone=True)
    await page.get_by_label("Real cards").check()
    await page.get_by_text("More choices").click()
    await page.get_by_label("I start each round myself").check()
    night, dialog = await created(page, director), page.get_by_role("dialog")

    await button(panel(page, "Directing"), "Players").click()
    for name in ("North", "East", "South", "Stray"):
        await dialog.get_by_label("Name to add").fill(name)
        await button(dialog, "Add").click()
        await expect(dialog.get_by_role("group", name=name)).to_be_visible()
    await button(dialog.get_by_role("group", name="Stray"), "Remove").click()
    await button(dialog, "Remove Stray").click()
    await button(dialog.get_by_role("group", name="North"), "Move up one seed").click()
    await expect(dialog.get_by_role("listitem").first).to_contain_text("North")
    await assert_presentable(page)
    await page.set_viewport_size({"width": 390, "height": 844})
    await button(dialog, "Close").click()

    await button(page, "Start").click()
    await button(dialog, "Start with 4 players").click()
    await button(page, "Swap players").click()
    await dialog.get_by_label("One player").select_option(label="East")
    await dialog.get_by_label("The other player").select_option(label="South")
    await button(dialog, "Swap").click()
    await button(page, "Start the round").click()

    match = page.get_by_role("group", name="Directing North against South").first
    for action, winner in (("Enter result", "North"), ("Correct result", "South")):
        await button(match, action).click()
        await dialog.get_by_label(f"{winner} won").check()
        await button(dialog, "Save the result").click()
        await expect(dialog).to_have_count(0)
    await button(page, "Post a notice").click()
    await dialog.get_by_label("Notice", exact=True).fill("We stop at ten.")
    await button(dialog, "Post").click()
    await button(page, "End it now").click()
    await button(dialog, "End the tournament").click()
    await expect(button(page, "End it now")).to_have_count(0)
    ended = await night.page()
    assert (ended["winners"], ended["notices"][0]["text"]) == (["South"], "We stop at ten.")


async def test_a_director_checks_players_in_and_gives_them_time(pages, server):
    players = [await server.member(connect=False) for _ in range(2)]
    night = await open_night(server, "swiss", players)
    page = await pages.open(f"/tournaments/{night.id}", player=night.director, phone=True)
    dialog = page.get_by_role("dialog")
    await button(page, "Edit").click()
    await dialog.get_by_label("Name", exact=True).fill("Saturday")
    await button(dialog, "Save the changes").click()
    await expect(heading(page)).to_have_text("Saturday")

    await button(page, "Start").click()
    await expect(dialog).to_contain_text("at least two players who are online or checked in")
    await button(dialog, "Players").click()
    for player in players:
        row = dialog.get_by_role("group", name=player.username)
        await button(row, "Check in").click()
        await expect(button(row, "Check in")).to_have_count(0)
    await button(dialog, "Close").click()
    await button(page, "Start").click()
    await button(dialog, "Start with 2 players").click()

    await button(page, "Give 2 minutes").first.click()
    await expect(page.get_by_text("The match will wait 2 minutes longer.")).to_be_visible()
    await server.database.advance(241)
    await expect(button(page, "End it now")).to_have_count(0)
    await button(page, "Play after all").first.click()
    await button(dialog, "Call both players").click()
    await expect(button(page, "Give 2 minutes").first).to_be_visible()


async def test_a_directors_dialog_outlasts_the_row_that_opened_it(pages, server):
    players = [await server.member(connect=False) for _ in range(2)]
    night = await start_night(server, "knockout", players, real_cards=True)
    page = await pages.open(f"/tournaments/{night.id}", player=night.director)
    dialog = page.get_by_role("dialog")
    await button(page, "Enter result").first.click()
    await dialog.get_by_label(f"{players[1].username} won").check()

    await night.on_match(players[0], "result", {"winner": players[0].username})
    await expect(button(page, "End it now")).to_have_count(0)
    await button(dialog, "Save the result").click()
    await expect(dialog).to_have_count(0)
    assert (await night.page())["winners"] == [players[1].username]


async def test_a_large_league_is_on_its_players_home_page_with_every_match_in_reach(pages, server):
    player = await server.member(connect=False)
    night = await open_night(server, "round_robin", [player], real_cards=True, ends_at=4e9)
    for number in range(14):
        await night.direct("entrants", {"name": f"Table {number}"})
    await night.direct("start")
    page = await pages.open("/", player=player)
    await link(panel(page, "Tournaments"), "Friday").click()

    matches = panel(page, "Matches")
    for number in range(2, 12):
        await matches.get_by_role("button", name="Next").click()
        await expect(matches).to_contain_text(f"Page {number}")
    await expect(rows(page, "Matches")).to_have_count(105 - 100)
