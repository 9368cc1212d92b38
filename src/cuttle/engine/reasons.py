"""Why a move is not legal: short codes for the table, and sentences for errors.

Both use only what the seat to move may see.
"""

from cuttle.engine.board import Board
from cuttle.engine.cards import (
    BIT,
    FIVES,
    FOURS,
    JACKS,
    NAME,
    NINES,
    ONE_OFF_CARDS,
    PERMANENT_CARDS,
    POINT_CARDS,
    SEVENS,
    THREES,
    TWOS,
    cards_of,
    mask_of,
)
from cuttle.engine.legal import (
    DRAW,
    discard_count,
    faces_queen,
    legal_moves,
    nine_targets,
    takeable,
    two_targets,
)
from cuttle.engine.moves import NO_CARD, Move

_USES = {
    "points": (POINT_CARDS, "Only an Ace to a Ten can be played for points."),
    "scuttle": (POINT_CARDS, "Only an Ace to a Ten can scuttle."),
    "permanent": (PERMANENT_CARDS, "Only an Eight, Queen or King can be played as a permanent."),
    "jack": (JACKS, "Only a Jack can take over a point card."),
    "oneoff": (ONE_OFF_CARDS, "Only an Ace to a Seven, or a Nine, can be played as a one-off."),
    "counter": (TWOS, "Only a Two can counter."),
}
_SENTENCES = {
    "frozen": "That card is frozen until the end of your next turn.",
    "queen": "A Queen prevents that.",
    "no_target": "There is nothing for that card to target.",
    "too_low": "A scuttle needs a higher rank than its target, or the same rank and a higher suit.",
    "hand_full": "Your hand is full, so you cannot draw.",
    "deck_empty": "There is no card left in the deck for that.",
    "scrap_empty": "The scrap is empty, so a Three has nothing to take.",
    "only_threes": "The scrap holds only Threes, which a Three cannot take.",
    "opponent_hand_empty": "Your opponent has no card to discard.",
    "no_threes": "A Three cannot take a Three.",
}
_PLAYS = ("points", "scuttle", "permanent", "jack", "oneoff")
_ASKED = {
    "turn": (("draw", "pass", *_PLAYS), "It is your turn: draw, pass or play a card."),
    "counter": (("counter", "resolve"), "A one-off is waiting: counter it or let it resolve."),
    "three": (("take",), "Take a card from the scrap first."),
    "seven": (_PLAYS, "Play a card that the Seven turned up first."),
}


def refusal_codes(board: Board) -> dict[str, str]:
    if board.phase == "three":
        return {
            f"take {NAME[card]}": "no_threes" for card in cards_of(board.scrap ^ takeable(board))
        }
    if board.phase not in _ASKED:
        return {}
    legal = legal_moves(board)
    offered = {(move.verb, move.card) for move in legal}
    verbs = ("counter",) if board.phase == "counter" else _PLAYS
    codes = {}
    if board.phase == "turn" and DRAW not in legal:
        codes["draw"] = "hand_full" if board.deck else "deck_empty"
    for card in cards_of(_playable_from(board)):
        if board.frozen & BIT[card]:
            codes[NAME[card]] = "frozen"
            continue
        for verb in verbs:
            if _USES[verb][0] & BIT[card] and (verb, card) not in offered:
                codes[f"{verb} {NAME[card]}"] = _code(board, verb, card)
    return codes


def _playable_from(board: Board) -> int:
    return mask_of(board.shown()) if board.phase == "seven" else board.hand_of(board.to_move)


def _code(board: Board, verb: str, card: int) -> str:
    bit = BIT[card]
    if verb == "counter":
        return "queen"
    if verb == "scuttle":
        return "too_low" if board.their_points else "no_target"
    if bit & THREES:
        return "only_threes" if board.scrap else "scrap_empty"
    if bit & FOURS:
        return "opponent_hand_empty"
    if bit & (FIVES | SEVENS):
        return "deck_empty"
    return "queen" if _targets_but_for_queens(board, verb, card) else "no_target"


def _targets_but_for_queens(board: Board, verb: str, card: int) -> int:
    if verb != "oneoff":
        return board.their_points
    targets = two_targets if BIT[card] & TWOS else nine_targets
    return targets(board, past_queens=True)


def explain(board: Board, move: Move) -> str:
    """Say why a move that is not in the legal list is refused."""
    if board.phase == "over":
        return "The game is over."
    if board.phase not in _ASKED:
        count = discard_count(board)
        return f"Discard {count} {'card' if count == 1 else 'cards'} from your hand first."
    verbs, request = _ASKED[board.phase]
    if move.verb not in verbs:
        return request
    if move.verb == "pass":
        return "You can pass only when the deck is empty."
    if move.verb == "draw":
        return _SENTENCES[refusal_codes(board)["draw"]]
    if move.verb == "take":
        in_scrap = board.scrap & move.mask
        return _SENTENCES["no_threes"] if in_scrap else f"{move.cards[0]} is not in the scrap."
    return _explain_play(board, move, request)


def _explain_play(board: Board, move: Move, request: str) -> str:
    name = move.cards[0]
    if not move.mask & _playable_from(board):
        return request if board.phase == "seven" else f"{name} is not in your hand."
    able, only = _USES[move.verb]
    if not move.mask & able:
        return only
    codes = refusal_codes(board)
    if code := codes.get(name) or codes.get(f"{move.verb} {name}"):
        return _SENTENCES[code]
    if move.target == NO_CARD:
        return f"Name the card that {name} targets."
    if move.verb == "oneoff" and not move.mask & (TWOS | NINES):
        return "Only a Two or a Nine names a target."
    if not BIT[move.target] & _targets_but_for_queens(board, move.verb, move.card):
        return f"{name} cannot target {move.cards[1]} that way."
    return _SENTENCES["too_low" if move.verb == "scuttle" else "queen"]


def cannot_counter_publicly(board: Board) -> bool:
    """Whether everyone can tell that the seat to move has no counter."""
    return board.phase == "counter" and (faces_queen(board) or not board.hand_of(board.to_move))
