"""The table in browsers that are set up differently: translated, in large text, with Greek keys."""

from playwright.async_api import expect

from tests.support.geometry import faults
from tests.support.replays import MOVES, dealt
from tests.support.staging import position, stage
from tests.support.table import Table

# As Chrome's Translate does: each text node, now and later, is swapped for a copy inside <font>.
TRANSLATE = """() => {
    const translate = () => {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), nodes = [];
        while (walker.nextNode()) nodes.push(walker.currentNode);
        for (const node of nodes) {
            const parent = node.parentElement;
            if (!node.data.trim() || parent.translate === false || parent.closest('font')) continue;
            const font = document.createElement('font');
            font.textContent = node.data;
            node.replaceWith(font);
        }
    };
    new MutationObserver(translate).observe(document.body, {childList: true, subtree: true});
    translate();
}"""
WORDS = "() => document.querySelector('main').textContent.replace(/\\s/g, '')"
START = position(["2C 7S 9H", "4C 6D"], points=["4H", "7C"], deck="9S AD AH")


async def assert_same_words(table, plain):
    # The record comes by a request of its own, so either page may be a moment behind.
    for _ in range(50):
        words = [await each.page.evaluate(WORDS) for each in (table, plain)]
        if words[0] == words[1]:
            return
        await table.page.evaluate("() => new Promise(requestAnimationFrame)")
    assert words[0] == words[1]


async def test_a_translated_table_and_replay_keep_up_with_untranslated_ones(server, pages):
    game = await dealt(server)
    tables = [Table(await pages.open(f"/game/{game.id}", player=game.players[0])) for _ in range(2)]
    for table in tables:
        await table.reaches(0)
    await tables[0].page.evaluate(TRANSLATE)
    for ply, move in enumerate(MOVES, 1):
        await game.play(move)
        for table in tables:
            await table.reaches(ply)
        await assert_same_words(*tables)

    await game.players[1].ok("game:rematch", game_id=game.id)
    for table in tables:
        await expect(table.button("Accept rematch")).to_be_visible()
    await assert_same_words(*tables)

    for table in tables:
        await table.banner.get_by_role("link", name="Replay").click()
        await table.button("Next move").wait_for()
        await table.button("Accept rematch").wait_for()
        for key in "ArrowRight", "ArrowRight", "v", "End":
            await table.page.keyboard.press(key)
        await table.reaches(len(MOVES))
    await assert_same_words(*tables)


async def test_a_translated_clock_runs_and_a_greek_keyboard_plays(server, pages):
    _, table = await stage(server, pages, START, table={"clock": "300+0"})
    await table.page.evaluate(TRANSLATE)
    clock = table.plate(0).get_by_role("timer")
    await expect(clock).not_to_have_text(await clock.inner_text())
    delta = {"key": "\N{GREEK SMALL LETTER DELTA}", "code": "KeyD", "bubbles": True}
    await table.page.evaluate(
        "key => document.body.dispatchEvent(new KeyboardEvent('keydown', key))", delta
    )
    await table.reaches(1)


async def test_the_table_follows_the_browsers_text_size_and_still_fits(server, pages):
    _, table = await stage(server, pages, START, table={"clock": "300+5", "best_of": 3})
    page = table.page
    browser = await page.context.new_cdp_session(page)
    await browser.send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    await page.reload()
    await table.pick("9H")
    await expect(table.root).to_have_css("font-size", "24px")
    for screen in (1366, 768), (390, 844), (360, 640), (844, 390):
        assert await faults(page, *screen) == []
