"""Storing a move: in one statement when it can be, and otherwise under the game's lock."""

from cuttle.errors import Refusal
from cuttle.games.game import Game
from cuttle.games.moves import PlayedMove, TimeIsUp, after_move, outcome_by_play
from cuttle.services.site import Site


async def _from_memory(site: Site, game_id: str, move: PlayedMove) -> Game | None:
    """None for a move that ends the game, or that the remembered game cannot vouch for."""
    remembered = site.rooms.game(game_id)
    if remembered is None or remembered.policy.moves_heard:
        return None
    try:
        game = after_move(remembered, *move)
    except (Refusal, TimeIsUp):
        return None
    if outcome_by_play(game) is not None:
        return None
    game = game.next_version()
    return game if await site.store_move(game) else None


async def make_move(site: Site, game_id: str, seat: int, ply: int, text: str) -> Game:
    """Return once the move is durable and this process's sockets have been sent it."""
    move = PlayedMove(seat, ply, text, (await site.heartbeat.now()).site)
    if game := await _from_memory(site, game_id, move):
        await site.announce(game, move)
        return game
    return await site.run(site.referee.move, game_id, seat, ply, text)
