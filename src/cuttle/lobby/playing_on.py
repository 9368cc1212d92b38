"""Playing on against the computer from a position of a finished game."""

from itertools import islice

from cuttle.engine import forced_move
from cuttle.engine.record import MOVE_CAP
from cuttle.errors import Refusal
from cuttle.games.archive import require_over, require_ply
from cuttle.games.creation import Opening, Terms
from cuttle.games.game import BOT_SEAT, Game


def terms_from(game: Game, ply: int, seat: int, level: int) -> Terms:
    """A new game that has this one's deal and first moves, so that it replays like any other."""
    require_over(game)
    require_ply(game, ply)
    state, moves = next(islice(game.record.positions(), ply, None)), game.moves[:ply]
    while (move := forced_move(state)) is not None:
        state, moves = state.play(move), (*moves, move.text)
    if state.outcome or len(moves) >= MOVE_CAP:
        raise Refusal("game_over.nothing_to_play")
    # A deal goes by who dealt it, so changing the dealer swaps the seats and nothing else.
    dealer = 1 - game.dealer if seat == BOT_SEAT else game.dealer
    return Terms(
        "bot", game.rules, "bot", bot_level=level, dealer=dealer, opening=Opening(game.seed, moves)
    )
