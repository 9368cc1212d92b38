"""The game around the table: reloads, lost lines, absence, offers, series and watching."""

import asyncio
import hashlib
import itertools
import re

from playwright.async_api import expect

from cuttle.engine import Move, State
from tests.support.games import known_computer_game, pair
from tests.support.geometry import faults
from tests.support.pages import assert_accessible
from tests.support.staging import stage
from tests.support.table import Table

HIDDEN_TAB = "Object.defineProperty(document, 'hidden', {get: () => true})"
PUT_FORWARD = """([name, ms]) => {
    const now = window[name].now.bind(window[name]);
    window[name].now = () => now() + ms;
}"""


def deal_with(move):
    """The first seed with which seat 1 can open with this move."""
    seeds = (f"{number:032x}" for number in itertools.count())
    return next(
        seed
        for seed in seeds
        if Move.parse(move) in State.new("cttl", seed=seed, dealer=0).legal_moves()
    )


async def test_a_reload_returns_to_the_exact_prompt(server, pages):
    game, table = await stage(server, pages)
    page, opponent = table.page, game.players[1]
    await server.database.set_deal(game.id, deal_with("oneoff 4C"), dealer=0)
    await opponent.join(game.id)
    await opponent.move(game.id, "oneoff 4C")
    await table.reaches(1)

    await page.reload()
    await expect(table.prompt).to_contain_text("Counter the Four?")
    await table.play("resolve")
    await page.reload()
    await expect(table.prompt).to_contain_text("Discard two cards.")
    await expect(page.get_by_role("region", name="Log")).to_have_text(
        f"{opponent.username} played the Four of clubs as a one-off. The Four took effect."
    )


async def test_a_move_lost_with_the_connection_is_played_once(server, pages):
    game, table = await stage(server, pages)
    page, lines, cut, noticed = table.page, [], [], asyncio.Event()

    async def relay(line):
        if cut:
            await noticed.wait()
        far_end = line.connect_to_server()
        lines.append(line)

        async def forward(message):
            if "game:move" in message and not cut:
                cut.append(message)
                await line.close()
            else:
                far_end.send(message)

        line.on_message(forward)

    await page.route_web_socket(re.compile("/socket.io/"), relay)
    await page.reload()
    if await game.mover() is game.players[1]:
        await game.play("draw")
    await table.deciding()
    ply = await table.ply()

    await table.play("draw", wait=False)
    await expect(table.banner).to_contain_text("Connection lost")
    noticed.set()
    await table.reaches(ply + 1)
    await expect(table.banner).to_have_text("")
    assert len(lines) == 2
    assert len((await game.players[1].get(f"/api/games/{game.id}"))["moves"]) == ply + 1


async def test_an_absent_opponent_is_counted_down_and_the_win_claimed(server, pages):
    game, table = await stage(server, pages, table={"clock": "600+0"})
    opponent = game.players[1]
    await opponent.ok("game:leave", game_id=game.id)
    await expect(table.banner).to_contain_text(re.compile(r"You can claim the win in\s+[01]:\d\d"))
    await server.database.advance(61)
    await table.page.reload()
    await table.button("Claim the win").click()
    await expect(table.banner).to_contain_text(f"{opponent.username} left the game.")


async def test_clocks_ignore_the_date_and_low_time_is_plain(server, pages):
    game, table = await stage(server, pages, table={"clock": "300+0"})
    if await game.mover() is game.players[1]:
        await game.play("draw")
    await table.deciding()
    page, clock = table.page, table.plate(0).get_by_role("timer")

    await page.evaluate(PUT_FORWARD, ["performance", 125_000])
    await expect(clock).to_have_text(re.compile(r"2:[0-5]\d"))
    # A jump of the date looks like waking from sleep, so the page asks the server again.
    await page.evaluate(PUT_FORWARD, ["Date", 3_600_000])
    await expect(clock).to_have_text(re.compile(r"4:[0-5]\d"))
    await page.evaluate(PUT_FORWARD, ["performance", 285_000])
    await expect(page.get_by_role("alert").filter(has_text="under 20 seconds")).to_be_attached()

    await server.database.advance(300)
    await expect(table.banner).to_contain_text("You ran out of time.")


