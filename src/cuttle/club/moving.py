"""Storing a move: in one statement when it can be, and otherwise under the game's lock."""

from cuttle.club.site import Site
from cuttle.errors import Refusal
from cuttle.games.game import Game
from cuttle.games.moves import TimeIsUp, after_move, outcome_by_play
from cuttle.games.store import store_move


async def _from_memory(site: Site, game_id: str, seat: int, ply: int, text: str) -> Game | None:
    """None for a move that ends the game, or that the remembered game cannot vouch for."""
    now = await site.heartbeat.now()
    remembered = site.audience.game(game_id)
    if remembered is None:
        return None
    try:
        game = after_move(remembered, seat, ply, text, now.site)
    except (Refusal, TimeIsUp):
        return None
    if outcome_by_play(game) is not None:
        return None
    return await site.database.write_one(lambda conn: store_move(conn, game))


async def make_move(site: Site, game_id: str, seat: int, ply: int, text: str) -> Game:
    """Return once the move is durable and this process's sockets have been sent it."""
    if game := await _from_memory(site, game_id, seat, ply, text):
        await site.announce(game)
        return game
    try:
        return await site.run(site.referee.move, game_id, seat, ply, text)
    except TimeIsUp:
        now = await site.heartbeat.confirmed()
        await site.run_at(now, site.referee.expire, game_id)
        return await site.run_at(now, site.referee.move, game_id, seat, ply, text)
