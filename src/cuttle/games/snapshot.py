"""What one seat, or a spectator, is sent. Every card in it comes from a view or a seen event."""

from dataclasses import dataclass
from typing import Any

from cuttle.engine import refusals, seen_by
from cuttle.games.clock import Clock
from cuttle.games.days import Correspondence
from cuttle.games.draws import barred_seat
from cuttle.games.game import RATED_REASONS, Game, Rematch

Snapshot = dict[str, Any]


def _ms(seconds: float) -> int:
    return max(0, round(seconds * 1000))


def _clock(clock: Clock, running: int | None, now: float) -> dict[str, Any]:
    shown = clock if running is None else clock.charged(running, now)
    return {
        "initial": clock.initial,
        "increment": clock.increment,
        "ms": [_ms(seconds) for seconds in shown.remaining],
        "running": running,
        "free_ms": 0 if running is None else _ms(clock.since - now),
    }


def _days(game: Game, time: Correspondence, now: float) -> dict[str, Any]:
    left = None
    if game.to_move is not None and game.deadline is not None:
        left = _ms(time.time_left(game.to_move, game.deadline, now))
    return {
        "days": time.days,
        "ms": left,
        "holiday_ms": [_ms(each - now) for each in time.holidays],
    }


@dataclass(frozen=True, slots=True)
class Waiting:
    joined: list[bool]
    ms: int
    lapse: bool
    """Missing the game, or calling it off, counts towards a cool-down."""
    forfeit: bool
    """Missing the game forfeits a tournament's match."""


def waiting_of(game: Game, now: float) -> Waiting | None:
    if game.status != "waiting" or game.deadline is None:
        return None
    joined = [since is None for since in game.away]
    forfeit = game.policy.no_show == "forfeit"
    return Waiting(joined, _ms(game.deadline - now), game.counts_lapses, forfeit)


def _rematch(game: Game, rematch: Rematch, now: float) -> dict[str, Any]:
    reason = rematch.reason_at(now)
    return {
        "offers": rematch.offers,
        "declined": rematch.declined,
        "rated": reason in RATED_REASONS,
        "reason": reason,
        "rated_for_ms": _ms(rematch.rated_until - now) if reason == "rematch" else None,
        "next_game_id": rematch.next_game_id,
        "ended": rematch.ended,
        "barred": [game.rematch_bar(seat) for seat in (0, 1)],
    }


def _when_they_apply(game: Game, now: float, abandon_seconds: float) -> Snapshot:
    parts: Snapshot = {}
    if waiting := waiting_of(game, now):
        parts["waiting"] = waiting
    if game.status == "playing" and game.away != (None, None) and game.policy.claims:
        parts["away"] = [
            None if since is None else _ms(since + abandon_seconds - now) for since in game.away
        ]
        if game.may_be_carried_on:
            parts["may_carry_on"] = True
    if game.correspondence is not None:
        parts["correspondence"] = _days(game, game.correspondence, now)
    if game.draw_offer is not None:
        parts["draw_offer"] = game.draw_offer
    if game.status == "playing" and game.draw_run:
        if game.draw_run.declined:
            parts["draw_declined"] = 1 - game.draw_run.seat
        if (barred := barred_seat(game)) is not None:
            parts["draw_barred"] = barred
    if game.ending and game.ending.called_off:
        parts["called_off"] = game.ending.called_off
    if game.ending and game.ending.rating_changes:
        parts["rating_changes"] = game.ending.rating_changes
    if game.rematch:
        parts["rematch"] = _rematch(game, game.rematch, now)
    return parts


def snapshot(game: Game, seat: int | None, now: float, abandon_seconds: float) -> Snapshot:
    to_move = game.to_move
    deciding = seat is not None and seat == to_move
    result = {
        "game_id": game.id,
        "version": game.version,
        "status": game.status,
        "rules": game.rules,
        "rated": game.rated,
        "rated_reason": game.rated_reason,
        "seat": seat,
        "dealer": game.dealer,
        "players": game.players,
        "ply": game.ply,
        "to_move": to_move,
        "legal": [str(move) for move in game.state.legal_moves()] if deciding else [],
        "outcome": game.outcome,
        "series": game.series,
        "clock": game.clock and _clock(game.clock, to_move, now),
        "view": game.state.view(seat if game.shows_hands else None),
        "events": [seen_by(event, seat) for event in game.events],
        **_when_they_apply(game, now, abandon_seconds),
    }
    if deciding and (reasons := refusals(game.state)):
        result["refusals"] = reasons
    return result
