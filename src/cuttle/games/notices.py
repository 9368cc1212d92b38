"""Listeners that tell players what happened to their games while they were not at the table."""

from collections.abc import Iterator, Set

from cuttle.db.transaction import Transaction
from cuttle.games.events import DrawOffered, GameCreated, GameEnded, NextGameOffered, SeriesEnded
from cuttle.games.finisher import result_for
from cuttle.games.game import Game
from cuttle.notifications.inbox import (
    Message,
    Param,
    mark_seen,
    notify,
    withdraw,
    withdraw_all,
    withdraw_unread,
)
from cuttle.presence.connections import seating_at


def game_subject(game: Game) -> str:
    return f"game:{game.id}"


def _offer_subject(game_id: str) -> str:
    """Of an offer of a draw or of a rematch, which never stand together."""
    return f"offer:{game_id}"


def _unconfirmed_subject(game_id: str) -> str:
    """Of a result that was sent to a player's table, where they may not have been looking."""
    return f"result:{game_id}"


def _series_subject(game: Game) -> str:
    return f"series:{game.series.id}"


def _to_tell(game: Game, by: int | None, present: Set[int]) -> Iterator[tuple[int, int, bool]]:
    """The seat and id of each player to tell, and whether they have seen it happen already.

    Where nobody need be present, even those who saw it are left a record.
    """
    for seat, user_id in enumerate(game.people):
        if user_id != by and not (seat in present and game.policy.needs_presence):
            yield seat, user_id, seat in present


def _score(game: Game, seat: int) -> dict[str, Param]:
    wins = game.series.wins
    return {"series_id": game.series.id, "wins": wins[seat], "losses": wins[1 - seat]}


def tell_of_ending(tx: Transaction, ended: GameEnded) -> None:
    game = ended.game
    if game.against_computer and game.aborted:
        return
    if ended.by is not None and not game.policy.needs_presence:
        withdraw(tx, ended.by, game_subject(game))
    take_back_offer(tx, game)
    changes = game.ending and game.ending.rating_changes
    # A tab may be hidden, and a dead socket keeps its seat until a ping fails.
    seating = seating_at(tx.conn, game.id)
    for seat, user_id, seen in _to_tell(game, ended.by, seating.looking):
        result = result_for(ended.outcome, seat)
        params: dict[str, Param] = {"result": result, "reason": ended.outcome.reason}
        if changes:
            after = round(changes[seat].after)
            params |= {"rating": after, "rating_change": after - round(changes[seat].before)}
        if game.against_computer:
            params["computer"] = game.players[1 - seat].username
        if game.aborted:
            params["no_show"] = seat in game.no_shows
        # A tournament has its own banner for the match that was missed.
        missed = seat in game.no_shows and game.policy.no_show != "forfeit"
        important = game.rated or missed or (result, ended.cause) == ("loss", "deadline")
        subject = game_subject(game)
        if seat in seating.confirming and game.policy.needs_presence:
            subject = _unconfirmed_subject(game.id)
        message = Message("game_over", subject, game.id, game.user_ids[1 - seat], params, important)
        notify(tx, user_id, message, read=seen)


def confirm_seen(tx: Transaction, user_id: int, game_id: str) -> None:
    """The player is looking at the game. A result that they see at the table leaves no record."""
    withdraw_unread(tx, user_id, _unconfirmed_subject(game_id))
    mark_seen(tx, user_id, game_id=game_id)


def tell_series_waits(tx: Transaction, offered: NextGameOffered) -> None:
    game, by = offered.game, offered.game.user_ids[offered.seat]
    if game.series.awaits_more_games:
        for seat, user_id, seen in _to_tell(game, by, seating_at(tx.conn, game.id).taken):
            subject = _series_subject(game)
            notify(
                tx,
                user_id,
                Message("series_waiting", subject, game.id, by, _score(game, seat)),
                read=seen,
            )


def tell_of_offer(tx: Transaction, offered: DrawOffered | NextGameOffered) -> None:
    """Only where the offer waits for someone who is not online."""
    game, other = offered.game, 1 - offered.seat
    if not game.policy.needs_presence:
        kind = "rematch" if game.status == "over" else "draw_offer"
        by, params = game.people[offered.seat], {"days": game.days}
        message = Message(kind, _offer_subject(game.id), game.id, by, {**params})
        notify(tx, game.people[other], message, read=other in seating_at(tx.conn, game.id).looking)


def take_back_offer(tx: Transaction, game: Game) -> None:
    """The offer of a draw or a rematch that `tell_of_offer` told of no longer stands."""
    if not game.policy.needs_presence:
        withdraw_all(tx, game.people, _offer_subject(game.id))


def _withdraw_series_notices(tx: Transaction, game: Game) -> None:
    if game.series.best_of not in (None, 1):
        for user_id in game.people:
            withdraw(tx, user_id, _series_subject(game))


def note_series_goes_on(tx: Transaction, created: GameCreated) -> None:
    game = created.game
    if game.previous_id is not None:
        _withdraw_series_notices(tx, game)
        if not game.policy.needs_presence:
            withdraw_all(tx, game.people, _offer_subject(game.previous_id))


def tell_of_series_ending(tx: Transaction, ended: SeriesEnded) -> None:
    """A series that was played out needs no word beside its last game's."""
    game = ended.game
    _withdraw_series_notices(tx, game)
    never_began = game.aborted and game.previous_id is None
    drawn = game.series.number == game.series.most_games and not game.aborted
    if never_began or ((drawn or game.series.winner is not None) and not game.series.forfeited):
        return
    kind = "series_forfeited" if game.series.forfeited else "series_lapsed"
    for seat, user_id, seen in _to_tell(game, ended.by, seating_at(tx.conn, game.id).taken):
        opponent_id, params = game.user_ids[1 - seat], _score(game, seat)
        notify(
            tx,
            user_id,
            Message(kind, _series_subject(game), game.id, opponent_id, params),
            read=seen,
        )
