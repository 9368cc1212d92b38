"""The end of an action: a win, the hand limit, or the other player's turn."""

from cuttle.engine.board import KINGS_SHIFT, Board, Outcome

_WINS = (Outcome(0, "goal"), Outcome(1, "goal"))
_COUNT = tuple(kings.bit_count() for kings in range(16))
STALEMATE = Outcome(None, "stalemate")


def end_action(board: Board) -> None:
    rules = board.rules
    goals = rules.goals
    own, theirs = board.permanents, board.their_permanents
    if board.score >= goals[_COUNT[own >> KINGS_SHIFT] if own else 0]:
        end_game(board, _WINS[board.turn])
    elif (
        board.their_score >= goals[_COUNT[theirs >> KINGS_SHIFT] if theirs else 0]
        and not rules.wins_on_own_turn_only
    ):
        end_game(board, _WINS[1 - board.turn])
    elif board.hand.bit_count() > rules.keep_limit:
        board.phase = "limit"
        board.to_move = board.turn
    else:
        if board.frozen:
            board.frozen &= board.their_hand
        board.hand, board.their_hand = board.their_hand, board.hand
        board.points, board.their_points = board.their_points, board.points
        board.score, board.their_score = board.their_score, board.score
        board.permanents, board.their_permanents = theirs, own
        board.turn = board.to_move = 1 - board.turn
        board.phase = "turn"


def end_game(board: Board, outcome: Outcome) -> None:
    board.outcome = outcome
    board.phase = "over"
    board.to_move = None