async def test_a_draw_can_be_declined_and_resigning_asks_first(server, pages):
    game, table = await stage(server, pages, by="touch")
    page, opponent = table.page, game.players[1]
    await opponent.ok("game:draw", game_id=game.id)
    await table.press(table.button("Decline"))
    await expect(table.banner).to_have_text("")

    for answer in ["Keep playing", "Resign"]:
        assert (await opponent.join(game.id))["status"] == "playing"
        await table.open_menu()
        await table.press(table.button("Resign"))
        question = page.get_by_role("dialog", name="Resign this game?")
        await table.press(question.get_by_role("button", name=answer))
    await expect(table.banner).to_contain_text("You resigned.")

    seed = (await opponent.get(f"/api/games/{game.id}"))["seed"]
    kept = await page.evaluate("id => localStorage.getItem(`commitment:${id}`)", game.id)
    assert kept == hashlib.sha256(seed.encode()).hexdigest()


async def test_phrases_are_shown_until_muted_and_a_draw_is_agreed(server, pages):
    game, table = await stage(server, pages)
    opponent = game.players[1]
    await table.button("Say something").click()
    await table.button("Good luck").click()
    await opponent.event("game:phrase", seat=0, phrase="good_luck")
    await opponent.ok("game:phrase", game_id=game.id, phrase="thanks")
    await expect(table.plate(1)).to_contain_text("Thanks")

    await table.button("Say something").click()
    await table.button("Mute their phrases").click()
    await server.database.advance(10)
    await opponent.ok("game:phrase", game_id=game.id, phrase="oops")
    await table.button("Offer draw").click()
    await expect(table.banner).to_contain_text("You offered a draw.")
    assert "Oops" not in await table.plate(1).inner_text()
    await opponent.ok("game:draw", game_id=game.id)
    await expect(table.banner).to_contain_text("Both players agreed to it.")


async def test_a_hidden_tab_takes_its_seat_only_on_a_click(server, pages):
    here, away = await server.members(2)
    page = await pages.open(None, player=away)
    await page.add_init_script(HIDDEN_TAB)
    invitation = await away.ok("challenge:create", rules="cttl", best_of=1)
    accepted = await here.ok("challenge:accept", challenge_id=invitation["challenge_id"])
    game_id = accepted["game_id"]
    waiting = await pages.open(f"/game/{game_id}", player=here)
    await page.goto(f"/game/{game_id}")

    table = Table(page)
    await expect(table.button("Take my seat")).to_be_visible()
    await expect(waiting.get_by_role("heading", level=1)).to_have_text(
        f"Waiting for {away.username}"
    )
    await expect(waiting.get_by_role("main")).to_contain_text("Your host may have switched apps")
    await expect(Table(waiting).button("Call it off")).to_be_visible()
    await assert_accessible(waiting)
    await table.button("Take my seat").click()
    await table.reaches(0)

    state = await here.join(game_id)
    if state["legal"]:
        await here.move(game_id, "draw")
    await expect(page).to_have_title(re.compile("Your turn"))
    await here.ok("game:draw", game_id=game_id)
    await expect(page).to_have_title(re.compile("A draw is offered"))


async def test_a_queue_game_offers_no_way_to_call_it_off(server, pages):
    here, away = await server.members(2)
    page = await pages.open("/", player=here)
    await away.ok("queue:join")
    await page.get_by_role("main").get_by_role("button", name="Play", exact=True).first.click()
    await expect(page.get_by_role("heading", level=1)).to_have_text(f"Waiting for {away.username}")
    await expect(Table(page).button("Call it off")).to_have_count(0)


async def test_the_longest_name_leaves_the_menu_on_a_phone_screen(server, pages):
    game = await pair(await server.member("W" * 30), await server.member())
    table = Table(await pages.open(f"/game/{game.id}", player=game.players[0], phone=True), "touch")
    await table.open_menu()
    await expect(table.button("Keyboard shortcuts")).to_be_in_viewport(ratio=1)
    await game.resign(game.players[0])  # or the name would stay in later tests' lobby


