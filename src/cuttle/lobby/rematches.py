"""Offering and starting the next game: a rematch, a series' next game, or another series."""

from dataclasses import replace

from cuttle.accounts.blocks import require_no_block
from cuttle.accounts.repeats import MAX_IN_A_ROW
from cuttle.accounts.users import get_user
from cuttle.db.transaction import Transaction
from cuttle.errors import Refusal
from cuttle.fairplay.cooldowns import require_no_cooldown
from cuttle.games.creation import Terms, create_game
from cuttle.games.draws import after_refusal
from cuttle.games.events import NextGameDue, NextGameOffered
from cuttle.games.finisher import rematch_reason
from cuttle.games.game import Game, Rematch
from cuttle.games.notices import take_back_offer
from cuttle.games.referee import Referee
from cuttle.games.seats import require_able, seated_game_id
from cuttle.games.series import with_seat
from cuttle.games.store import lock_game, save_game
from cuttle.lobby.offers import drop_offer, offered_to, put_offer
from cuttle.lobby.starting import start_against_bot


def _start_next(tx: Transaction, referee: Referee, game: Game, rematch: Rematch) -> Game:
    reason = rematch.reason_at(tx.now.site)
    if reason == "rematch":  # the pair may have reached the cap since, by another game's rematch
        reason = rematch_reason(tx, game, referee.caps)
    terms = Terms(
        source=game.source,
        rules=game.rules,
        rated_reason=reason,
        clock=game.clock.control if game.clock else None,
        bot_level=game.bot_level,
        previous=game,
        days=game.days,
    )
    if game.against_computer:
        return start_against_bot(tx, referee, game.user_ids[0], terms)
    return create_game(tx, game.people, terms)


def deal_next_game(referee: Referee, tx: Transaction, due: NextGameDue) -> None:
    game = lock_game(tx, due.game.id)  # the step may since have closed the series
    if game.rematch is not None and game.is_overdue(tx.now.site):
        drop_offer(tx, game.id)
        rematch = replace(
            game.rematch, next_game_id=_start_next(tx, referee, game, game.rematch).id
        )
        save_game(tx, game._replace(deadline=None, rematch=rematch))


def _require_may_play_again(tx: Transaction, game: Game, rematch: Rematch, seat: int) -> None:
    user_id, other_id = game.user_ids[seat], game.user_ids[1 - seat]
    assert user_id is not None
    if game.policy.holds_seats:
        return  # so neither can have gone to another game
    require_able(tx.conn, user_id, game.policy)
    if other_id is None:
        return
    other = get_user(tx.conn, other_id)
    if other.kind == "deleted" or other.is_suspended(tx.now.wall):
        raise Refusal("opponent_unavailable")
    # A block cannot freeze a series: whoever wants out of one leaves it.
    if not game.series.awaits_more_games:
        require_no_block(tx.conn, user_id, other_id)
    if game.policy.needs_presence and seated_game_id(tx.conn, other_id):
        raise Refusal("already_playing.other", name=other.username)
    if rematch.reason_at(tx.now.site) == "rematch":
        require_no_cooldown(tx.conn, user_id, tx.now.wall)


def offer_rematch(tx: Transaction, referee: Referee, game_id: str, user_id: int) -> Game:
    """Offer the next game, or start it if the opponent's offer stands."""
    game = lock_game(tx, game_id)
    seat = game.require_seat(user_id)
    rematch = game.rematch
    if game.status != "over":
        raise Refusal("game_in_progress.rematch")
    if rematch is None:
        raise Refusal("no_rematch.match" if game.policy.rematches == "never" else "no_rematch")
    if rematch.next_game_id is not None:
        return game
    _require_may_play_again(tx, game, rematch, seat)
    accepting = game.id in offered_to(tx.conn, user_id, tx.now)
    rematch = replace(
        rematch,
        offers=with_seat((accepting, accepting), seat, True),
        declined=None,
        ended=None,
        refused=with_seat(rematch.refused, 1 - seat, 0),
    )
    if accepting or game.policy.rematches == "at_once":
        drop_offer(tx, game.id)
        rematch = replace(rematch, next_game_id=_start_next(tx, referee, game, rematch).id)
        game = game._replace(deadline=None)
    elif rematch.refused[seat] >= MAX_IN_A_ROW:
        raise Refusal("too_many_offers.rematch", limit=MAX_IN_A_ROW)
    else:
        put_offer(tx, game, seat)
    if rematch == game.rematch:
        return game
    tx.tell(*game.people)
    game = save_game(tx, game._replace(rematch=rematch))
    if rematch.next_game_id is None:
        tx.record(NextGameOffered(game, seat))
    return game


def decline_offer(tx: Transaction, game_id: str, user_id: int) -> None:
    """Decline or withdraw whichever offer stands: of a draw, or of the next game."""
    game = lock_game(tx, game_id)
    seat, rematch = game.require_seat(user_id), game.rematch
    take_back_offer(tx, game)
    if game.draw_offer is not None:
        save_game(tx, after_refusal(game, seat))
    if rematch is None or rematch.next_game_id is not None:
        return
    drop_offer(tx, game.id)
    if not any(rematch.offers):
        return
    maker = rematch.offers.index(True)
    # A withdrawn rematch offer counts towards the limit on offers. A pause in a series does not.
    count = rematch.refused[maker] + (maker != seat or not game.series.awaits_more_games)
    rematch = replace(
        rematch,
        offers=(False, False),
        declined=None if maker == seat else seat,
        refused=with_seat(rematch.refused, maker, count),
    )
    save_game(tx, game._replace(rematch=rematch))
    tx.tell(*game.people)
