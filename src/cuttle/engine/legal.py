"""The one generator of legal moves."""

from functools import cache, partial
from itertools import combinations, starmap

from cuttle.engine.board import Board
from cuttle.engine.cards import (
    ACES,
    ALL_CARDS,
    BIT,
    FIVE,
    FOUR,
    JACK,
    NINES,
    ONE_OFF_CARDS,
    PERMANENT_CARDS,
    POINT_CARDS,
    QUEENS,
    RANK,
    SEVEN,
    SIXES,
    THREE,
    THREES,
    TWO,
    TWOS,
    cards_of,
    mask_of,
)
from cuttle.engine.moves import Move, make_move

Moves = tuple[Move, ...]


def _by_last_card(verb: str, *first: int, below: int = 52) -> Moves:
    return tuple(make_move(verb, *first, card) for card in range(below))


def _uses(card: int) -> tuple[int, int, Moves, int, Moves, Move | None]:
    """A card's bit and rank; its moves that are always legal; the piles that it can scuttle or
    steal, and those moves; and its one-off, if that is legal only at times."""
    bit, rank = BIT[card], RANK[card]
    plain = {"points": POINT_CARDS, "permanent": PERMANENT_CARDS, "oneoff": ACES | SIXES}
    always = tuple(make_move(verb, card) for verb, cards in plain.items() if cards & bit)
    reach = POINT_CARDS & bit - 1 if rank <= JACK else 0
    attacks = _by_last_card("jack" if rank == JACK else "scuttle", card, below=reach.bit_length())
    one_off = make_move("oneoff", card) if bit & ONE_OFF_CARDS & ~plain["oneoff"] else None
    return bit, rank, always, reach, attacks, one_off


DRAW, PASS, RESOLVE = make_move("draw"), make_move("pass"), make_move("resolve")
_ONLY_DRAW, _ONLY_RESOLVE = (DRAW,), (RESOLVE,)
_USES = tuple(_uses(card) for card in range(52))
_AIMED_ONE_OFFS = {card: _by_last_card("oneoff", card) for card in cards_of(TWOS | NINES)}
_COUNTER, _TAKE, _DISCARD = map(_by_last_card, ("counter", "take", "discard"))
_discard_pair = cache(partial(make_move, "discard"))
_NOT_THREES = ALL_CARDS ^ THREES
_NEED_DECK = frozenset((FIVE, SEVEN))


def legal_moves(board: Board) -> Moves:
    phase = board.phase
    if phase == "turn":
        hand = board.hand
        if not board.deck:
            return _with_plays([PASS], board, hand, False)
        if not hand:
            return _ONLY_DRAW
        first = [DRAW] if hand.bit_count() < board.rules.draw_limit else []
        return _with_plays(first, board, hand, True)
    if phase == "counter":
        twos = (board.hand if board.to_move == board.turn else board.their_hand) & TWOS
        if not twos or faces_queen(board):
            return _ONLY_RESOLVE
        return (RESOLVE, *[_COUNTER[card] for card in cards_of(twos & ~board.frozen)])
    if phase == "seven":
        return _seven_moves(board)
    if phase == "three":
        return tuple([_TAKE[card] for card in cards_of(takeable(board))])
    if phase == "over":
        return ()
    return _discards(board.hand_of(board.to_move), discard_count(board))


def _with_plays(moves: list[Move], board: Board, cards: int, deck_left: bool) -> Moves:
    """Add every way to play these cards, which come from the hand or from a Seven."""
    their_points = board.their_points
    if board.frozen:
        cards &= ~board.frozen
    while cards:
        bit, rank, always, reach, attacks, one_off = _USES[cards.bit_length() - 1]
        cards ^= bit
        moves += always
        if their_points and (piles := their_points & reach):
            if rank == JACK and board.their_permanents & QUEENS:
                continue
            while piles:
                pile = piles.bit_length() - 1
                piles ^= BIT[pile]
                moves.append(attacks[pile])
        if one_off is None:
            continue
        if rank in _NEED_DECK:
            if deck_left:
                moves.append(one_off)
        elif rank == THREE:
            if takeable(board):
                moves.append(one_off)
        elif rank == FOUR:
            if board.their_hand or not board.rules.four_needs_victim:
                moves.append(one_off)
        elif targets := two_targets(board) if rank == TWO else nine_targets(board):
            aimed = _AIMED_ONE_OFFS[one_off.card]
            while targets:
                target = targets.bit_length() - 1
                targets ^= BIT[target]
                moves.append(aimed[target])
    return tuple(moves)


def _seven_moves(board: Board) -> Moves:
    shown = board.shown()
    if moves := _with_plays([], board, mask_of(shown), len(board.deck) > 1):
        return moves
    if board.rules.stuck_jack_gives_pile and board.points:
        piles = cards_of(board.points)
        return tuple(make_move("jack", jack, pile) for jack in shown for pile in piles)
    return tuple(make_move(board.rules.stuck_jack, jack) for jack in shown)


def _discards(hand: int, count: int) -> Moves:
    cards = cards_of(hand)
    if count == 1:
        return tuple([_DISCARD[card] for card in cards])
    make = _discard_pair if count == 2 else partial(make_move, "discard")
    return tuple(starmap(make, combinations(cards, count)))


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
    return board.scrap if board.rules.three_takes_threes else board.scrap & _NOT_THREES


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
