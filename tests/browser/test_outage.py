"""While the database is away, players are told so, and their pages recover by themselves."""

import re

import pytest
from playwright.async_api import expect

from tests.support.pages import OFFLINE
from tests.support.player import eventually
from tests.support.postgres import Postgres
from tests.support.staging import stage
from tests.support.table import Table


@pytest.fixture
def own_postgres():
    with Postgres(durable=False) as postgres:
        yield postgres


async def test_pages_say_try_again_and_recover(own_postgres, new_server, pages):
    pages.allow(OFFLINE)
    site = new_server(database_url=own_postgres.new_database())
    game, table = await stage(site, pages)
    opponent = game.players[1]
    if await game.mover() is opponent:
        await game.play("draw")
    await table.deciding()
    ply = await table.ply()
    await table.page.evaluate("window.neverReloaded = true")
    member = await site.member(connect=False)
    home = await pages.open("/", player=member)
    play = home.get_by_role("button", name="Play the computer")

    async def both_pages_connected():
        return await site.database.value("SELECT count(*) FROM connections") == 4

    await eventually(both_pages_connected)

    own_postgres.stop()
    await table.play("draw", wait=False)
    retrying = table.page.get_by_text("Your move has not got through yet. Trying again…")
    await expect(retrying).to_be_visible()
    await play.click()
    await expect(home.get_by_text("Please try again").first).to_be_visible()
    reloaded = await pages.open(f"/game/{game.id}", player=opponent)
    latecomer = await pages.open("/", player=member)
    apologies = latecomer.get_by_text(re.compile("try again|reconnecting", re.IGNORECASE))
    await expect(apologies.first).to_be_visible()

    own_postgres.start()
    await table.reaches(ply + 1)
    await expect(retrying).to_be_hidden()
    await Table(reloaded).play("draw")
    await table.reaches(ply + 2)
    await expect(latecomer.get_by_text(member.username).first).to_be_visible()
    await expect(apologies).to_have_count(0)
    assert await table.page.evaluate("window.neverReloaded")
    assert (await opponent.get(f"/api/games/{game.id}"))["moves"] == ["draw"] * (ply + 2)
