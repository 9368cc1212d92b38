"""Offering and starting the next game: a rematch, a series' next game, or another series."""

from dataclasses import replace

from sqlalchemy import Connection

from cuttle.accounts.blocks import either_has_blocked, require_no_block
from cuttle.db.transaction import Transaction
from cuttle.errors import Refusal
from cuttle.fairplay.cooldowns import cooldown_of, require_no_cooldown
from cuttle.games.creation import Terms, create_game
from cuttle.games.events import NextGameDue, NextGameOffered
from cuttle.games.finisher import rematch_reason
from cuttle.games.game import Game, Rematch
from cuttle.games.history import latest_game_with_a_person
from cuttle.games.referee import Referee
from cuttle.games.seats import require_able, seated_game_id
from cuttle.games.series import with_seat
from cuttle.games.store import lock_game, save_game
from cuttle.lobby.starting import start_against_bot
from cuttle.presence.connections import is_in_seat, socket_count

# How long after a game an offer still counts from a player who is elsewhere on the site.
OFFER_SECONDS = 600
# And where nobody need be present.
WAITING_OFFER_SECONDS = 7 * 86400


def _still_meant(conn: Connection, game: Game, seat: int, wall: float) -> bool:
    """Whether a seat's offer may start a game. Nobody is seated who has long moved on."""
    if not game.policy.needs_presence:
        return game.ending is not None and wall < game.ending.finished_at + WAITING_OFFER_SECONDS
    if game.series.awaits_more_games or is_in_seat(conn, game.id, seat):
        return True
    recent = game.ending is not None and wall < game.ending.finished_at + OFFER_SECONDS
    return recent and socket_count(conn, game.people[seat]) > 0


def game_with_offer(conn: Connection, user_id: int, wall: float) -> Game | None:
    """The user's latest game against a person, if that person is waiting for a rematch."""
    game = latest_game_with_a_person(conn, user_id)
    if game is None:
        return None
    other = 1 - game.require_seat(user_id)
    waiting = (
        game.offered_by(other)
        and _still_meant(conn, game, other, wall)
        and game.policy.needs_presence
        and seated_game_id(conn, game.people[other]) is None
        and not either_has_blocked(conn, *game.people)
    )
    return game if waiting else None


def _start_next(tx: Transaction, referee: Referee, game: Game, rematch: Rematch) -> Game:
    reason = rematch.reason_at(tx.now.site)
    if reason == "rematch":  # the pair may have reached the cap since, by another game's rematch
        reason = rematch_reason(tx, game, referee.rated_rematches)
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
        rematch = replace(
            game.rematch, next_game_id=_start_next(tx, referee, game, game.rematch).id
        )
        save_game(tx, game._replace(deadline=None, rematch=rematch))


def offer_rematch(tx: Transaction, referee: Referee, game_id: str, user_id: int) -> Game:
    game = lock_game(tx, game_id)
    seat = game.require_seat(user_id)
    rematch = game.rematch
    if game.status != "over":
        raise Refusal("game_in_progress.rematch")
    if rematch is None:
        raise Refusal("no_rematch")
    if rematch.next_game_id is not None:
        return game
    accepting = rematch.offers[1 - seat] and _still_meant(tx.conn, game, 1 - seat, tx.now.wall)
    if not accepting:  # otherwise taking the seats will tell
        require_able(tx.conn, user_id, game.policy)
    if rematch.reason_at(tx.now.site) == "rematch":
        require_no_cooldown(tx.conn, user_id, tx.now.wall)
        theirs = cooldown_of(tx.conn, game.people[1 - seat], tx.now.wall) if accepting else None
        if theirs is not None and theirs.seconds_left > 0:  # earned since they offered
            raise Refusal("opponent_unavailable")
    # A block cannot freeze a series: whoever wants out of one leaves it.
    if not game.against_computer and not game.series.awaits_more_games:
        require_no_block(tx.conn, *game.people)
    rematch = replace(rematch, offers=with_seat((accepting, accepting), seat, True), declined=None)
    if all(rematch.offers) or game.policy.rematches == "at_once":
        rematch = replace(rematch, next_game_id=_start_next(tx, referee, game, rematch).id)
        game = game._replace(deadline=None)
    if rematch == game.rematch:
        return game
    tx.tell(*game.people)
    game = save_game(tx, game._replace(rematch=rematch))
    if rematch.next_game_id is None:
        tx.record(NextGameOffered(game, seat))
    return game
