"""Making moves: every kind by every means, and what the table says about them."""

import re

import pytest
from playwright.async_api import expect

from tests.support.geometry import settle
from tests.support.pages import stop_clock
from tests.support.staging import position, stage

# The Community rules, because only they have every kind of decision.
EVERYTHING = position(
    ["AC 2C 3D 5C 7S 9H 9S TC JD KS", "2H 4C 4H 6D"],
    points=["", "3C 4D 5D"],
    deck="3H 8C 8D AH AS AD 6S",
    rules="tournament",
)
SCRIPT = """
    0 points AC, 0 discard TC, 1 draw, 0 scuttle 9S 3C,
    1 oneoff 6D, 0 counter 2C, 1 counter 2H, 0 resolve,
    0 oneoff 7S, 1 resolve, 0 scuttle 8C 4D, 1 draw, 0 jack JD 5D, 1 points 3H,
    0 oneoff 3D, 1 resolve, 0 take TC, 1 points 4H,
    0 oneoff 5C, 1 resolve, 0 discard TC, 1 oneoff 4C, 0 resolve, 0 discard AH AS,
    0 oneoff 9H 4H, 1 resolve, 1 permanent 8D, 0 permanent KS, 1 points 4H,
    0 draw, 1 pass, 0 pass, 1 pass
"""
OPEN_TABLE = position(
    ["4S 5C 8H 9H TS JD KS", "3C 3D 3H 6D 6H 7D"], points=["", "2D 2H 2S"], deck="AC AD AH AS"
)


def steps(script):
    return [(int(step.split()[0]), step.strip()[2:]) for step in script.split(",")]


async def heard(game, ply):
    """The move that the server stored as number `ply`, counting from 0."""
    state = await game.players[1].state(game.id, lambda state: state["ply"] > ply)
    return state["events"][ply - state["ply"]]["move"]


@pytest.mark.parametrize("by", ["mouse", "touch", "keyboard"])
async def test_every_kind_of_move_can_be_made(server, pages, by):
    game, table = await stage(server, pages, EVERYTHING, by=by)
    for ply, (seat, move) in enumerate(steps(SCRIPT)):
        await table.reaches(ply)
        await (game.players[1].move(game.id, move) if seat else table.play(move))
        assert await heard(game, ply) == move
    await expect(table.banner).to_contain_text("Three passes in a row ended it.")


async def test_shortcuts_make_moves_without_walking_the_table(server, pages):
    game, table = await stage(server, pages, OPEN_TABLE)
    turns = [
        ("d", "draw", "points 3C"),
        ("2 p", "points 4S", "points 3D"),
        ("7 e", "permanent KS", "oneoff 6D"),
        ("Space", "resolve", None),
        ("4 s ArrowRight Enter", "scuttle 9H 2H", None),
    ]
    for keys, move, reply in turns:
        await table.deciding()
        ply = await table.ply()
        for key in keys.split():
            await table.page.keyboard.press(key)
        assert await heard(game, ply) == move
        if reply:
            await game.players[1].move(game.id, reply)
        await table.reaches(ply + 1 + bool(reply))

    await table.page.keyboard.press("?")
    await expect(table.page.get_by_role("dialog")).to_contain_text("Decline to counter")


async def test_a_draw_takes_one_click_and_a_card_two(server, pages):
    game, table = await stage(server, pages, OPEN_TABLE)
    clicks = {}
    mine = ["draw", "points 4S", "permanent KS", "scuttle TS 2S", "jack JD 2D", "oneoff 5C"]
    for move in mine:
        table.presses = 0
        await table.play(move)
        clicks[move] = table.presses
        if move != mine[-1]:
            replies = (await game.players[1].state(game.id, to_move=1))["legal"]
            lowest = next((reply for reply in replies if reply.startswith("points 3")), "draw")
            await game.players[1].move(game.id, lowest)
    assert list(clicks.values()) == [1, 2, 2, 2, 2, 2]


