"""The one generator of legal moves."""

from itertools import combinations

from cuttle.engine.board import Board
from cuttle.engine.cards import (
    ACES,
    BIT,
    FIVE,
    FOUR,
    JACK,
    NINE,
    PERMANENT_CARDS,
    POINT_CARDS,
    QUEENS,
    RANK,
    SEVEN,
    SIXES,
    TEN,
    THREE,
    THREES,
    TWO,
    TWOS,
    cards_of,
    mask_of,
)
from cuttle.engine.moves import Move, make_move


class _Moves(dict[int, Move]):
    """Moves that differ only in their last card, made on first use."""

    def __init__(self, verb: str, *first: int) -> None:
        self.verb = verb
        self.first = first

    def __missing__(self, card: int) -> Move:
        move = self[card] = make_move(self.verb, *self.first, card)
        return move


DRAW, PASS, RESOLVE = make_move("draw"), make_move("pass"), make_move("resolve")
_ONE_OFF, _COUNTER, _TAKE = _Moves("oneoff"), _Moves("counter"), _Moves("take")
_DISCARD = _Moves("discard")
_DISCARD_PAIR, _SCUTTLE, _JACK, _AIMED_ONE_OFF = (
    tuple(_Moves(verb, card) for card in range(52))
    for verb in ("discard", "scuttle", "jack", "oneoff")
)
_UNCONDITIONAL = tuple(
    tuple(
        make_move(verb, card)
        for verb, cards in (
            ("points", POINT_CARDS),
            ("permanent", PERMANENT_CARDS),
            ("oneoff", ACES | SIXES),
        )
        if cards & BIT[card]
    )
    for card in range(52)
)
_LOWER = tuple(bit - 1 for bit in BIT)
_NEED_DECK = frozenset((FIVE, SEVEN))


def legal_moves(board: Board) -> list[Move]:
    phase = board.phase
    if phase == "turn":
        hand, deck = board.hand, board.deck
        moves = [DRAW if deck else PASS]
        if hand:
            if deck and hand.bit_count() >= board.rules.draw_limit:
                moves.clear()
            _add_plays(moves, board, hand & ~board.frozen if board.frozen else hand, len(deck))
        return moves
    if phase == "counter":
        twos = (board.hand if board.to_move == board.turn else board.their_hand) & TWOS
        if not twos or faces_queen(board):
            return [RESOLVE]
        return [RESOLVE, *[_COUNTER[card] for card in cards_of(twos & ~board.frozen)]]
    if phase == "seven":
        return _seven_moves(board)
    if phase == "three":
        return [_TAKE[card] for card in cards_of(takeable(board))]
    if phase == "over":
        return []
    return _discards(board.hand_of(board.to_move), discard_count(board))


def _add_plays(moves: list[Move], board: Board, cards: int, deck_left: int) -> None:
    """Add every way to play these cards, which come from the hand or from a Seven."""
    their_points = board.their_points
    while cards:
        card = cards.bit_length() - 1
        cards ^= BIT[card]
        moves += _UNCONDITIONAL[card]
        rank = RANK[card]
        if rank > TEN:
            if rank == JACK and their_points and not board.their_permanents & QUEENS:
                _add_aimed(moves, _JACK[card], their_points)
            continue
        if their_points and (lower := their_points & _LOWER[card]):
            _add_aimed(moves, _SCUTTLE[card], lower)
        if rank == TWO:
            if targets := two_targets(board):
                _add_aimed(moves, _AIMED_ONE_OFF[card], targets)
        elif rank == NINE:
            if targets := nine_targets(board):
                _add_aimed(moves, _AIMED_ONE_OFF[card], targets)
        elif rank == THREE:
            if takeable(board):
                moves.append(_ONE_OFF[card])
        elif rank == FOUR:
            if board.their_hand or not board.rules.four_needs_victim:
                moves.append(_ONE_OFF[card])
        elif deck_left and rank in _NEED_DECK:
            moves.append(_ONE_OFF[card])


def _add_aimed(moves: list[Move], by_target: _Moves, targets: int) -> None:
    while targets:
        target = targets.bit_length() - 1
        targets ^= BIT[target]
        moves.append(by_target[target])


def _seven_moves(board: Board) -> list[Move]:
    shown = board.shown()
    moves: list[Move] = []
    _add_plays(moves, board, mask_of(shown), len(board.deck) - 1)
    if moves:
        return moves
    if board.rules.stuck_jack_gives_pile and board.points:
        return [_JACK[jack][point] for jack in shown for point in cards_of(board.points)]
    return [make_move(board.rules.stuck_jack, jack) for jack in shown]


def _discards(hand: int, count: int) -> list[Move]:
    cards = cards_of(hand)
    if count == 1:
        return [_DISCARD[card] for card in cards]
    if count == 2:
        return [_DISCARD_PAIR[low][high] for low, high in combinations(cards, 2)]
    return [make_move("discard", *chosen) for chosen in combinations(cards, count)]


def discard_count(board: Board) -> int:
    """How many cards the four, five or limit phase asks for."""
    if board.phase == "four":
        return min(2, board.their_hand.bit_count())
    return board.hand.bit_count() - board.rules.keep_limit if board.phase == "limit" else 1


def faces_queen(board: Board) -> bool:
    """Whether the opponent of the seat to move has a Queen."""
    facing = board.their_permanents if board.to_move == board.turn else board.permanents
    return facing & QUEENS != 0


def takeable(board: Board) -> int:
    return board.scrap if board.rules.three_takes_threes else board.scrap & ~THREES


def exposed(board: Board, permanents: int) -> int:
    """The cards of a side that its Queens leave open. -1, every bit, when it has no Queen."""
    queens = permanents & QUEENS
    if not queens:
        return -1
    return 0 if board.rules.queens_protect_queens and queens.bit_count() > 1 else queens


def two_targets(board: Board, past_queens: bool = False) -> int:
    if not (board.their_permanents or board.permanents or board.jacks):
        return 0
    return _targets(board, board.rules.two_targets_own, False, past_queens)


def nine_targets(board: Board, past_queens: bool = False) -> int:
    rules = board.rules
    return _targets(board, rules.nine_targets_own, rules.nine_targets_points, past_queens)


def _targets(board: Board, own_side: bool, point_cards: bool, past_queens: bool) -> int:
    theirs, own = board.their_permanents, board.permanents
    if board.jacks:
        theirs |= board.top_jacks(board.their_points)
        own |= board.top_jacks(board.points)
    if point_cards:
        theirs |= board.their_points
        own |= board.points
    if theirs & QUEENS and not past_queens:
        theirs &= exposed(board, theirs)
    if not own_side:
        return theirs
    if own & QUEENS and board.rules.queens_stop_own_cards and not past_queens:
        own &= exposed(board, own)
    return theirs | own
