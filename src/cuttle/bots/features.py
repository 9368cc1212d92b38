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
    NINES,
    POINT_CARDS,
    QUEENS,
    RANK,
    TWOS,
    cards_of,
    score_of,
)
from cuttle.engine.rulesets import RULESETS

Features = tuple[int, ...]
_CACHED = 4096


@dataclass(frozen=True, slots=True)
class Group:
    """A run of features. In an ordered group they are the values of one quantity."""

    start: int
    size: int
    ordered: bool


GROUPS: list[Group] = []


def _group(size: int, ordered: bool = True) -> Features:
    """The feature for each value from -256 to 255: one out of range takes the nearest."""
    start = sum(group.size for group in GROUPS)
    GROUPS.append(Group(start, size, ordered))
    return tuple(start + min(value, size - 1) for value in range(256)) + (start,) * 256


def _per_side(size: int, ordered: bool = True) -> tuple[Features, Features]:
    return _group(size, ordered), _group(size, ordered)


_PHASES = ("turn", "three", "four", "five", "seven", "limit")
_RANKS = tuple(ACES << 4 * index for index in range(13))
_FEARED = (ACES, TWOS, JACKS)

_RULES, _PHASE = _group(len(RULESETS), False), _group(len(_PHASES), False)
_DECK, _ODD_DECK, _PASSES = _group(16), _group(2), _group(3)
_SCORE, _NEED, _PILES, _STOLEN = (_per_side(size) for size in (21, 22, 5, 16))
_TOP_PILE, _TOP_SUIT, _SECOND_PILE, _TOP_JACKED = (_per_side(size) for size in (11, 4, 11, 11))
_KINGS, _QUEENS, _EIGHTS = _per_side(4), _per_side(3), _per_side(2)
_HELD, _BEST_HELD = _per_side(3 * len(_RANKS), False), _per_side(11)
_HAND_SIZE, _UNKNOWN, _FROZEN, _WINNERS = (_per_side(size) for size in (10, 9, 2, 3))
_BEST_SCUTTLE, _BEST_THEFT, _NEXT_NEED, _TURNS_TO_GOAL = (_per_side(n) for n in (11, 11, 14, 5))
_WINNER_ODDS, _SCUTTLE_ODDS = _per_side(11), _per_side(6)
_UNSEEN, _FEARED_ODDS = [_group(5) for _ in _RANKS], [_group(7) for _ in _FEARED]
_IN_SCRAP = _group(len(_RANKS), False)

FEATURE_COUNT = sum(group.size for group in GROUPS)


@dataclass(frozen=True, slots=True)
class _Side:
    """One player's half of the table."""

    features: Features
    points: int
    need: int  # points short of the goal
    king_step: int  # how much one more King would lower it
    winners: int  # the cards that would win as points or as a King
    prey: int  # the points that a Jack could steal from this side
    jacked: int  # the points that it would lose with a Jack, to a Two or a Nine
    scuttlers: int  # the cards that could scuttle this side's highest pile


def describe(board: Board, seat: int, hidden: int) -> tuple[Features, ...]:
    """The features in parts, each cached, because a move changes only a few of them."""
    rules, jacks, frozen = board.rules.id, board.jacks, board.frozen
    side = 0 if seat == board.turn else 1  # features for side 0 are about `seat` itself
    hand, theirs = board.hand, board.their_hand
    table = _table(side, rules, board.points, board.permanents, jacks)
    their_table = _table(1 - side, rules, board.their_points, board.their_permanents, jacks)
    held, steps = _held(side, hand & ~hidden)
    their_held, their_steps = _held(1 - side, theirs & ~hidden)
    return (
        table.features,
        their_table.features,
        held,
        their_held,
        _prospects(side, hand, steps, hidden, frozen, table, their_table),
        _prospects(1 - side, theirs, their_steps, hidden, frozen, their_table, table),
        _context(rules, board.phase, len(board.deck), board.passes),
        _unseen(hidden, ((hand if side else theirs) & hidden).bit_count()),
        _scrap(board.scrap),
    )


@lru_cache(_CACHED)
def chance_of_holding(wanted: int, among: int, held: int) -> float:
    """The chance that `held` cards out of `among` include at least one of `wanted`."""
    return 1 - comb(among - wanted, held) / comb(among, held) if 0 < held <= among else 0.0


def _top_rank(points: int) -> int:
    return (points.bit_length() + 3) // 4