async def test_cards_can_be_dragged(server, pages):
    game, table = await stage(server, pages, OPEN_TABLE)
    await table.drag("4S", table.plate(1))
    await expect(table.card("4S")).to_have_attribute("aria-pressed", "true")
    drags = [
        ("4S", table.zone("near-points"), "points 4S", "points 3C"),
        ("8H", table.zone("near-permanents"), "permanent 8H", "points 3D"),
        ("TS", table.card("2S"), "scuttle TS 2S", "points 3H"),
        ("JD", table.card("2H"), "jack JD 2H", "draw"),
        ("5C", table.zone("stage"), "oneoff 5C", "resolve"),
    ]
    for turn, (card, onto, move, reply) in enumerate(drags):
        await table.reaches(2 * turn)
        await table.drag(card, onto)
        assert await heard(game, 2 * turn) == move
        await game.players[1].move(game.id, reply)


async def test_a_drag_that_may_be_a_slip_plays_nothing(server, pages):
    start = position(["7S 9H", "3C"], points=["4H", ""], deck="5D AC AD", rules="classic")
    game, table = await stage(server, pages, start)
    mouse = table.page.mouse

    # Among one's own points, a Nine could be scored or could return the card beneath it.
    await table.drag("9H", table.card("4H"))
    await expect(table.option("oneoff")).to_contain_text("Return your Four of hearts")
    await table.play("oneoff 7S")
    assert await heard(game, 0) == "oneoff 7S"
    await game.players[1].move(game.id, "resolve")
    await table.reaches(2)

    # A Seven's card already lies where one-offs are dropped.
    box = await table.card("5D").bounding_box()
    await mouse.move(box["x"] + 10, box["y"] + 20)
    await mouse.down()
    await mouse.move(box["x"] + 25, box["y"] + 35)
    await mouse.up()
    await table.play("points 5D")
    assert await heard(game, 2) == "points 5D"


async def test_shortcuts_outlast_a_click_in_the_side_panel(server, pages):
    game, table = await stage(server, pages, position(["4S", "4C"], deck="AC AD"))
    page = table.page
    await page.get_by_role("radio", name="Rules").click()
    await page.keyboard.press("d")
    assert await heard(game, 0) == "draw"

    await game.players[1].move(game.id, "oneoff 4C")
    await expect(table.prompt).to_contain_text("If it stands, you discard two cards.")
    await table.button("Mute sounds").click()
    await page.keyboard.press("Space")
    assert await heard(game, 2) == "resolve"
    await expect(table.button("Turn sounds on")).to_be_visible()


async def test_the_arrows_follow_a_card_picked_after_a_click_in_the_side_panel(server, pages):
    game, table = await stage(server, pages, OPEN_TABLE)
    keyboard = table.page.keyboard
    await table.page.get_by_role("radio", name="Rules").click()
    await keyboard.press("6")
    await expect(table.option("jack")).to_be_focused()
    await keyboard.press("Escape")
    await expect(table.card("JD")).to_be_focused()
    await keyboard.press("6")
    await expect(table.option("jack")).to_be_focused()
    await keyboard.press("Enter")
    await expect(table.card("2D")).to_be_focused()
    await keyboard.press("ArrowRight")
    await keyboard.press("Enter")
    assert await heard(game, 0) == "jack JD 2H"


@pytest.mark.parametrize("held", [False, True])
async def test_a_second_space_does_not_draw(server, pages, held):
    game, table = await stage(server, pages, position(["4S", "6C"], deck="AC AD"))
    await table.play("draw")
    await game.players[1].move(game.id, "oneoff 6C")
    for ply in (2, 3):
        await table.reaches(ply)
        await table.page.keyboard.down("Space")
        if ply == 3 or not held:
            await table.page.keyboard.up("Space")
    await table.play("points 4S")
    assert await heard(game, 3) == "points 4S"


