"""A position as one seat knows it, reduced to the numbered features that the network reads.

`hidden` is the set of cards that the seat cannot place. Such a card is only ever counted, even in
the seat's own hand: that is how a draw is valued before the card is seen.
"""

from dataclasses import dataclass
from functools import lru_cache
from math import comb

from cuttle.engine.board import Board
from cuttle.engine.cards import (
    ACES,
    BIT,
    EIGHTS,
    JACKS,
    KINGS,
    POINT_CARDS,
    QUEENS,
    RANK,
    TENS,
    TWOS,
    cards_of,
    score_of,
)
from cuttle.engine.rulesets import RULESETS

Features = tuple[int, ...]
_CACHED = 8192


@dataclass(frozen=True, slots=True)
class Group:
    """A run of features. In an ordered group they are the values of one quantity."""

    start: int
    size: int
    ordered: bool

    def at(self, value: int) -> int:
        return self.start + max(0, min(value, self.size - 1))


GROUPS: list[Group] = []


def _group(size: int, ordered: bool = True) -> Group:
    GROUPS.append(Group(sum(group.size for group in GROUPS), size, ordered))
    return GROUPS[-1]


def _per_side(size: int, ordered: bool = True) -> tuple[Group, Group]:
    return _group(size, ordered), _group(size, ordered)


_PHASES = ("turn", "three", "four", "five", "seven", "limit")
_KEY_RANKS = (ACES, TWOS, TENS, JACKS, KINGS)

_RULES, _PHASE = _group(len(RULESETS), False), _group(len(_PHASES), False)
_DECK, _PASSES = _group(12), _group(3)
_SCORE, _NEED, _TOP_PILE, _PILES, _STOLEN = (_per_side(size) for size in (21, 22, 11, 5, 16))
_KINGS, _QUEENS, _EIGHTS = _per_side(4), _per_side(3), _per_side(2)
_HELD = _per_side(13, False)
_HAND_SIZE, _UNKNOWN, _FROZEN = _per_side(10), _per_side(8), _per_side(2)
_WINNERS, _TURNS_TO_GOAL, _WINNER_ODDS = _per_side(3), _per_side(5), _per_side(11)
_UNSEEN = [_group(5) for _ in _KEY_RANKS]
_IN_SCRAP, _BEST_IN_SCRAP = _group(len(_KEY_RANKS), False), _group(11)

FEATURE_COUNT = sum(group.size for group in GROUPS)


def describe(board: Board, seat: int, hidden: int) -> tuple[Features, ...]:
    """The features in parts, each cached, because a move changes only a few of them."""
    rules, jacks, frozen = board.rules.id, board.jacks, board.frozen
    side = 0 if seat == board.turn else 1  # of the turn's seat: 0 is "mine"
    table, reach, prey = _table(side, rules, board.points, board.permanents, jacks)
    their_table, their_reach, their_prey = _table(
        1 - side, rules, board.their_points, board.their_permanents, jacks
    )
    hand, theirs = board.hand, board.their_hand
    unknown, their_unknown = (hand & hidden).bit_count(), (theirs & hidden).bit_count()
    return (
        table,
        their_table,
        _hand(side, hand & ~hidden, frozen, reach, their_prey),
        _hand(1 - side, theirs & ~hidden, frozen, their_reach, prey),
        _odds(side, hand.bit_count(), unknown, hidden, reach, their_prey),
        _odds(1 - side, theirs.bit_count(), their_unknown, hidden, their_reach, prey),
        _context(rules, board.phase, len(board.deck), board.passes, hidden),
        _scrap(board.scrap),
    )


def chance_of_holding(wanted: int, among: int, held: int) -> float:
    """The chance that `held` cards out of `among` include at least one of `wanted`."""
    return 1 - comb(among - wanted, held) / comb(among, held) if 0 < held <= among else 0.0


@lru_cache(_CACHED)
def _table(
    side: int, rules: str, points: int, permanents: int, jacks: tuple[tuple[int, int], ...]
) -> tuple[Features, tuple[int, int], int]:
    """One side's features, what it needs now and with one more King, and what a Jack could take."""
    goals = RULESETS[rules].goals
    score, kings = score_of(points), (permanents & KINGS).bit_count()
    need = goals[kings] - score
    top = _top_rank(points)
    stolen = 0
    for point, _ in jacks:
        stolen ^= BIT[point]
    features = (
        _SCORE[side].at(score),
        _NEED[side].at(need),
        _TOP_PILE[side].at(top),
        _PILES[side].at(points.bit_count()),
        _STOLEN[side].at(score_of(stolen & points)),
        _KINGS[side].at(kings),
        _QUEENS[side].at((permanents & QUEENS).bit_count()),
        _EIGHTS[side].at((permanents & EIGHTS).bit_count()),
    )
    return features, (need, goals[min(kings + 1, 4)] - score), 0 if permanents & QUEENS else top


def _top_rank(cards: int) -> int:
    return ((cards & POINT_CARDS).bit_length() + 3) // 4


def _winners(reach: tuple[int, int], prey: int) -> int:
    """The cards that would win at once."""
    need, need_with_king = reach
    cards = POINT_CARDS & -BIT[4 * max(need - 1, 0)] if need <= 10 else 0
    return cards | (JACKS if prey >= need else 0) | (KINGS if need_with_king <= 0 else 0)


@lru_cache(_CACHED)
def _hand(side: int, known: int, frozen: int, reach: tuple[int, int], prey: int) -> Features:
    need, need_with_king = reach
    steps = [RANK[card] for card in cards_of(known & POINT_CARDS)]
    if known & JACKS:
        steps.append(prey)
    if known & KINGS:
        steps.append(need - need_with_king)
    steps.sort(reverse=True)
    turns = next((count for count in range(4) if sum(steps[:count]) >= need), 4)
    return (
        *[_HELD[side].start + (card >> 2) for card in cards_of(known)],
        _FROZEN[side].at((known & frozen).bit_count()),
        _WINNERS[side].at((known & ~frozen & _winners(reach, prey)).bit_count()),
        _TURNS_TO_GOAL[side].at(turns),
    )


@lru_cache(_CACHED)
def _odds(
    side: int, size: int, unknown: int, hidden: int, reach: tuple[int, int], prey: int
) -> Features:
    winners = (hidden & _winners(reach, prey)).bit_count()
    odds = chance_of_holding(winners, hidden.bit_count(), unknown)
    return (
        _HAND_SIZE[side].at(size),
        _UNKNOWN[side].at(unknown),
        _WINNER_ODDS[side].at(round(odds * 10)),
    )


@lru_cache(_CACHED)
def _context(rules: str, phase: str, deck_size: int, passes: int, hidden: int) -> Features:
    return (
        _RULES.at(list(RULESETS).index(rules)),
        _PHASE.at(_PHASES.index(phase)),
        _DECK.at(deck_size if deck_size < 4 else 3 + deck_size // 5),
        _PASSES.at(passes),
        *[
            group.at((hidden & rank).bit_count())
            for group, rank in zip(_UNSEEN, _KEY_RANKS, strict=True)
        ],
    )


@lru_cache(_CACHED)
def _scrap(scrap: int) -> Features:
    present = [_IN_SCRAP.at(index) for index, rank in enumerate(_KEY_RANKS) if scrap & rank]
    return (*present, _BEST_IN_SCRAP.at(_top_rank(scrap)))
