"""What each move does. `APPLY[move.verb](board, move)` plays a legal move in place."""

from collections.abc import Callable

from cuttle.engine.board import Board
from cuttle.engine.cards import BIT, RANK, cards_of
from cuttle.engine.moves import Move
from cuttle.engine.one_offs import draw_for_five, finish, resolve, scrap_pending
from cuttle.engine.shuffle import shuffled
from cuttle.engine.turn import STALEMATE, end_action, end_game

PASSES_TO_END = 3


def _spend(board: Board, move: Move) -> None:
    """Take the played card from where it is: the hand, or among a Seven's cards."""
    board.passes = 0
    if board.phase == "seven":
        board.deck = board.deck.replace(bytes((move.card,)), b"")
        scrap_pending(board)
    else:
        board.hand ^= move.mask


def _draw(board: Board, _: Move) -> None:
    board.passes = 0
    board.hand |= BIT[board.deck[0]]
    board.deck = board.deck[1:]
    end_action(board)


def _pass(board: Board, _: Move) -> None:
    board.passes += 1
    if board.passes < PASSES_TO_END:
        end_action(board)
    elif board.rules.reshuffles and board.scrap:
        board.reshuffles += 1
        board.deck = shuffled(cards_of(board.scrap), board.seed, board.reshuffles)
        board.scrap = board.passes = 0
        end_action(board)
    else:
        end_action(board)  # in Classic, even a pass claims a goal already reached
        if board.outcome is None:
            end_game(board, STALEMATE)


def _points(board: Board, move: Move) -> None:
    _spend(board, move)
    board.points |= move.mask
    board.score += RANK[move.card]
    board.laid += (move.card,)
    end_action(board)


def _scuttle(board: Board, move: Move) -> None:
    _spend(board, move)
    board.lift_pile(move.target)
    board.scrap |= move.mask | BIT[move.target]
    end_action(board)


def _permanent(board: Board, move: Move) -> None:
    _spend(board, move)
    board.permanents |= move.mask
    end_action(board)


def _jack(board: Board, move: Move) -> None:
    _spend(board, move)
    board.jacks += ((move.target, move.card),)
    board.switch_pile(move.target)
    end_action(board)


def _one_off(board: Board, move: Move) -> None:
    _spend(board, move)
    board.pending = move
    board.phase = "counter"
    board.to_move = 1 - board.turn


def _give_up(board: Board, cards: int) -> None:
    """Remove cards from the hand of the seat to move."""
    if board.to_move == board.turn:
        board.hand ^= cards
    else:
        board.their_hand ^= cards
    board.frozen &= ~cards


def _counter(board: Board, move: Move) -> None:
    _give_up(board, move.mask)
    board.counters += (move.card,)
    board.to_move = board.turn if len(board.counters) % 2 else 1 - board.turn


def _take(board: Board, move: Move) -> None:
    if board.phase == "seven":
        _spend(board, move)
    else:
        board.scrap ^= move.mask
    board.hand |= move.mask
    finish(board)


def _discard(board: Board, move: Move) -> None:
    if board.phase == "seven":
        _spend(board, move)
    else:
        _give_up(board, move.mask)
    board.scrap |= move.mask
    if board.phase == "five":
        draw_for_five(board)
    else:
        finish(board)


APPLY: dict[str, Callable[[Board, Move], None]] = {
    "draw": _draw,
    "pass": _pass,
    "points": _points,
    "scuttle": _scuttle,
    "permanent": _permanent,
    "jack": _jack,
    "oneoff": _one_off,
    "counter": _counter,
    "resolve": resolve,
    "take": _take,
    "discard": _discard,
}
