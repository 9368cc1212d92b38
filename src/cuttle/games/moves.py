"""What a move does to a game, as a pure function of the time."""

from typing import NamedTuple

from cuttle.engine import IllegalMove, Move, State, forced_move, narrate
from cuttle.engine.record import MOVE_CAP
from cuttle.errors import Invalid, Refusal
from cuttle.games.clock import Clock
from cuttle.games.draws import after_playing_on
from cuttle.games.game import BOT_SEAT, Game, Outcome

IDLE_SECONDS = 86400
# After this long, any process may think for the computer, since the first may have died.
BOT_SECONDS = 4.0


class PlayedMove(NamedTuple):
    """All that `after_move` needs to play it again. It names no card that stays hidden."""

    seat: int
    ply: int
    text: str
    now: float


class TimeIsUp(Exception):
    """The clock seems to have run out. Only a confirmed time can tell."""

    def __init__(self, game_id: str) -> None:
        self.game_id = game_id


def require_time_left(game: Game, now: float) -> None:
    if game.status != "over" and game.is_overdue(now) and not game.awaits_bot:
        raise TimeIsUp(game.id)


def decision_deadline(game: Game, state: State, clock: Clock | None, now: float) -> float:
    if clock is not None and state.to_move is not None:
        return clock.runs_out(state.to_move)
    if game.correspondence is not None and state.to_move is not None:
        return game.correspondence.deadline(state.to_move, now)
    awaits_bot = game.against_computer and state.to_move == BOT_SEAT
    return now + (BOT_SECONDS if awaits_bot else IDLE_SECONDS)


def begun(game: Game, now: float) -> Game:
    clock = game.clock and game.clock.started(now)
    deadline = decision_deadline(game, game.state, clock, now)
    return game._replace(status="playing", clock=clock, deadline=deadline, away=(None, None))


def _checked_move(game: Game, seat: int, ply: int, text: str) -> Move:
    if ply != game.ply:
        raise Refusal("stale")
    if game.status != "playing":
        raise Refusal("illegal.game_over" if game.status == "over" else "illegal.not_started")
    if game.to_move != seat:
        raise Refusal("illegal.opponents_decision")
    try:
        return Move.parse(text)
    except ValueError as error:
        raise Invalid("illegal", detail=str(error)) from None


def after_move(game: Game, seat: int, ply: int, text: str, now: float) -> Game:
    """The game after the move, and after any reply that public information forces."""
    move: Move | None = _checked_move(game, seat, ply, text)
    require_time_left(game, now)
    state, moves, events = game.state, game.moves, []
    while move is not None and len(moves) < MOVE_CAP:
        try:
            events.append(narrate(state, move))
        except IllegalMove as error:
            raise Refusal("illegal", detail=str(error)) from None
        state, moves = state.play(move), (*moves, str(move))
        move = forced_move(state)
    clock = game.clock
    if clock is not None:
        clock = clock.charged(seat, now)
        if state.turn != game.state.turn:
            clock = clock.incremented(game.state.turn)
        # A window is open exactly when the last move was a one-off or a counter.
        clock = clock.started(now, counter_window=moves[-1].startswith(("oneoff", "counter")))
    return after_playing_on(game, seat, moves[ply])._replace(
        state=state,
        moves=moves,
        events=events,
        clock=clock,
        deadline=decision_deadline(game, state, clock, now),
    )


def outcome_by_play(game: Game) -> Outcome | None:
    """How the moves so far end the game, if they do."""
    if ended := game.state.outcome:
        return Outcome(ended.winner, ended.reason)
    return Outcome(None, "stalemate") if game.ply >= MOVE_CAP else None
