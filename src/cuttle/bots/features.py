"""A position as one seat knows it, reduced to the numbered features that the network reads.

`hidden` is the set of cards that the seat cannot place. Such a card is only ever counted, even in
the seat's own hand: that is how a draw is valued before the card is seen.
"""

from dataclasses import dataclass
from functools import lru_cache
from math import comb
from typing import NamedTuple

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


GROUPS: list[Group] = []


def _group(size: int, ordered: bool = True) -> Features:
    """The feature for each value from -256 to 255: one out of range takes the nearest."""
    start = sum(group.size for group in GROUPS)
    GROUPS.append(Group(start, size, ordered))
    return tuple(start + min(value, size - 1) for value in range(256)) + (start,) * 256


def _per_side(size: int, ordered: bool = True) -> tuple[Features, Features]:
    return _group(size, ordered), _group(size, ordered)


_PHASES = ("turn", "three", "four", "five", "seven", "limit")
_KEY_RANKS = (ACES, TWOS, TENS, JACKS, KINGS)

_RULES, _PHASE = _group(len(RULESETS), False), _group(len(_PHASES), False)
_DECK, _PASSES = _group(12), _group(3)
_SCORE, _NEED, _TOP_PILE, _PILES, _STOLEN = (_per_side(size) for size in (21, 22, 11, 5, 16))
_KINGS, _QUEENS, _EIGHTS = _per_side(4), _per_side(3), _per_side(2)
_HELD = _per_side(13, False)
_HAND_SIZE, _UNKNOWN, _FROZEN, _CAN_SCUTTLE = (_per_side(size) for size in (10, 8, 2, 2))
_WINNERS, _TURNS_TO_GOAL, _WINNER_ODDS = _per_side(3), _per_side(5), _per_side(11)
_UNSEEN = [_group(5) for _ in _KEY_RANKS]
_IN_SCRAP, _BEST_IN_SCRAP = _group(len(_KEY_RANKS), False), _group(11)

FEATURE_COUNT = sum(group.size for group in GROUPS)


class _Side(NamedTuple):
    """One player's half of the table."""

    features: Features
    need: int  # points short of the goal
    king_step: int  # how much one more King would lower it
    winners: int  # the cards that would win as points or as a King
    prey: int  # the points that a Jack could steal from this side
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
        _unseen(hidden),
        _scrap(board.scrap),
    )


@lru_cache(_CACHED)
def chance_of_holding(wanted: int, among: int, held: int) -> float:
    """The chance that `held` cards out of `among` include at least one of `wanted`."""
    return 1 - comb(among - wanted, held) / comb(among, held) if 0 < held <= among else 0.0


def _top_rank(cards: int) -> int:
    return ((cards & POINT_CARDS).bit_length() + 3) // 4


@lru_cache(_CACHED)
def _table(
    side: int, rules: str, points: int, permanents: int, jacks: tuple[tuple[int, int], ...]
) -> _Side:
    goals = RULESETS[rules].goals
    score, kings, top = score_of(points), (permanents & KINGS).bit_count(), _top_rank(points)
    need, king_step = goals[kings] - score, goals[kings] - goals[min(kings + 1, 4)]
    stolen = 0
    for point, _ in jacks:
        stolen ^= BIT[point]
    features = (
        _SCORE[side][score],
        _NEED[side][need],
        _TOP_PILE[side][top],
        _PILES[side][points.bit_count()],
        _STOLEN[side][score_of(stolen & points) if stolen else 0],
        _KINGS[side][kings],
        _QUEENS[side][(permanents & QUEENS).bit_count()],
        _EIGHTS[side][(permanents & EIGHTS).bit_count()],
    )
    winners = POINT_CARDS & -1 << 4 * max(need - 1, 0) | (KINGS if king_step >= need else 0)
    scuttlers = POINT_CARDS & -1 << points.bit_length() if points else 0
    return _Side(features, need, king_step, winners, 0 if permanents & QUEENS else top, scuttlers)


@lru_cache(_CACHED)
def _held(side: int, known: int) -> tuple[Features, tuple[int, ...]]:
    """The features of the known cards, and the ranks of the three best for points."""
    ranks = [RANK[card] for card in cards_of(known)]
    features = _HELD[side]
    best = ranks[: (known & POINT_CARDS).bit_count()][-3:]
    return tuple([features[rank - 1] for rank in ranks]), tuple(best)


def _prospects(
    side: int, hand: int, steps: tuple[int, ...], hidden: int, frozen: int, own: _Side, other: _Side
) -> Features:
    known, unknown = hand & ~hidden, (hand & hidden).bit_count()
    winners = own.winners | JACKS if other.prey >= own.need else own.winners
    odds = 0
    if winners and unknown:
        chance = chance_of_holding((hidden & winners).bit_count(), hidden.bit_count(), unknown)
        odds = round(chance * 10)
    jack_step, king_step = other.prey if known & JACKS else 0, own.king_step if known & KINGS else 0
    return (
        _HAND_SIZE[side][hand.bit_count()],
        _UNKNOWN[side][unknown],
        _FROZEN[side][known & frozen != 0],
        _CAN_SCUTTLE[side][known & other.scuttlers != 0],
        _WINNERS[side][(known & ~frozen & winners).bit_count() if winners else 0],
        _TURNS_TO_GOAL[side][_turns_to_goal(own.need, steps, jack_step, king_step)],
        _WINNER_ODDS[side][odds],
    )


@lru_cache(_CACHED)
def _turns_to_goal(need: int, ranks: tuple[int, ...], jack_step: int, king_step: int) -> int:
    """Unopposed, with the known cards. Four stands for any longer."""
    for turns, step in enumerate(sorted((*ranks, jack_step, king_step), reverse=True)[:3], 1):
        need -= step
        if need <= 0:
            return turns
    return 4


@lru_cache(_CACHED)
def _context(rules: str, phase: str, deck_size: int, passes: int) -> Features:
    return (
        _RULES[list(RULESETS).index(rules)],
        _PHASE[_PHASES.index(phase)],
        _DECK[deck_size if deck_size < 4 else 3 + deck_size // 5],
        _PASSES[passes],
    )


@lru_cache(_CACHED)
def _unseen(hidden: int) -> Features:
    pairs = zip(_UNSEEN, _KEY_RANKS, strict=True)
    return tuple([features[(hidden & rank).bit_count()] for features, rank in pairs])


@lru_cache(_CACHED)
def _scrap(scrap: int) -> Features:
    present = [_IN_SCRAP[index] for index, rank in enumerate(_KEY_RANKS) if scrap & rank]
    return (*present, _BEST_IN_SCRAP[_top_rank(scrap)])
