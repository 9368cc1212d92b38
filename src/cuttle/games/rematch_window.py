"""Keeping a rematch rated while one of its players reviews the game."""

from dataclasses import replace

from cuttle.db.transaction import Transaction
from cuttle.games.game import RATED_REMATCH_SECONDS, Game
from cuttle.games.store import lock_game, save_game

# Counted from the end of the game, so asking again buys no more time.
RATED_AFTER_REVIEW_SECONDS = 600


def may_extend(game: Game, user_id: int | None) -> bool:
    """Whether the user played this game, and its rematch is a rated one that has not started."""
    rematch = game.rematch
    waiting = rematch is not None and rematch.reason == "rematch" and rematch.next_game_id is None
    return waiting and game.seat_of(user_id) is not None


def extend_for_review(tx: Transaction, game_id: str) -> None:
    """Give the rematch longer, unless it is already too late or that has been done."""
    game = lock_game(tx, game_id)
    rematch, ending = game.rematch, game.ending
    if rematch is None or ending is None or rematch.reason_at(tx.now.site) != "rematch":
        return
    until = tx.now.site + ending.finished_at + RATED_AFTER_REVIEW_SECONDS - tx.now.wall
    if until > rematch.rated_until + RATED_REMATCH_SECONDS:
        save_game(tx, game._replace(rematch=replace(rematch, rated_until=until)))
