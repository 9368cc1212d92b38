"""Saying beforehand that the opponent's next one-off may resolve, which halves the waiting."""

from dataclasses import replace

from sqlalchemy import update

from cuttle.db.transaction import Transaction
from cuttle.engine.record import MOVE_CAP
from cuttle.errors import Refusal
from cuttle.games.game import Game
from cuttle.games.moves import after_move
from cuttle.games.store import lock_game
from cuttle.games.tables import seats


def set_let_through(tx: Transaction, game_id: str, user_id: int, on: bool) -> None:
    """The game's row stays as it is, so nobody else can tell."""
    game = lock_game(tx, game_id)
    game.require_seat(user_id)
    if not game.policy.lets_through:
        raise Refusal("not_correspondence")
    if game.status == "over":
        raise Refusal("game_over")
    tx.conn.execute(
        update(seats).filter_by(user_id=user_id, game_id=game_id).values(let_through=on)
    )
    tx.tell(user_id)


def answer_if_let_through(tx: Transaction, game: Game, seat: int, ply: int) -> Game:
    """The game after `seat` made the move at `ply`, and after any answer given beforehand."""
    assert game.correspondence is not None
    if not game.moves[ply].startswith("oneoff"):
        return game
    other_id = game.user_ids[1 - seat]
    theirs = update(seats).filter_by(user_id=other_id, game_id=game.id, let_through=True)
    used = tx.conn.execute(theirs.values(let_through=False)).rowcount
    # The choice is used up even if the engine has already resolved the one-off by itself.
    if not used or game.ply != ply + 1 or game.ply >= MOVE_CAP:
        return game
    answered = after_move(game, 1 - seat, game.ply, "resolve", tx.now.site)
    plies = (*game.correspondence.let_through, game.ply)
    return answered._replace(
        events=game.events + answered.events,
        draw_offer=game.draw_offer,
        correspondence=replace(game.correspondence, let_through=plies),
    )
