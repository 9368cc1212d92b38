"""The site's main job, as two strangers would do it."""

import re

from playwright.async_api import expect

from cuttle.engine import Move, State
from tests.support.games import race_for_points
from tests.support.player import PASSWORD, new_name
from tests.support.table import Table


async def register_and_seek(page, name):
    await page.get_by_role("banner").get_by_role("link", name="Register").click()
    await page.get_by_label("Username").fill(name)
    await page.get_by_label("Password", exact=True).fill(PASSWORD)
    await page.get_by_role("button", name="Create account").click()
    await expect(page.get_by_role("banner")).to_contain_text(name)
    await page.get_by_role("main").get_by_role("button", name="Play", exact=True).first.click()


async def test_two_browsers_register_queue_play_and_rematch(server, pages):
    tables = {new_name(): Table(await pages.open("/")) for _ in range(2)}
    for name, table in tables.items():
        await register_and_seek(table.page, name)
    for table in tables.values():
        await table.reaches(0)
        await expect(table.page.locator("[data-meta]")).to_contain_text("Rated: queue game")

    # The test follows the game from the seed, so it knows each move that the table must offer.
    visitor, game_id = server.visitor(), table.game_id
    game = await visitor.get(f"/api/games/{game_id}")
    names = [player["username"] for player in game["players"]]
    seed = await server.database.value("SELECT seed FROM games WHERE id = :id", id=game_id)
    state, played = State.new("cttl", seed=seed, dealer=game["dealer"]), []
    while state.outcome is None:
        move = race_for_points({"legal": [str(move) for move in state.legal_moves()]})
        mover = tables[names[state.to_move]]
        await mover.reaches(len(played))
        await mover.play(move)
        state = state.play(Move.parse(move))
        played.append(move)
    assert (await visitor.get(f"/api/games/{game_id}"))["moves"] == played

    winner, loser = names[state.outcome.winner], names[1 - state.outcome.winner]
    for name, heading, sign in [
        (winner, "You won", "+"),
        (loser, f"{winner} won", "\N{MINUS SIGN}"),
    ]:
        banner = tables[name].banner
        rating = round((await visitor.get(f"/api/users/{name}"))["rating"])
        await expect(banner.get_by_role("heading")).to_have_text(heading)
        await expect(banner).to_contain_text(f"Rating {rating}? {sign}{abs(rating - 1500)}")

    await tables[loser].button(re.compile("^Rematch Rated")).click()
    await expect(tables[winner].banner).to_contain_text(f"{loser} wants a rematch.")
    await tables[winner].button("Accept rematch").click()
    for name, score in [(winner, "1\N{EN DASH}0"), (loser, "0\N{EN DASH}1")]:
        meta = tables[name].page.locator("[data-meta]")
        await expect(meta).to_contain_text("Rated: quick rematch")
        await expect(meta).to_contain_text(f"Games {score}")
    rematch = await visitor.get(f"/api/games/{tables[winner].game_id}")
    assert (rematch["status"], rematch["dealer"]) == ("playing", 1 - game["dealer"])
