"""Who in the queue should play whom, as a pure function of the time."""

from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

CLOSE_RATINGS = 150
WIDENING_PER_SECOND = 40
# From this wait on, any rating will do.
OPEN_SECONDS = 14
# How long a second-best opponent is put off, in case a better one arrives.
MIXED_SECONDS = 3
REPEAT_SECONDS = 2
# Each seek is compared with this many of the nearest in rating, which keeps the cost linear.
NEIGHBOURS = 8


class Seek(NamedTuple):
    user_id: int
    rating: float
    guest: bool
    rated_only: bool
    since: float
    last_opponent_id: int | None


Pair = tuple[Seek, Seek]


def _is_repeat(one: Seek, other: Seek) -> bool:
    return one.last_opponent_id == other.user_id or other.last_opponent_id == one.user_id


def _acceptable(one: Seek, other: Seek, now: float) -> bool:
    waited = now - min(one.since, other.since)
    if one.guest != other.guest and waited < MIXED_SECONDS:
        return False
    # Both are back at once after a game, so this counts from the earlier return.
    if _is_repeat(one, other) and waited < REPEAT_SECONDS:
        return False
    gap = abs(one.rating - other.rating)
    return waited >= OPEN_SECONDS or gap <= CLOSE_RATINGS + WIDENING_PER_SECOND * max(0.0, waited)


def _pair_among(
    seeks: Sequence[Seek], now: float, kept_apart: Container[frozenset[int]], taken: set[int]
) -> Iterator[Pair]:
    """The longest wait chooses first, and takes the nearest rating that is not a repeat."""
    ladder = sorted((seek for seek in seeks if seek.user_id not in taken), key=lambda s: s.rating)
    for place in sorted(range(len(ladder)), key=lambda place: ladder[place].since):
        seek = ladder[place]
        if seek.user_id in taken:
            continue
        candidates = [
            other
            for other in ladder[max(0, place - NEIGHBOURS) : place + NEIGHBOURS + 1]
            if other is not seek
            and other.user_id not in taken
            and _acceptable(seek, other, now)
            and frozenset((seek.user_id, other.user_id)) not in kept_apart
        ]
        if candidates:
            best = min(
                candidates,
                key=lambda each: (
                    _is_repeat(seek, each),
                    abs(each.rating - seek.rating),
                    each.since,
                ),
            )
            taken.update((seek.user_id, best.user_id))
            yield seek, best


def choose_pairs(
    seeks: Sequence[Seek], now: float, kept_apart: Container[frozenset[int]] = ()
) -> list[Pair]:
    """Registered players meet each other first, then guests do, then whoever is left."""
    groups = (
        [seek for seek in seeks if not seek.guest],
        [seek for seek in seeks if seek.guest],
        [seek for seek in seeks if not seek.rated_only],
    )
    taken: set[int] = set()
    return [pair for group in groups for pair in _pair_among(group, now, kept_apart, taken)]