@pytest.mark.parametrize("by", ["mouse", "touch"])
async def test_a_double_click_does_not_answer_the_next_question(server, pages, by):
    # The Queen settles the Seven at once, and its Ace's uses come up in the same place.
    start = position(["7S 5C", "3C"], points=["4H", ""], permanents=["QH", ""], deck="AD 2C")
    game, table = await stage(server, pages, start, by=by)
    page = table.page
    await stop_clock(page)
    await table.pick("7S")
    await expect(table.option("oneoff")).to_be_visible()
    box = await table.option("oneoff").bounding_box()
    press = page.mouse.click if by == "mouse" else page.touchscreen.tap
    for _ in range(2):
        await press(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        await expect(table.prompt).to_contain_text("Ace of diamonds")
    await page.clock.resume()
    await table.play("points AD")
    assert await heard(game, 2) == "points AD"


async def test_a_target_that_could_mean_two_moves_or_a_slip_asks_first(server, pages):
    start = position(["9H 9S", "3C"], points=["", "7C+JD"], permanents=["KS", ""], deck="AD")
    game, table = await stage(server, pages, start)
    await table.pick("9H")
    await table.card("KS").click()
    await expect(table.prompt).to_contain_text("Aim it at a card of your own?")
    await table.option("back").click()
    await table.card("JD").click()
    await expect(table.option("oneoff")).to_contain_text("Return the Jack of diamonds")
    await table.option("scuttle").click()
    assert await heard(game, 0) == "scuttle 9H 7C"


async def test_a_refused_target_gives_the_reason_for_each_use(server, pages):
    start = position(["9H", "3C"], ["", "TS"], ["", "QH"], deck="AD", rules="tournament")
    _, table = await stage(server, pages, start)
    await table.pick("9H")
    await table.card("TS").click()
    reasons = "Too high to scuttle. Their Queen protects it"
    await expect(table.page.get_by_role("tooltip")).to_have_text(reasons)


async def install_clock(table):
    """Reload with every timer on the test's clock, or the page would mistake a leap for sleep."""
    await table.page.clock.install(time=0)
    await table.page.reload()
    await table.reaches(0)
    await settle(table.page)


async def test_the_drawer_shows_a_waiting_decision_and_holds_the_timer(server, pages):
    start = position(["2C", "AS"], deck="5C", turn=1)
    game, table = await stage(server, pages, start, by="touch", table={"clock": "300+5"})
    page = table.page
    await install_clock(table)
    await table.open_menu()
    await page.get_by_role("radio", name="Settings").check()
    await page.get_by_role("switch", name="Counter timer").check()
    await game.players[1].move(game.id, "oneoff AS")
    drawer = page.get_by_role("dialog")
    await expect(drawer).to_contain_text("Counter the Ace?")
    await expect(drawer.get_by_role("timer")).to_be_visible()
    await page.clock.run_for(4000)
    await table.press(table.button("Close"))
    await table.play("counter 2C")
    assert await heard(game, 1) == "counter 2C"


async def test_no_tip_covers_a_new_question_at_the_keyboard(server, pages):
    start = position(["3S 4S 5S", "4C"], deck="AC AD", turn=1)
    game, table = await stage(server, pages, start, by="keyboard")
    await game.players[1].move(game.id, "oneoff 4C")
    await table.play("resolve")
    await expect(table.card("3S")).to_be_focused()
    await expect(table.page.get_by_role("tooltip")).to_have_count(0)
    await table.page.keyboard.press("ArrowRight")
    await expect(table.page.get_by_role("tooltip")).to_contain_text("Four of spades")


async def test_what_cannot_be_done_says_why(server, pages):
    start = position(
        ["2C 3D 5H 6S 7H 9S JD KC", "AS"],
        points=["", "4H TS"],
        permanents=["", "QH KH"],
        deck="AD",
        frozen=["KC"],
    )
    _, table = await stage(server, pages, start)
    await expect(table.plate(0)).to_contain_text("8/8")
    await expect(table.deck).to_have_accessible_name(re.compile("Your hand is full"))
    await expect(table.card("KH")).to_have_accessible_name("King of hearts, protected by a Queen")
    for card, verb, reason in [
        ("JD", "jack", "Their Queen protects it"),
        ("3D", "oneoff", "The scrap is empty"),
        ("3D", "scuttle", "Their points are all higher"),
        ("KC", "permanent", "Frozen this turn"),
    ]:
        await table.pick(card)
        await expect(table.option(verb)).to_contain_text(reason)
        await expect(table.option(verb)).to_be_disabled()

    await table.pick("9S")
    lit = await table.page.locator("[data-target]").evaluate_all(
        "all => all.map(e => e.dataset.card)"
    )
    assert lit == ["4H", "QH"]
    for card, reason in [("KH", "Their Queen protects it"), ("TS", "Too high to scuttle")]:
        await table.card(card).click()
        await expect(table.page.get_by_role("tooltip")).to_have_text(reason)
    assert await table.ply() == 0


async def test_a_card_explains_itself_for_the_rules_in_play(server, pages):
    start = position(["5C 9H", "AS"], deck="AD", scrap="3C QS", rules="tournament")
    _, table = await stage(server, pages, start, by="touch")
    page, tip = table.page, table.page.get_by_role("tooltip")

    box = await table.card("5C").bounding_box()
    finger = await page.context.new_cdp_session(page)
    touch = {"type": "touchStart", "touchPoints": [{"x": box["x"] + 20, "y": box["y"] + 20}]}
    await finger.send("Input.dispatchTouchEvent", touch)
    await expect(tip).to_contain_text("draw three")
    await finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    await expect(table.card("5C")).to_have_attribute("aria-pressed", "false")

    await table.scrap.tap()
    await table.zone("tray").get_by_role("button", name="Queen of spades").hover()
    await expect(tip).to_contain_text("They cannot counter you")

    await page.keyboard.press("Tab")
    await table.card("9H").focus()
    await expect(tip).to_contain_text("Nine of hearts")


async def test_moves_travel_and_are_told_and_announced(server, pages):
    start = position(["4S 5C", "9H 6D"], points=["7C", ""], scrap="AD", turn=1)
    game, table = await stage(server, pages, start, reduced_motion="no-preference")
    page, name = table.page, game.players[1].username
    await page.evaluate(
        """() => {
            const animate = Element.prototype.animate;
            window.flights = {};
            Element.prototype.animate = function (...details) {
                const flight = animate.apply(this, details);
                flight.pause();
                flights[this.dataset.sprite] = flight;
                return flight;
            };
        }"""
    )
    victim = await table.card("7C").bounding_box()
    await game.players[1].move(game.id, "scuttle 9H 7C")
    sentence = f"{name} scuttled the Seven of clubs with the Nine of hearts."
    await expect(page.get_by_role("log")).to_contain_text(f"{sentence} Your turn")
    await expect(page.get_by_role("region", name="Log")).to_contain_text(sentence)

    async def middle_at(share):
        return await page.evaluate(
            """share => {
                const flight = flights['9H'];
                flight.currentTime = flight.effect.getTiming().duration * share;
                const box = flight.effect.target.getBoundingClientRect();
                return [box.x + box.width / 2, box.y + box.height / 2];
            }""",
            share,
        )

    places = [await table.zone("far-hand").bounding_box(), victim, await table.scrap.bounding_box()]
    for share, box in zip([0, 0.5, 0.999], places, strict=True):
        x, y = await middle_at(share)
        assert 0 < x - box["x"] < box["width"]
        assert 0 < y - box["y"] < box["height"]

    # Every flight is held in mid-air, and the table still takes a move.
    await table.play("pass")


async def test_the_empty_deck_counts_passes_and_a_reshuffle_is_logged(server, pages):
    start = position(["4S", "9H"], scrap="AD 3C KS", passes=2)
    _, table = await stage(server, pages, start)
    await expect(table.deck).to_have_text(re.compile(r"Pass 2/3\s*The third reshuffles"))
    await table.play("pass")
    await expect(table.prompt).to_contain_text("The scrap was shuffled into a new deck of 3 cards.")
    await expect(table.deck).to_have_accessible_name("Deck, 3 cards left.")


async def test_the_timer_declines_whatever_the_hand_and_can_be_stopped(server, pages):
    start = position(["2C 4S", "AS AD 6D"], deck="5C 5D", turn=1)
    game, table = await stage(server, pages, start)
    page = table.page
    await install_clock(table)
    await page.get_by_role("radio", name="Settings").check()
    await page.get_by_role("switch", name="Counter timer").check()
    await page.clock.pause_at(await page.evaluate("Date.now() / 1000") + 2)
    stop = table.button("Stop the timer")

    await game.players[1].move(game.id, "oneoff AS")
    await expect(stop).to_be_visible()
    await page.clock.run_for(3000)
    assert await heard(game, 1) == "resolve"

    await table.reaches(2)
    await table.play("draw")
    await game.players[1].move(game.id, "oneoff AD")
    await stop.click()
    await table.pick("2C")
    await table.card("2C").click()
    await page.clock.run_for(4000)
    await table.play("counter 2C")
    assert await heard(game, 4) == "counter 2C"
