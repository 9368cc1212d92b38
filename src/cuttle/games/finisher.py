"""The one way in which a game ends."""

from typing import Literal

from sqlalchemy import insert

from cuttle.db.transaction import Transaction
from cuttle.games import series as series_policy
from cuttle.games.events import Cause, GameEnded, NextGameDue, SeriesEnded
from cuttle.games.game import (
    RATED_REMATCH_SECONDS,
    CalledOff,
    Ending,
    Game,
    Outcome,
    RatedReason,
    Rematch,
)
from cuttle.games.pair_cap import DailyCaps, may_rate_pairing, may_rate_rematch
from cuttle.games.seats import free_seats
from cuttle.games.series import Series
from cuttle.games.store import save_game
from cuttle.games.tables import results
from cuttle.ratings.ledger import rate_game

Category = Literal["rated", "casual", "computer"]
Result = Literal["win", "loss", "draw", "aborted"]
Lapse = Literal["no_show", "abandoned", "stalled"]

ABORTED = Outcome(None, "aborted")
# Losing on time in a scramble is no fault; sitting this long on one decision is.
STALL_SECONDS = 60


def category_of(game: Game) -> Category:
    return "rated" if game.rated else "computer" if game.against_computer else "casual"


def result_for(outcome: Outcome, seat: int) -> Result:
    if outcome.winner is None:
        return "aborted" if outcome == ABORTED else "draw"
    return "win" if outcome.winner == seat else "loss"


def lapse_of(game: Game, outcome: Outcome, seat: int) -> Lapse | None:
    """How a seat let its opponent down, given the game as it stood before it ended."""
    if outcome == ABORTED:
        return "no_show" if game.away[seat] is not None else None
    if outcome.winner == seat:
        return None
    if outcome.reason == "abandonment":
        return "abandoned"
    if outcome.reason == "timeout" and game.clock is not None:
        stalled = game.clock.remaining[seat] >= min(STALL_SECONDS, game.clock.initial / 2)
        return "stalled" if stalled else None
    return None


def _record_results(tx: Transaction, before: Game, ended: Game, outcome: Outcome) -> None:
    rows = [
        {
            "user_id": user_id,
            "game_id": ended.id,
            "opponent_id": ended.user_ids[1 - seat],
            "rules": ended.rules,
            "category": category_of(ended),
            "result": result_for(outcome, seat),
            "pairing": before.label,
            "lapse": lapse_of(before, outcome, seat) if before.counts_lapses else None,
            "finished_at": tx.now.wall,
        }
        for seat, user_id in enumerate(ended.people)
    ]
    tx.conn.execute(insert(results), rows)


def rematch_reason(tx: Transaction, game: Game, caps: DailyCaps) -> RatedReason:
    if game.policy.rematches == "never":  # the series' next game, on the terms of its first
        if not game.rated and game.rated_reason != "pair_cap":
            return game.rated_reason
        one, other = game.people
        allowed = may_rate_pairing(tx.conn, one, other, tx.now.wall, caps.pairings)
        return game.source if allowed else "pair_cap"
    if not game.rated:
        if game.source != "queue":
            return game.source
        return "guest" if any(player.kind == "guest" for player in game.players) else "unrated"
    one, other = game.people
    return (
        "rematch" if may_rate_rematch(tx.conn, one, other, tx.now.wall, caps.rematches) else "cap"
    )


def _called_off(game: Game, by: int | None) -> CalledOff:
    first, second = (since is not None for since in game.away)
    absent = (first, second) if by is None else (False, False)
    lapse = (first, second) if game.counts_lapses else (False, False)
    return CalledOff(game.seat_of(by), absent, lapse)


def _series_after(game: Game, outcome: Outcome) -> Series:
    if outcome != ABORTED:
        return game.series.after_game(outcome.winner)
    if game.previous_id is None:
        return game.series.lapsed()
    if game.policy.no_show != "forfeit":
        return game.series
    absent = [seat for seat in (0, 1) if game.away[seat] is not None]
    return game.series.left_by(absent[0]) if len(absent) == 1 else game.series.lapsed()


def finish(
    tx: Transaction,
    game: Game,
    outcome: Outcome,
    cause: Cause,
    by: int | None,
    caps: DailyCaps,
) -> Game:
    """Write a locked game's last move, its result, both ratings and the series score."""
    now, aborted = tx.now.site, outcome == ABORTED
    ended = game._replace(rated_reason="aborted") if aborted and game.rated else game
    changes = rate_game(tx, game.id, game.people, outcome.winner) if ended.rated else None
    _record_results(tx, game, ended, outcome)
    series = _series_after(game, outcome)
    if game.policy.holds_seats and series.awaits_more_games:
        tx.tell(*game.people)
    else:
        free_seats(tx, game)
    last = series.over and (game.policy.rematches == "never" or (aborted and not game.previous_id))
    rematch = Rematch(rematch_reason(tx, ended, caps), now + RATED_REMATCH_SECONDS)
    deals_in = game.policy.next_game_seconds
    break_seconds = series_policy.IDLE_SECONDS if deals_in is None else deals_in
    clock = game.clock
    if clock is not None and game.to_move is not None:
        clock = clock.charged(game.to_move, now)
    ended = ended._replace(
        status="over",
        clock=clock,
        deadline=now + break_seconds if series.awaits_more_games else None,
        draw_offer=None,
        series=series,
        ending=Ending(outcome, tx.now.wall, changes, _called_off(game, by) if aborted else None),
        rematch=None if last else rematch,
    )
    ended = save_game(tx, ended)
    tx.record(GameEnded(ended, outcome, cause, by))
    if series.over:
        tx.record(SeriesEnded(ended, cause, by))
    elif ended.is_overdue(now):
        tx.record(NextGameDue(ended))
    return ended
