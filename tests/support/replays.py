"""A short game from a known deal, and its replay in a browser."""

from playwright.async_api import expect

from tests.support.games import challenge
from tests.support.geometry import faults
from tests.support.table import Table

# Seat 0 is dealt 4S 5H 8D 9C TH, and seat 1 3C 3D 4C 6S JS KC. The deck starts 5D JC AC 9S.
SEED = f"{7912:032x}"
MOVES = (
    *("draw", "draw"),
    *("permanent 8D", "draw"),
    *("points TH", "points 3C"),
    *("points 9C", "points 3D"),
    *("draw", "points 4C"),  # Seat 0 could have won.
    "points 5H",
)


async def dealt(server):
    game = await challenge(*await server.members(2))
    await server.database.set_deal(game.id, SEED, dealer=1)
    for player in game.players:
        await player.join(game.id)
    return game


async def finished(server):
    game = await dealt(server)
    assert (await game.play(*MOVES))["outcome"] == {"winner": 0, "reason": "goal"}
    return game


async def replay(pages, game, query="", *, by="mouse", **options):
    page = await pages.open(f"/game/{game.id}/replay{query}", phone=by == "touch", **options)
    table = Table(page, by)
    await table.reaches(0)
    return table


async def stands_at(table, ply):
    await expect(table.root).to_have_attribute("data-ply", str(ply))


async def assert_fits_phones(table):
    assert await faults(table.page, 360, 640) + await faults(table.page, 640, 360) == []
