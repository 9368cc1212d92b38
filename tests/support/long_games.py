"""A game as long as the site allows, put straight into the database."""

import functools
import random

from sqlalchemy import update

from cuttle.engine import State, forced_move
from cuttle.games.tables import games
from tests.support.games import LONG_DEAL


@functools.cache
def endless_game(plies):
    """The moves and the last state of a game of `LONG_DEAL` in which nobody tries to win."""
    for seed in range(100):
        dice, state, moves = random.Random(seed), State.new("cttl", LONG_DEAL, 1), []
        while len(moves) < plies or forced_move(state):
            going_on = [move for move in state.legal_moves() if state.play(move).outcome is None]
            if not going_on:
                break
            move = dice.choice([move for move in going_on if move.verb != "pass"] or going_on)
            moves.append(move.text)
            state = state.play(move)
        else:
            return moves, state
    raise AssertionError(f"No game lasted {plies} moves.")


async def lengthen(database, game_id, plies):
    """Replace the deal and the moves of an unfinished game under the standard rules."""
    moves, state = endless_game(plies)
    values = {"seed": LONG_DEAL, "dealer": 1, "moves": "\n".join(moves), "state": state.to_dict()}
    change = update(games).filter_by(id=game_id).values(version=games.c.version + 1, **values)
    await database.sql(change)
