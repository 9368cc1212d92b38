"""What the table tells a player who did not ask: offers, a lost seat, and the end."""

from playwright.async_api import expect

from tests.support.player import PASSWORD
from tests.support.staging import position, stage

START = position(["2C 7S 9H", "4C 6D"], points=["4H", "7C"], deck="9S AD AH")


async def test_a_tap_aimed_at_claim_does_not_agree_a_draw(server, pages):
    game, table = await stage(server, pages, by="touch")
    page, opponent = table.page, game.players[1]
    await opponent.ok("game:draw", game_id=game.id)
    await opponent.ok("game:leave", game_id=game.id)
    await server.database.advance(61)
    await page.reload()
    await table.button("Claim the win").hover()
    await page.mouse.down()
    await opponent.join(game.id)
    await table.button("Accept").hover()
    await page.mouse.up()
    await table.press(table.button("Decline"))
    await expect(table.banner).to_have_text("")
    assert (await opponent.join(game.id))["status"] == "playing"


async def test_closing_a_cards_tip_does_not_draw_from_the_deck_beneath(server, pages):
    _, table = await stage(server, pages, START, by="touch")
    await table.press(table.card("4H"))
    tip, deck = (
        await table.page.get_by_role("tooltip").bounding_box(),
        await table.deck.bounding_box(),
    )
    x, y = max(tip["x"], deck["x"]) + 12, max(tip["y"], deck["y"]) + 12
    assert x < deck["x"] + deck["width"]
    assert y < deck["y"] + deck["height"]
    await table.page.touchscreen.tap(x, y)
    await expect(table.page.get_by_role("tooltip")).to_have_count(0)
    await table.play("points 9H")
    assert await table.ply() == 1


async def test_the_phones_menu_hides_neither_an_offer_nor_the_end(server, pages):
    game, table = await stage(server, pages, by="touch")
    menu = table.page.get_by_role("dialog")
    await table.open_menu()
    await game.players[1].ok("game:draw", game_id=game.id)
    await expect(menu).to_contain_text(f"{game.players[1].username} offers a draw.")
    await game.resign(game.players[1])
    await expect(menu).to_have_count(0)
    await expect(table.banner).to_contain_text("You won")


async def test_a_declined_draw_is_told_and_the_offers_run_out(server, pages):
    game, table = await stage(server, pages)
    opponent = game.players[1]
    for _ in range(3):
        await table.button("Offer draw").click()
        await expect(table.banner).to_contain_text("You offered a draw.")
        await opponent.ok("game:decline", game_id=game.id)
        await expect(table.banner).to_contain_text(f"{opponent.username} declined your offer")
    await expect(table.button("Offer draw")).to_be_disabled()
    await expect(table.page.get_by_label("Game menu")).to_contain_text("three draws in a row")


async def test_a_player_who_is_signed_out_is_told_and_signs_back_in_to_their_seat(server, pages):
    game, table = await stage(server, pages)
    page, me = table.page, game.players[0]
    await me.post("/api/auth/logout")
    await expect(table.banner).to_contain_text("You have been signed out")
    await page.reload()
    await table.banner.get_by_role("link", name="Sign in").click()
    await page.get_by_label("Username").fill(me.username)
    await page.get_by_label("Password", exact=True).fill(PASSWORD)
    await page.get_by_role("button", name="Sign in").click()
    await expect(table.zone("near-hand").locator("[data-card]").first).to_be_visible()
    await expect(table.banner).to_have_text("")
