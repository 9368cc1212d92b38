"""Playing in a tournament, and its room screen."""

from playwright.async_api import expect

from tests.support.games import take_seats
from tests.support.pages import assert_accessible
from tests.support.people import assert_presentable, button, heading, link, panel, rows
from tests.support.player import eventually
from tests.support.table import Table


def step(page):
    return panel(page, "Your part in it")


async def make(director, **setup):
    made = await director.post("/api/tournaments", {"name": "Friday night", **setup})
    return f"/api/tournaments/{made['tournament_id']}", f"/t/{made['code']}"


async def test_a_swiss_of_guests_and_members_goes_from_the_link_to_the_podium(pages, server):
    director, *members = await server.members(4)
    api, address = await make(director, format="swiss", rounds=2, break_seconds=0)
    room = await pages.open(f"{api.removeprefix('/api')}/room")
    await expect(room.get_by_text(address.rpartition("/")[2], exact=True)).to_be_visible()
    for member in members:
        await member.post(f"{api}/join")
    guest = await pages.open(address, phone=True)
    await guest.get_by_label("Your nickname").fill("Pearl")
    await button(guest, "Join").click()
    await expect(step(guest)).to_contain_text("You are in")
    await expect(room.get_by_text("4 players have joined")).to_be_visible()
    await assert_accessible(guest)
    await director.post(f"{api}/start")

    by_name = {member.username: member for member in members}
    for number in (1, 2):

        async def pairings(number=number):
            matches = (await director.get(api))["matches"]
            playing = [each for each in matches if each["round"] == number and each["game_ids"]]
            return len(playing) == 2 and sorted(playing, key=lambda m: "Pearl" not in m["players"])

        own, other = await eventually(pairings)
        [opponent] = (by_name[name] for name in own["players"] if name != "Pearl")
        game_id = (await opponent.event("game:start", game_id=own["game_ids"][0]))["game_id"]
        others = await take_seats(*(by_name[name] for name in other["players"]))
        # The guest is called from the tournament's page, and then from another game's table.
        await guest.mouse.move(number, number)
        await guest.wait_for_url(f"**/game/{game_id}")
        await opponent.join(game_id)
        await Table(guest).reaches(0)
        await expect(link(guest, f"Round {number} of 2 · Friday night").first).to_be_visible()
        await expect(room.get_by_text("0/21")).to_have_count(4)

        await opponent.ok("game:resign", game_id=game_id)
        await link(guest, "Back to the tournament").click()
        waiting = "1 match is still being played" if number == 1 else "played all your matches"
        await expect(step(guest)).to_contain_text(waiting)
        if number == 1:
            await link(guest, "Watch").click()
            await guest.wait_for_url(f"**/game/{others.id}")
        await others.resign(others.players[0])

    await expect(step(guest)).to_contain_text("You won the tournament")
    for page in (guest, room):
        podium = page.get_by_role("list", name="Podium")
        await expect(podium.get_by_role("listitem").first).to_contain_text("Pearl")
    await assert_accessible(room)
    await assert_presentable(guest)
    await panel(guest, "Standings").get_by_role("button", name="Pearl").click()
    buchholz = (await director.get(api))["standings"][0]["buchholz"]
    await expect(guest.get_by_role("dialog")).to_contain_text(f"Buchholz: {buchholz:g}")
    await assert_accessible(guest)


async def test_a_player_with_real_cards_is_called_to_a_table_and_enters_the_result(pages, server):
    director, player = await server.members(2)
    api, _ = await make(director, format="knockout", real_cards=True)
    await player.post(f"{api}/join")
    for name in ("Reef", "Kelp", "Coral"):
        await director.post(f"{api}/entrants", {"name": name})
    page = await pages.open("/rules", player=player, phone=True)
    await director.post(f"{api}/start")
    await director.post(f"{api}/notices", {"text": "Tea is <b>downstairs</b>."})

    await expect(page.get_by_text("at table").first).to_be_visible()
    await button(page, "See more").click()
    await expect(heading(page)).to_have_text("Friday night")
    await expect(page.get_by_text("Tea is <b>downstairs</b>.", exact=True)).to_be_visible()
    await button(step(page), "Enter the result").click()
    await page.get_by_role("radio", name=player.username).check()
    await page.get_by_role("dialog").locator("[type=submit]").click()
    await expect(step(page)).to_contain_text("Your next opponent is still playing")
    await expect(rows(page, "Bracket").last).to_contain_text(player.username)
    await assert_presentable(page)


async def test_a_leagues_match_begins_when_both_have_said_that_they_are_ready(pages, server):
    ann, bob = await server.members(2)
    ends_at = (await ann.get("/api/me/account"))["created_at"] + 7 * 86400
    api, address = await make(ann, format="round_robin", ends_at=ends_at)
    for player in (ann, bob):
        await player.post(f"{api}/join")
    await ann.post(f"{api}/start")
    first, second = [await pages.open(address, player=player) for player in (ann, bob)]
    await button(first, "I am ready").click()
    await expect(rows(second, "Matches")).to_contain_text([f"{ann.username} is ready"])
    await button(second, "I am ready").click()
    await second.wait_for_url("**/game/*")
