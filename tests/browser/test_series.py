"""A series' own page."""

from playwright.async_api import expect

from tests.support.games import challenge
from tests.support.people import assert_presentable, heading, link, rows

DASH = "\N{EN DASH}"


async def test_the_page_follows_a_series_to_its_winner(pages, server):
    winner, loser = await server.members(2)
    first = await challenge(winner, loser, best_of=3)
    path = f"/series/{(await first.resign(loser))['series']['id']}"

    page = await pages.open(f"/player/{loser.username}", player=loser)
    await link(page, "Best of 3").click()
    await expect(heading(page)).to_have_text("Game 2 is next")
    await expect(rows(page, "Games")).to_contain_text([f"{winner.username} won 0{DASH}1"])
    await expect(link(page, "Resume")).to_have_attribute("href", f"/game/{first.id}")
    await expect(link(page, "Replay")).to_have_attribute("href", f"/game/{first.id}/replay")

    second = await first.rematch()
    watcher = await pages.open(path)
    await expect(heading(watcher)).to_have_text("Game 2 is being played")
    await expect(link(watcher, "Watch").first).to_have_attribute("href", f"/game/{second.id}")
    await assert_presentable(watcher)

    await second.resign(loser)
    await expect(heading(watcher)).to_have_text(f"{winner.username} won the series")
    await expect(link(watcher, "Watch")).to_have_count(0)


async def test_a_forfeit_is_named_and_a_wrong_link_says_so(pages, server):
    stayer, leaver = await server.members(2)
    game = await challenge(stayer, leaver, best_of=5)
    series = (await game.resign(stayer))["series"]
    await leaver.ok("series:leave", game_id=game.id)

    page = await pages.open(f"/series/{series['id']}", player=stayer)
    await expect(heading(page)).to_have_text(f"{stayer.username} won the series")
    await expect(page.get_by_text(f"{leaver.username} left the series.")).to_be_visible()
    await expect(page.get_by_text(f"You trail 0{DASH}1 all time · Series 1{DASH}0")).to_be_visible()

    await page.goto(f"/series/{series['id'][:-1]}")
    await expect(heading(page)).to_have_text("There is no such series")


async def test_a_game_that_was_called_off_is_still_the_next_one(pages, server):
    ann, bob = await server.members(2)
    first = await challenge(ann, bob, best_of=3)
    series = (await first.resign(bob))["series"]
    for player in first.players:
        await player.ok("game:rematch", game_id=first.id)
    await bob.ok("game:resign", game_id=(await bob.event("game:start"))["game_id"])

    page = await pages.open(f"/series/{series['id']}")
    await expect(rows(page, "Games").last).to_contain_text("Called off")
    await expect(heading(page)).to_have_text("Game 2 is next")
