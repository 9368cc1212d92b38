"""A page finds its way back by itself: from a dead socket, a sleep, or an upgrade."""

from playwright.async_api import expect

from tests.support.games import challenge
from tests.support.pages import OFFLINE
from tests.support.table import Table


class Network:
    """Stands between a page's sockets and the server. Those in `dead` carry nothing, silently."""

    def __init__(self):
        self.sockets = []
        self.dead = set()

    def relay(self, page_side):
        number = len(self.sockets)
        self.sockets.append(page_side)
        server_side = page_side.connect_to_server()
        page_side.on_message(lambda text: number in self.dead or server_side.send(text))
        server_side.on_message(lambda text: number in self.dead or page_side.send(text))


async def seat_the_mover(pages, server, network):
    game = await challenge(*await server.members(2), clock="300+5")
    page = await pages.open(None, player=await game.mover())
    await page.route_web_socket("**/socket.io/**", network.relay)
    await page.goto(f"/game/{game.id}")
    table = Table(page)
    await table.deciding()
    return game, table


async def test_an_unanswered_move_goes_out_on_a_new_socket(pages, server):
    network = Network()
    game, table = await seat_the_mover(pages, server, network)
    network.dead.add(0)

    await table.play("draw")

    assert len(network.sockets) == 2
    assert (await game.players[0].get(f"/api/games/{game.id}"))["ply"] == 1


async def test_a_table_catches_up_when_it_is_back_in_sight(pages, server):
    network = Network()
    game, table = await seat_the_mover(pages, server, network)
    network.dead.add(0)
    await game.play("draw")
    assert await table.ply() == 0
    network.dead.clear()

    await table.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    await table.reaches(1)
    assert len(network.sockets) == 1


async def test_a_tab_that_outlives_an_upgrade_reaches_its_game(pages, server):
    pages.allow(OFFLINE)
    pages.allow(r"status of 404 .*/assets/")
    me, other = await server.members(2)
    page = await pages.open("/policies", player=me)
    await expect(page.get_by_role("link", name=me.username)).to_be_visible()
    upgraded = True

    async def serve(route):
        """The old files are gone, until the tab loads a page afresh."""
        nonlocal upgraded
        upgraded = upgraded and not route.request.is_navigation_request()
        gone = upgraded and "/assets/" in route.request.url
        await (route.fulfill(status=404) if gone else route.continue_())

    await page.route("**/*", serve)
    await page.evaluate("window.oldTab = true")
    invitation = await me.ok("challenge:create")
    await me.disconnect()

    started = await other.ok("challenge:accept", invitation)
    await other.join(started["game_id"])

    await Table(page).reaches(0)
    assert not await page.evaluate("window.oldTab")
