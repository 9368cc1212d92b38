"""The mutable data behind a State, laid out for speed. Search works on it directly."""

from dataclasses import dataclass
from typing import Literal, TypeVar

from cuttle.engine.cards import BIT, RANK, mask_of
from cuttle.engine.moves import Move
from cuttle.engine.rulesets import Ruleset
from cuttle.engine.shuffle import shuffled

Phase = Literal["turn", "counter", "three", "four", "five", "seven", "limit", "over"]
T = TypeVar("T")

KINGS_SHIFT = 48
_allocate = object.__new__


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game ended. `winner` is None for a draw."""

    winner: int | None
    reason: Literal["goal", "stalemate"]


class Board:
    """Every card's place. Sets of cards are bit masks.

    `hand`, `points`, `score` and `permanents` belong to the seat whose turn it is, and the
    `their_` fields to the other, so the rules never index by seat.
    """

    __slots__ = (
        "counters",
        "deck",
        "frozen",
        "hand",
        "jacks",
        "laid",
        "outcome",
        "passes",
        "pending",
        "permanents",
        "phase",
        "points",
        "reshuffles",
        "rules",
        "score",
        "scrap",
        "seed",
        "their_hand",
        "their_permanents",
        "their_points",
        "their_score",
        "to_move",
        "turn",
    )

    def __init__(self, rules: Ruleset, seed: str, turn: int) -> None:
        self.rules = rules
        self.seed = seed
        self.reshuffles = 0
        self.turn = turn
        self.to_move: int | None = turn
        self.phase: Phase = "turn"
        self.outcome: Outcome | None = None
        self.hand = self.their_hand = 0
        self.points = self.their_points = 0
        self.score = self.their_score = 0
        self.permanents = self.their_permanents = 0
        self.jacks: tuple[tuple[int, int], ...] = ()  # (point card, Jack), lowest Jack first
        self.laid: tuple[int, ...] = ()  # point cards as they reached a side, only for display
        self.deck = b""
        self.scrap = self.frozen = self.passes = 0
        self.pending: Move | None = None  # the one-off in play
        self.counters: tuple[int, ...] = ()

    def copy(self) -> "Board":
        # Spelled out because a loop over the slots takes four times as long.
        new = _allocate(Board)
        new.rules = self.rules
        new.seed = self.seed
        new.reshuffles = self.reshuffles
        new.turn = self.turn
        new.to_move = self.to_move
        new.phase = self.phase
        new.outcome = self.outcome
        new.hand = self.hand
        new.their_hand = self.their_hand
        new.points = self.points
        new.their_points = self.their_points
        new.score = self.score
        new.their_score = self.their_score
        new.permanents = self.permanents
        new.their_permanents = self.their_permanents
        new.jacks = self.jacks
        new.laid = self.laid
        new.deck = self.deck
        new.scrap = self.scrap
        new.frozen = self.frozen
        new.passes = self.passes
        new.pending = self.pending
        new.counters = self.counters
        return new

    def by_seat(self, own: T, theirs: T) -> tuple[T, T]:
        """Turn (the turn's seat, the other) into (seat 0, seat 1), or back."""
        return (theirs, own) if self.turn else (own, theirs)

    def hand_of(self, seat: int | None) -> int:
        return self.hand if seat == self.turn else self.their_hand

    def goal(self, permanents: int) -> int:
        return self.rules.goals[(permanents >> KINGS_SHIFT).bit_count()]

    def shown(self) -> bytes:
        """The cards that a Seven has turned up."""
        return self.deck[: self.rules.seven_shows] if self.phase == "seven" else b""

    def jacks_on(self, point: int) -> list[int]:
        return [jack for under, jack in self.jacks if under == point]

    def top_jacks(self, points: int) -> int:
        tops = 0
        for point, jack in reversed(self.jacks):
            if points & BIT[point]:
                points ^= BIT[point]
                tops |= BIT[jack]
        return tops

    def switch_pile(self, point: int) -> None:
        gain = -RANK[point] if self.points & BIT[point] else RANK[point]
        self.score += gain
        self.their_score -= gain
        self.points ^= BIT[point]
        self.their_points ^= BIT[point]
        self.laid += (point,)

    def lift_pile(self, point: int) -> None:
        """Take a point card off the table, and scrap its Jacks."""
        if self.points & BIT[point]:
            self.points ^= BIT[point]
            self.score -= RANK[point]
        else:
            self.their_points ^= BIT[point]
            self.their_score -= RANK[point]
        if self.jacks and (jacks := self.jacks_on(point)):
            self.scrap |= mask_of(jacks)
            self.jacks = tuple([pair for pair in self.jacks if pair[0] != point])

    def lift_permanent(self, card: int) -> bool:
        """Take a permanent or top Jack off the table. True if the turn's seat controlled it."""
        for point, jack in self.jacks:
            if jack == card:
                own = bool(self.points & BIT[point])
                self.jacks = tuple(pair for pair in self.jacks if pair[1] != card)
                self.switch_pile(point)
                return own
        if self.permanents & BIT[card]:
            self.permanents ^= BIT[card]
            return True
        self.their_permanents ^= BIT[card]
        return False


def deal(rules: Ruleset, seed: str, dealer: int) -> Board:
    board = Board(rules, seed, 1 - dealer)
    cards = shuffled(range(52), seed, 0)
    board.their_hand = mask_of(cards[0:11:2])
    board.hand = mask_of(cards[1:11:2])
    board.deck = cards[11:]
    return board
