"""Offering and starting the next game: a rematch, a series' next game, or another series."""

from dataclasses import replace

from cuttle.accounts.blocks import require_no_block
from cuttle.db.transaction import Transaction
from cuttle.errors import Refusal
from cuttle.games.creation import Terms
from cuttle.games.game import Game, Rematch
from cuttle.games.referee import Referee
from cuttle.games.seats import require_free
from cuttle.games.series import with_seat
from cuttle.games.store import lock_game, save_game
from cuttle.lobby.starting import start_against_bot, start_between


def _start_next(tx: Transaction, referee: Referee, game: Game, rematch: Rematch) -> Game:
    terms = Terms(
        source=game.source,
        rules=game.rules,
        rated_reason=rematch.reason_at(tx.now.site),
        clock=game.clock.control if game.clock else None,
        bot_level=game.bot_level,
        previous=game,
    )
    if game.bot_level is not None:
        return start_against_bot(tx, referee, game.user_ids[0], terms)
    return start_between(tx, game.people, terms)


def offer_rematch(tx: Transaction, referee: Referee, game_id: str, user_id: int) -> Game:
    game = lock_game(tx, game_id)
    seat = game.require_seat(user_id)
    rematch = game.rematch
    if game.status != "over":
        raise Refusal("game_in_progress", "The game is not over yet.")
    if rematch is None:
        raise Refusal("no_rematch", "A game that never began has no rematch.")
    if rematch.next_game_id is not None:
        return game
    if not rematch.offers[1 - seat]:  # otherwise taking the seats will tell
        require_free(tx.conn, user_id)
    if game.bot_level is None:
        require_no_block(tx.conn, *game.people)
    rematch = replace(rematch, offers=with_seat(rematch.offers, seat, True), declined=None)
    if all(rematch.offers) or game.bot_level is not None:
        rematch = replace(rematch, next_game_id=_start_next(tx, referee, game, rematch).id)
        game = game._replace(deadline=None)
    if rematch == game.rematch:
        return game
    if game.series.awaits_more_games:  # the home page shows who is ready
        tx.tell(*game.people)
    return save_game(tx, game._replace(rematch=rematch))
