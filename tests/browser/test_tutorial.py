"""The tutorial, played on the real table against the real engine."""

import re

from playwright.async_api import expect

from tests.support.geometry import assert_fits
from tests.support.pages import OFFLINE, assert_accessible
from tests.support.player import eventually
from tests.support.table import Table

# Each lesson's moves, with words that the coach must have said to ask for them.
COURSE = {
    "Points": {"points 9H": "Pick your Nine", "draw": "Draw from", "points TD": "need 8 more"},
    "Scuttling": {"scuttle 9S 7D": "then my Seven", "scuttle 6H 6D": "Scuttle my Six"},
    "Kings": {"permanent KD": "Play a King", "permanent KS": "two Kings"},
    "Jacks": {"jack JC TS": "Pick a Jack", "jack JH TS": "Steal the Ten back"},
    "Queens": {"permanent 8D": "Play your Eight", "permanent QH": "Play your Queen"},
    "One-offs": {"oneoff AS": "Play your Ace", "oneoff 2D KC": "my King", "oneoff 5H": "your Five"},
    "Counters": {"counter 2S": "Counter it", "counter 2H": "Counter again", "points 4D": "Win the"},
}


async def start(pages, path="/learn", *, by="mouse", **options):
    page = await pages.open(None, phone=by == "touch", **options)
    await page.clock.install()
    await page.goto(path)
    return Table(page, by)


async def hurry(table):
    """Skip the pauses between the coach's moves, until it is up to the learner again."""

    async def waiting():
        await table.page.clock.fast_forward(1000)
        return await table.page.locator("[data-stage]:not([data-stage=moving])").count()

    await eventually(waiting)


async def follow(table, moves):
    for move, words in moves.items():
        await hurry(table)
        await expect(table.banner).to_contain_text(words)
        await table.play(move)
    await hurry(table)


async def test_a_visitor_takes_every_lesson_and_goes_on_to_play_the_computer(pages):
    table = await start(pages, by="touch")
    for number, (lesson, moves) in enumerate(COURSE.items(), 1):
        if number > 1:
            await table.press(table.button(f"Next: {lesson}"))
        await expect(table.page.locator("[data-meta]")).to_have_text(f"{lesson} {number} of 7")
        await follow(table, moves)

    await expect(table.plate(0)).to_contain_text("22 points of 21")
    await expect(table.banner.get_by_role("heading")).to_have_text("You can play Cuttle")
    assert await table.page.context.cookies() == []
    await assert_accessible(table.page)
    await assert_fits(table.page)

    await table.press(table.button("Play the computer"))
    await table.page.wait_for_url("**/game/*")
    await expect(table.root).to_contain_text("Hatchling")


async def test_another_move_is_played_out_and_can_be_taken_back(pages):
    table = await start(pages, "/learn?lesson=counters", by="keyboard", dark=True)
    await hurry(table)
    await assert_accessible(table.page)

    await table.play("resolve")
    await expect(table.banner).to_contain_text("That let my Ace scrap all your points")
    await expect(table.plate(0)).to_contain_text("0 points of 21")
    await expect(table.button("Try again")).to_be_focused()
    await table.page.keyboard.press("Enter")
    await expect(table.plate(0)).to_contain_text("18 points of 21")
    await follow(table, {"counter 2H": "Counter it", "counter 2S": "Counter again"})

    # The learner looks for the winning card alone, and is shown it only after a miss.
    await expect(table.card("4D")).to_have_accessible_name("Four of diamonds")
    await table.play("draw")
    await expect(table.banner).to_contain_text("there is a stronger one")
    await table.press(table.button("Try again"))
    await expect(table.card("4D")).to_have_accessible_name("Four of diamonds, suggested")
    await table.play("points 4D")

    await table.press(table.button("Play a person"))
    await expect(table.page).to_have_url(re.compile(r":\d+/$"))
    me = await table.page.request.get("/api/me")
    assert (await me.json())["seek"]


async def test_progress_outlasts_a_lost_connection_and_a_new_visit(pages):
    pages.allow(OFFLINE)
    table = await start(pages)
    await follow(table, {"points 9H": "Pick your Nine"})

    await table.page.route("**/api/practice", lambda route: route.abort())
    await table.play("draw", wait=False)
    await expect(table.banner).to_contain_text("The club cannot be reached")
    await table.page.unroute("**/api/practice")
    await table.button("Try again").click()
    await follow(table, {"draw": "Draw from", "points TD": "need 8 more"})

    await table.page.goto("/learn")
    await expect(table.page).to_have_url(re.compile(r"\?lesson=scuttle$"))
    await expect(table.button("Points Lesson passed")).to_be_visible()
    await table.button("One-offs").click()
    await table.pick("AS")
    await assert_accessible(table.page)
    await assert_fits(table.page)
