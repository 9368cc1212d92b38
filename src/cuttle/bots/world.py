"""One guess at the hidden cards, in which both players act only on what they would know."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from cuttle.bots.features import chance_of_holding
from cuttle.bots.network import Network
from cuttle.bots.observation import Observation
from cuttle.engine import Move
from cuttle.engine.actions import APPLY
from cuttle.engine.board import Board
from cuttle.engine.cards import BIT, RANK, TWOS, cards_of, mask_of, parse_card
from cuttle.engine.legal import PASS, RESOLVE, faces_queen, legal_moves
from cuttle.engine.moves import make_move
from cuttle.engine.state import board_of
from cuttle.engine.view import sees_hand

_COUNTERS = {card: make_move("counter", card) for card in cards_of(TWOS)}


class World:
    """A board, and for each seat the set of cards that it cannot place."""

    __slots__ = ("board", "hidden")

    def __init__(self, board: Board, known: int = 0) -> None:
        """`known` holds the cards in a hand or on the deck whose place both players know."""
        self.board = board
        deck = mask_of(board.deck)
        self.hidden = [(deck | board.hand_of(1 - seat)) & ~known for seat in (0, 1)]

    @staticmethod
    def around(board: Board, seen: Observation) -> "World":
        return World(board, mask_of(map(parse_card, (*seen.known, *seen.deck_top))))

    @staticmethod
    def guess(seen: Observation, rng: Random) -> "World":
        return World.around(board_of(seen.sample(rng)), seen)

    def is_open(self, seat: int) -> bool:
        """Whether the deck is empty, and the seat knows the other hand."""
        return not self.board.deck and not self.board.hand_of(1 - seat) & self.hidden[seat]

    def copy(self) -> "World":
        new = object.__new__(World)
        new.board = self.board.copy()
        new.hidden = self.hidden.copy()
        return new

    def redealt(self, seat: int, order: list[int]) -> "World":
        """A copy whose cards hidden from `seat` are dealt in this order: deck first, hand last."""
        new = self.copy()
        board, hidden = new.board, self.hidden[seat]
        theirs = board.hand_of(1 - seat)
        dealt = mask_of(order[len(order) - (theirs & hidden).bit_count() :])
        if seat == board.turn:
            board.their_hand = theirs & ~hidden | dealt
        else:
            board.hand = theirs & ~hidden | dealt
        fresh = iter(order)
        board.deck = bytes(next(fresh) if hidden & BIT[card] else card for card in board.deck)
        board.seed = bytes(order).hex()  # a later reshuffle is unknown too
        new.hidden[1 - seat] = (self.hidden[1 - seat] | hidden) & ~dealt
        return new

    def play(self, move: Move) -> None:
        board, hidden = self.board, self.hidden
        reshuffles = board.reshuffles
        APPLY[move.verb](board, move)
        if board.reshuffles != reshuffles:
            hidden[0] = hidden[1] = mask_of(board.deck)
        shown = move.mask | mask_of(board.shown()) if board.phase == "seven" else move.mask
        for seat in (0, 1):
            hidden[seat] &= ~(shown | board.hand_of(seat))
            if not board.deck or sees_hand(board, seat, 1 - seat):
                hidden[seat] &= ~board.hand_of(1 - seat)

    def appraise(self, network: Network, moves: Sequence[Move] = ()) -> dict[Move, float]:
        """The mover's winning chance after each different move (of `moves`), without search."""
        board, seat = self.board, self.board.to_move
        assert seat is not None
        hidden = self.hidden[seat]
        return {
            move: _after(network, board, move, seat, hidden)
            for move in distinct(moves or legal_moves(board))
        }

    def instinct(self, network: Network) -> Move:
        """The move that looks best without search."""
        board, seat = self.board, self.board.to_move
        assert seat is not None
        moves = legal_moves(board)
        best, most = moves[0], -1.0
        if len(moves) > 1:
            for move in distinct(moves):
                chance = _after(network, board, move, seat, self.hidden[seat], most)
                if chance == 1:
                    return move
                if chance > most:
                    best, most = move, chance
        return best


def distinct(moves: Sequence[Move]) -> list[Move]:
    """Drop each move that differs from an earlier one only in the suits that it plays."""
    first: dict[object, Move] = {}
    for move in moves:
        first.setdefault(likeness(move), move)
    return list(first.values())


@lru_cache(4096)
def likeness(move: Move) -> str:
    return f"{move.verb} {[RANK[card] for card in cards_of(move.mask)]} {move.target}"


def _after(
    network: Network, board: Board, move: Move, seat: int, hidden: int, to_beat: float = -1
) -> float:
    """The seat's chance after the move. One that is no better than `to_beat` may be inexact."""
    board = board.copy()
    APPLY[move.verb](board, move)
    if move is PASS:
        hidden |= mask_of(board.deck)  # after a reshuffle
    if board.phase not in ("counter", "three"):
        return network.chance(board, seat, hidden)
    if board.to_move == seat:
        moves = distinct(legal_moves(board))
        return max(_after(network, board, reply, seat, hidden) for reply in moves)
    if board.phase == "three":
        return network.chance(board, seat, hidden)
    return _facing_counter(network, board, seat, hidden, to_beat)


def _facing_counter(
    network: Network, board: Board, seat: int, hidden: int, to_beat: float
) -> float:
    """The opponent may counter: weigh that by the odds that they hold a Two."""
    resolved = _after(network, board, RESOLVE, seat, hidden)
    if resolved <= to_beat or faces_queen(board):
        return resolved
    theirs = board.hand_of(1 - seat)
    twos, odds = theirs & ~hidden & TWOS & ~board.frozen, 1.0
    if not twos:
        twos, unknown = hidden & TWOS & ~mask_of(board.counters), theirs & hidden
        odds = chance_of_holding(twos.bit_count(), hidden.bit_count(), unknown.bit_count())
        if not odds:
            return resolved
        # Let one of their unknown cards be that Two.
        two = twos & -twos
        swap = 0 if unknown & two else two | unknown & -unknown
        if seat == board.turn:
            board.their_hand ^= swap
        else:
            board.hand ^= swap
    countered = _after(network, board, _COUNTERS[(twos & -twos).bit_length() - 1], seat, hidden)
    return resolved + odds * min(0.0, countered - resolved)
