"""An evening between friends: one link, a guest, a spectator, and a whole best of three."""

from playwright.async_api import expect

from cuttle.engine import Move, State
from tests.support.people import button, heading, link, panel, rows
from tests.support.replays import MOVES, SEED
from tests.support.table import Table

DASH = "\N{EN DASH}"


async def win_by_points(server, tables, winner):
    """Swap in a known deal, and play it out in both browsers."""
    game_id = tables[winner].game_id
    game = await server.visitor().get(f"/api/games/{game_id}")
    names = [player["username"] for player in game["players"]]
    dealer = 1 - names.index(winner)
    await server.database.set_deal(game_id, SEED, dealer=dealer)
    for table in tables.values():
        await table.page.reload()
    state = State.new("cttl", seed=SEED, dealer=dealer)
    for ply, move in enumerate(MOVES):
        mover = tables[names[state.to_move]]
        await mover.reaches(ply)
        await mover.play(move)
        state = state.play(Move.parse(move))


async def resign(table):
    await table.open_menu()
    await table.press(button(table.page, "Resign"))
    await table.press(button(table.page.get_by_role("dialog").last, "Resign"))


async def expect_game(tables, *scores):
    for table, (near, far) in zip(tables, scores, strict=True):
        await expect(panel(table.page, "Result")).to_have_count(0)
        await expect(table.page.locator("[data-meta]")).to_contain_text(
            f"Best of 3: {near}{DASH}{far}"
        )
        await expect(table.zone("near-hand").locator("[data-card]").first).to_be_visible()


async def test_an_invitation_link_leads_a_guest_through_a_whole_best_of_three(pages, server):
    member = await server.member(connect=False)
    host = Table(await pages.open("/", player=member))
    await button(host.page, "Play a friend").click()
    await host.page.get_by_label("Best of 3").check()
    await button(host.page, "Get the link").click()
    invitation = await host.page.get_by_label("Invitation link").input_value()

    # The host switches apps to send it, and the phone drops the page meanwhile.
    await host.page.goto("about:blank")
    guest = Table(await pages.open(invitation, phone=True), by="touch")
    await guest.press(button(guest.page, "Play as a guest"))
    await expect(heading(guest.page)).to_have_text(f"Waiting for {member.username}")
    await host.page.goto(invitation)
    await expect(heading(host.page)).to_contain_text("is ready")
    await link(host.page.get_by_role("main"), "Take your seat").click()
    both = host, guest
    await expect_game(both, (0, 0), (0, 0))
    watcher = Table(await pages.open(host.page.url))
    await watcher.reaches(0)
    await resign(host)

    await guest.press(guest.button("Ready for the next game"))
    await expect(host.banner).to_contain_text("is ready.")
    await host.press(host.button("Ready for the next game"))
    await expect_game(both, (0, 1), (1, 0))
    await expect(watcher.page).to_have_url(host.page.url)
    await watcher.reaches(0)
    await resign(guest)

    # Between games the guest wanders off, and comes back by the home page.
    await host.press(host.button("Ready for the next game"))
    await guest.page.goto("/")
    await guest.press(link(guest.page, "Resume"))
    await guest.press(guest.button("Ready for the next game"))
    await expect_game(both, (1, 1), (1, 1))
    guest_name = (await (await guest.page.request.get("/api/me")).json())["username"]
    await win_by_points(server, {member.username: host, guest_name: guest}, guest_name)

    await expect(guest.banner.get_by_role("heading")).to_have_text("You won the series")
    for table in host, watcher:
        await expect(table.banner).to_contain_text(f"{guest_name} won the series")
    await link(watcher.banner, "Series page").click()
    await expect(rows(watcher.page, "Games")).to_contain_text(
        ["Resignation", "Resignation", "Goal reached"]
    )

    await host.press(host.button("Another series"))
    await guest.press(guest.button("Accept another series"))
    await expect_game(both, (0, 0), (0, 0))