@lru_cache(_CACHED)
def _table(
    side: int, rules: str, points: int, permanents: int, jacks: tuple[tuple[int, int], ...]
) -> _Side:
    goals = RULESETS[rules].goals
    score, kings, queens = score_of(points), (permanents & KINGS).bit_count(), permanents & QUEENS
    need, king_step = goals[kings] - score, goals[kings] - goals[min(kings + 1, 4)]
    stolen = under_jacks = 0
    for point, _ in jacks:
        stolen ^= BIT[point]
        under_jacks |= BIT[point]
    top_card = max(points.bit_length() - 1, 0)
    top, top_jacked = _top_rank(points), _top_rank(under_jacks & points)
    features = (
        _SCORE[side][score],
        _NEED[side][need],
        _PILES[side][points.bit_count()],
        _STOLEN[side][score_of(stolen & points) if stolen else 0],
        _TOP_PILE[side][top],
        _TOP_SUIT[side][top_card % 4],
        _SECOND_PILE[side][_top_rank(points & ~BIT[top_card])],
        _TOP_JACKED[side][top_jacked],
        _KINGS[side][kings],
        _QUEENS[side][queens.bit_count()],
        _EIGHTS[side][(permanents & EIGHTS).bit_count()],
    )
    winners = POINT_CARDS & -1 << 4 * max(need - 1, 0) | (KINGS if king_step >= need else 0)
    prey, jacked = (0, 0) if queens else (top, top_jacked)
    scuttlers = POINT_CARDS & -1 << top_card + 1 if points else 0
    return _Side(features, points, need, king_step, winners, prey, jacked, scuttlers)


@lru_cache(_CACHED)
def _held(side: int, known: int) -> tuple[Features, tuple[int, ...]]:
    """The features of the known cards, and the ranks of the three best for points."""
    ranks = [RANK[card] for card in cards_of(known)]
    held = _HELD[side]
    # The first, second and later cards of a rank are different features.
    features = [
        held[3 * rank - 3 + min(at - ranks.index(rank), 2)] for at, rank in enumerate(ranks)
    ]
    best = ranks[: (known & POINT_CARDS).bit_count()][-3:]
    return (*features, _BEST_HELD[side][best[-1] if best else 0]), tuple(best)


def _prospects(
    side: int, hand: int, steps: tuple[int, ...], hidden: int, frozen: int, own: _Side, other: _Side
) -> Features:
    """What one hand could do with the table."""
    known, unknown = hand & ~hidden, (hand & hidden).bit_count()
    need, winners = own.need, own.winners
    theft = winner_odds = scuttle_odds = best_scuttle = 0
    if other.points:
        if other.prey >= need:
            winners |= JACKS | TWOS | NINES if other.jacked >= need else JACKS
        if known & JACKS:
            theft = other.prey
        elif other.jacked and known & (TWOS | NINES):
            theft = other.jacked
        if steps:
            best_scuttle = _top_rank(other.points & BIT[(known & POINT_CARDS).bit_length()] - 1)
        if unknown:
            scuttle_odds = _odds(hidden & other.scuttlers, hidden, unknown, 5)
    if winners and unknown:
        winner_odds = _odds(hidden & winners, hidden, unknown, 10)
    next_need, turns = _race(side, need, steps, theft, own.king_step if known & KINGS else 0)
    return (
        _HAND_SIZE[side][hand.bit_count()],
        _UNKNOWN[side][unknown],
        _FROZEN[side][1 if frozen and known & frozen else 0],
        _WINNERS[side][(known & ~frozen & winners).bit_count() if winners else 0],
        _BEST_SCUTTLE[side][best_scuttle],
        _BEST_THEFT[side][theft],
        _WINNER_ODDS[side][winner_odds],
        _SCUTTLE_ODDS[side][scuttle_odds],
        next_need,
        turns,
    )


@lru_cache(_CACHED)
def _odds(wanted: int, hidden: int, held: int, steps: int) -> int:
    """The chance that `held` hidden cards include a wanted one, from 0 to `steps`."""
    return round(steps * chance_of_holding(wanted.bit_count(), hidden.bit_count(), held))


@lru_cache(_CACHED)
def _race(side: int, need: int, ranks: tuple[int, ...], theft: int, king_step: int) -> Features:
    """The need after the best known card, and the turns to the goal if nothing is opposed."""
    first, second, third, *_ = sorted((*ranks, theft, king_step, 0), reverse=True)
    turns = 1 + (need > first) + (need > first + second) + (need > first + second + third)
    return _NEXT_NEED[side][need - first], _TURNS_TO_GOAL[side][turns]


@lru_cache(_CACHED)
def _context(rules: str, phase: str, deck_size: int, passes: int) -> Features:
    return (
        _RULES[list(RULESETS).index(rules)],
        _PHASE[_PHASES.index(phase)],
        _DECK[deck_size if deck_size < 8 else 6 + deck_size // 4],
        _ODD_DECK[deck_size % 2],
        _PASSES[passes],
    )


@lru_cache(_CACHED)
def _unseen(hidden: int, in_their_hand: int) -> Features:
    counts = zip(_UNSEEN, _RANKS, strict=True)
    feared = zip(_FEARED_ODDS, _FEARED, strict=True)
    return (
        *[features[(hidden & rank).bit_count()] for features, rank in counts],
        *[features[_odds(hidden & rank, hidden, in_their_hand, 6)] for features, rank in feared],
    )


@lru_cache(_CACHED)
def _scrap(scrap: int) -> Features:
    return tuple([_IN_SCRAP[index] for index, rank in enumerate(_RANKS) if scrap & rank])