async def test_a_spectator_sees_no_hand_and_follows_the_rematch(server, pages):
    game = await pair(*await server.members(2))
    table = Table(await pages.open(f"/game/{game.id}"))
    await expect(table.page.get_by_role("img", name="1 watching")).to_be_visible()
    await game.play("draw")
    await table.reaches(1)
    await expect(table.page.locator("[data-card]")).to_have_count(0)

    await game.resign(game.players[1])
    await expect(table.banner).to_contain_text(f"{game.players[0].username} won")
    following = await game.rematch()
    await expect(table.page).to_have_url(re.compile(following.id))
    await expect(table.page.locator("[data-meta]")).to_contain_text("Games 1\N{EN DASH}0")


async def test_a_series_goes_on_when_both_are_ready_and_leaving_it_asks_first(server, pages):
    game, table = await stage(server, pages, table={"best_of": 3})
    me, opponent = game.players
    await game.resign(opponent)
    await table.button("Ready for the next game").click()
    await expect(table.banner).to_contain_text(f"Waiting for {opponent.username}")
    await opponent.ok("game:rematch", game_id=game.id)
    second = (await opponent.event("game:start"))["game_id"]
    await opponent.join(second)
    await expect(table.page).to_have_url(re.compile(second))
    await expect(table.page.locator("[data-meta]")).to_contain_text("Best of 3: 1\N{EN DASH}0")

    await me.ok("game:resign", game_id=second)
    await table.button("Leave series").click()
    await table.page.get_by_role("dialog").get_by_role("button", name="Leave series").click()
    await expect(table.banner.get_by_role("heading")).to_have_text(
        f"{opponent.username} won the series"
    )
    await expect(table.banner).to_contain_text("You left the series.")


async def test_only_a_computer_game_has_hints(server, pages):
    game, friendly = await stage(server, pages)
    if await game.mover() is game.players[1]:
        await game.play("draw")
    await friendly.deciding()
    await expect(friendly.button("Hint")).to_have_count(0)

    player = await server.guest()
    game_id = await known_computer_game(server, player)
    table = Table(await pages.open(f"/game/{game_id}", player=player))
    await expect(table.page.get_by_role("group", name="Hatchling", exact=True)).to_contain_text(
        "Bot"
    )
    await table.button("Hint").click()
    await expect(table.prompt).to_contain_text("Hint:")
    await expect(table.page.locator(".suggested").first).to_be_visible()


async def test_the_queue_search_covers_nothing_during_a_computer_game(server, pages):
    player = await server.guest()
    await player.ok("queue:join")
    game_id = await known_computer_game(server, player)
    table = Table(await pages.open(f"/game/{game_id}", player=player, phone=True))
    await table.deciding()
    search = await table.button("Finding an opponent").bounding_box()
    await table.page.wait_for_function(
        "bottom => document.querySelector('[data-meta]').getBoundingClientRect().top >= bottom",
        arg=search["y"] + search["height"],
    )
    assert await faults(table.page, 360, 640) == []


async def test_an_opponent_can_be_reported_from_the_table(server, pages):
    game, table = await stage(server, pages)
    await table.button("More").click()
    await table.button("Report or block").click()
    await expect(table.page.get_by_role("dialog")).to_contain_text(game.players[1].username)


async def test_a_table_that_fails_to_open_can_be_tried_again(server, pages):
    game, table = await stage(server, pages)
    failed = []

    def relay(line):
        far_end = line.connect_to_server()

        def forward(message):
            join = re.match(r'42(\d+)\["game:join"', message)
            if join and not failed:
                failed.append(message)
                line.send(f'43{join[1]}[{{"ok":false,"error":{{"code":"internal","message":""}}}}]')
            else:
                far_end.send(message)

        line.on_message(forward)

    await table.page.route_web_socket(re.compile("/socket.io/"), relay)
    await table.page.reload()
    await table.button("Try again").click()
    await expect(table.plate(0)).to_contain_text(game.players[0].username)


async def test_an_unknown_game_says_so(pages):
    page = await pages.open("/game/nothing")
    await expect(page.get_by_role("heading", level=1)).to_have_text("This table cannot be opened")
    await expect(page.get_by_role("button", name="Try again")).to_have_count(0)
