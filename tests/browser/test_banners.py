"""A banner says only what is still true, and takes no tap that was meant for something else."""

import re

from playwright.async_api import expect

from tests.browser.test_inbox import banners
from tests.support.games import challenge
from tests.support.people import button, rows

# Notes each button that a finger would hit in the very frame in which it appears.
WATCH_NEW_BUTTONS = """() => {
    window.exposed = [];
    window.appeared = [];
    const known = new WeakSet(document.querySelectorAll('.button'));
    const look = () => {
        for (const each of document.querySelectorAll('.button')) {
            if (known.has(each)) continue;
            known.add(each);
            appeared.push(each.textContent.trim());
            if (getComputedStyle(each).pointerEvents !== 'none') exposed.push(each.outerHTML);
        }
        requestAnimationFrame(look);
    };
    look();
}"""
COUNT_BANNERS = """() => {
    window.flashes = 0;
    const dock = document.querySelector('[aria-label="Games and notices"]');
    new MutationObserver(() => (flashes += dock.querySelectorAll('li').length))
        .observe(dock, {childList: true, subtree: true});
}"""


async def test_a_game_that_is_ready_counts_down_and_goes_when_called_off(pages, server):
    me, other = await server.members(2)
    for player in (me, other):
        await player.ok("queue:join")
    await me.event("game:start")
    page = await pages.open("/policies", player=me)
    ready = banners(page).filter(has_text="is ready")
    await expect(ready).to_contain_text("missed games can put you out of the queue")
    timer = ready.get_by_role("timer")
    await expect(timer).to_have_text(re.compile(r"^0:\d\d$"))
    await expect(timer).not_to_have_text(await timer.inner_text())

    await server.database.advance(120)

    await expect(ready).to_have_count(0)
    await expect(banners(page)).to_contain_text("You did not take your seat in time.")


async def test_a_challenge_says_why_it_cannot_be_accepted_now(pages, server):
    me, host, third = await server.members(3)
    sent = await host.ok("challenge:create", opponent=me.username)
    page = await pages.open("/policies", player=me)
    invitation = await pages.open(f"/join/{sent['challenge_id']}", player=me)
    await expect(button(page, "Accept")).to_be_visible()

    game = await challenge(third, host)
    for each in (page, invitation):
        await expect(each.get_by_text(f"{host.username} is in another game")).to_be_visible()
    await expect(button(page, "Accept")).to_have_count(0)

    await game.resign(third)
    await expect(button(page, "Accept")).to_be_visible()
    await expect(button(invitation, "Take your seat")).to_be_enabled()


async def test_home_and_banners_offer_accept_only_while_the_host_can_play(pages, server):
    me, host, third = await server.members(3)
    await (await challenge(me, third)).resign(third)
    await host.ok("challenge:create", opponent=me.username)
    tabs = [await pages.open(path, player=me) for path in ("/", "/policies")]

    async def say(words):
        for page in tabs:
            await expect(page.get_by_text(f"{host.username} {words}").first).to_be_visible()
            await expect(button(page, "Accept")).to_have_count(0)

    game = await challenge(third, host)
    await say("is in another game")
    await game.resign(third)
    await host.disconnect()
    await say("has stepped away")
    await host.connect()
    for page in tabs:
        await expect(button(page, "Accept")).to_have_count(1)


async def test_a_challenge_that_home_shows_does_not_flash_up_as_a_banner(pages, server):
    me, host, other = await server.members(3)
    await (await challenge(me, other)).resign(other)
    await host.ok("challenge:create", opponent=me.username)
    page = await pages.open("/", player=me)
    await expect(rows(page, "Waiting for you")).to_have_count(1)
    await expect(banners(page)).to_have_count(0)
    await page.evaluate(COUNT_BANNERS)

    await me.ok("bot:start", rules="cttl", level=1)

    await expect(rows(page, "Waiting for you")).to_have_count(2)
    assert await page.evaluate("flashes") == 0


async def test_a_tap_on_its_way_does_not_land_on_a_button_that_was_pushed_there(pages, server):
    me, first, second, host = await server.members(4)
    for rival in (first, second):
        await (await challenge(me, rival)).resign(rival)
    page = await pages.open("/", player=me, phone=True)
    await button(page, "Rematch").last.hover()
    await page.mouse.down()

    await host.ok("challenge:create", opponent=me.username)
    waiting = rows(page, "Waiting for you")
    await expect(button(waiting, "Accept")).to_be_visible()
    await button(page, "Rematch").last.hover()
    await page.mouse.up()

    await button(waiting, "Decline").click()
    await expect(waiting).to_have_count(0)
    assert (await me.get("/api/me"))["challenges"] == []


async def test_a_rematch_offer_goes_when_its_maker_sits_down_elsewhere(pages, server):
    me, rival, third = await server.members(3)
    game = await challenge(me, rival)
    await game.resign(rival)
    await rival.ok("game:rematch", game_id=game.id)
    page = await pages.open("/policies", player=me)
    await expect(banners(page)).to_contain_text("wants a rematch")

    await challenge(rival, third)

    await expect(banners(page)).to_have_count(0)


async def test_buttons_that_appear_by_themselves_ignore_pointers_at_first(pages, server):
    me, asker, host = await server.members(3)
    page = await pages.open("/friends", player=me)
    await expect(page.get_by_text("No friends yet")).to_be_visible()
    await page.evaluate(WATCH_NEW_BUTTONS)

    await asker.api("PUT", f"/api/friends/{me.username}")
    await host.ok("challenge:create", opponent=me.username)
    await page.wait_for_function("() => appeared.filter((text) => text === 'Accept').length > 1")

    assert await page.evaluate("exposed") == []
    await button(rows(page, "Friend requests"), "Accept").click()
    await expect(rows(page, "Your friends")).to_contain_text([asker.username])
