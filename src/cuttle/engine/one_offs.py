"""What each one-off does once its counter window has closed."""

from collections.abc import Callable

from cuttle.engine.board import Board, Phase
from cuttle.engine.cards import (
    ACE,
    BIT,
    FIVE,
    FOUR,
    NINE,
    RANK,
    SEVEN,
    SIX,
    THREE,
    TWO,
    mask_of,
)
from cuttle.engine.moves import Move
from cuttle.engine.turn import end_action


def resolve(board: Board, _: Move) -> None:
    one_off, counters = board.pending, board.counters
    assert one_off is not None
    if counters:
        board.scrap |= mask_of(counters)
        board.counters = ()
    if len(counters) % 2:
        finish(board)
    else:
        _EFFECTS[RANK[one_off.card]](board, one_off.target)


def scrap_pending(board: Board) -> None:
    if board.pending is not None:
        board.scrap |= board.pending.mask
        board.pending = None


def finish(board: Board) -> None:
    scrap_pending(board)
    end_action(board)


def draw_for_five(board: Board) -> None:
    rules = board.rules
    count = max(0, min(rules.five_draws, rules.draw_limit - board.hand.bit_count()))
    board.hand |= mask_of(board.deck[:count])
    board.deck = board.deck[count:]
    finish(board)


def _ask(board: Board, phase: Phase, seat: int) -> None:
    board.phase = phase
    board.to_move = seat


def _scrap_jacks(board: Board) -> None:
    for _, jack in board.jacks:
        board.scrap |= BIT[jack]
    board.jacks = ()


def _ace(board: Board, _: int) -> None:
    _scrap_jacks(board)
    board.scrap |= board.points | board.their_points
    board.points = board.their_points = board.score = board.their_score = 0
    board.laid = ()
    finish(board)


def _two(board: Board, target: int) -> None:
    board.lift_permanent(target)
    board.scrap |= BIT[target]
    finish(board)


def _three(board: Board, _: int) -> None:
    _ask(board, "three", board.turn)


def _four(board: Board, _: int) -> None:
    if board.their_hand:
        _ask(board, "four", 1 - board.turn)
    else:
        finish(board)


def _five(board: Board, _: int) -> None:
    if board.rules.five_discards and board.hand:
        _ask(board, "five", board.turn)
    else:
        draw_for_five(board)


def _six(board: Board, _: int) -> None:
    for point in sorted(dict(board.jacks)):
        if len(board.jacks_on(point)) % 2:
            board.switch_pile(point)
    _scrap_jacks(board)
    board.scrap |= board.permanents | board.their_permanents
    board.permanents = board.their_permanents = 0
    finish(board)


def _seven(board: Board, _: int) -> None:
    _ask(board, "seven", board.turn)


def _nine(board: Board, target: int) -> None:
    bit = BIT[target]
    if bit & (board.points | board.their_points):
        own = bool(board.points & bit)
        if board.rules.nine_returns_to_owner and len(board.jacks_on(target)) % 2:
            own = not own
        board.lift_pile(target)
    else:
        own = board.lift_permanent(target)
    if own:
        board.hand |= bit
    else:
        board.their_hand |= bit
    finish(board)
    # After the turn's end, which would thaw a card returned to the player's own hand.
    if board.rules.nine_freezes:
        board.frozen |= bit


_EFFECTS: dict[int, Callable[[Board, int], None]] = {
    ACE: _ace,
    TWO: _two,
    THREE: _three,
    FOUR: _four,
    FIVE: _five,
    SIX: _six,
    SEVEN: _seven,
    NINE: _nine,
}
