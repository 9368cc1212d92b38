"""A game's past positions, as one seat saw them."""

from itertools import islice, pairwise
from typing import Any

from sqlalchemy import Connection

from cuttle.engine import Move, narrate, seen_by
from cuttle.games.game import Game
from cuttle.games.store import load_game

MOST_MOVES = 200


def frames_of(game: Game, seat: int, first: int) -> list[dict[str, Any]]:
    """The view at ply `first`, and after each move since, with that move."""
    states = list(islice(game.record.positions(), first, first + MOST_MOVES + 1))
    frames = [{"ply": first, "view": states[0].view(seat), "event": None}]
    for ply, (before, after) in enumerate(pairwise(states), first):
        event = seen_by(narrate(before, Move.parse(game.moves[ply])), seat)
        frames.append({"ply": ply + 1, "view": after.view(seat), "event": event})
    return frames


def own_frames(conn: Connection, game_id: str, user_id: int, first: int) -> dict[str, Any]:
    game = load_game(conn, game_id)
    seat = game.require_seat(user_id)
    visible = game.shows_hands and first <= game.ply
    return {"frames": frames_of(game, seat, first) if visible else []}
