from playwright.async_api import expect

from tests.support.table import Table


async def test_three_losses_in_a_row_bring_an_easier_level(server, pages):
    player = await server.guest()
    for _ in range(3):
        game_id = (await player.ok("bot:start", rules="classic", level=2))["game_id"]
        await player.join(game_id)
        await player.ok("game:resign", game_id=game_id)
    table = Table(await pages.open(f"/game/{game_id}", player=player, phone=True))
    await table.button("Play Hatchling").tap()
    await expect(table.page.get_by_role("group", name="Hatchling", exact=True)).to_be_visible()
    await expect(table.root).to_contain_text("Classic")
