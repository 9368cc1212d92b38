"""Checks that the rules can go on from a board that was read, not played to."""

from cuttle.engine.actions import PASSES_TO_END
from cuttle.engine.board import Board
from cuttle.engine.cards import FIVES, FOURS, SEVENS, THREES
from cuttle.engine.legal import legal_moves
from cuttle.engine.rulesets import NO_LIMIT

# Play never leaves a hand more than 2 over the limit. The ways to discard grow exponentially.
_MOST_OVER_LIMIT = 4
_ONE_OFF_OF_PHASE = {"three": THREES, "four": FOURS, "five": FIVES, "seven": SEVENS}


def check_plausible(board: Board) -> None:
    rules = board.rules
    most = min(rules.keep_limit + _MOST_OVER_LIMIT, NO_LIMIT)
    if max(board.hand.bit_count(), board.their_hand.bit_count()) > most:
        raise ValueError(f"A hand can hold at most {most} cards in {rules.id}")
    if board.pending is None and (board.phase == "counter" or board.phase in _ONE_OFF_OF_PHASE):
        raise ValueError(f"The {board.phase} phase needs a pending one-off")
    if board.phase == "over":
        _check_ending(board)
    elif board.passes == PASSES_TO_END:
        raise ValueError("passes must be 0, 1 or 2 while the game goes on")
    if board.pending is not None:
        _check_one_off(board)
    if board.phase == "limit" and board.hand.bit_count() <= rules.keep_limit:
        raise ValueError("The limit phase needs a hand over the limit")
    if board.phase == "four" and not board.their_hand:
        raise ValueError("The four phase needs a card to discard")
    if board.phase == "five" and not rules.five_discards:
        raise ValueError(f"There is no five phase in {rules.id}")
    if board.phase != "over" and not legal_moves(board):
        raise ValueError(f"The {board.phase} phase has no legal move here")


def _check_one_off(board: Board) -> None:
    one_off = board.pending
    assert one_off is not None
    if board.phase != "counter":
        if not one_off.mask & _ONE_OFF_OF_PHASE.get(board.phase, 0):
            raise ValueError(f"'{one_off}' cannot be pending in the {board.phase} phase")
        if board.counters:
            raise ValueError("Counters are in the scrap once the counter phase has ended")
    before = board.copy()
    before.phase = "turn"
    before.hand = one_off.mask
    if one_off.mask & FOURS:
        before.their_hand = one_off.mask  # the victim's last card may have gone as a counter
    if one_off not in legal_moves(before):
        raise ValueError(f"The pending '{one_off}' could not have been played here")


def _check_ending(board: Board) -> None:
    assert board.outcome is not None
    winner = board.outcome.winner
    reached = board.by_seat(
        board.score >= board.goal(board.permanents),
        board.their_score >= board.goal(board.their_permanents),
    )
    if winner is None and board.passes != PASSES_TO_END:
        raise ValueError("A drawn game must end in three passes")
    if winner is not None and not reached[winner]:
        raise ValueError("The winner has not reached their goal")
