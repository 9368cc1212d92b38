"""Knockout: the usual seeded bracket, with byes for the top seeds."""

from functools import lru_cache

from cuttle.tournaments.formats.bracket import Slot, Source


def round_count(entrants: int) -> int:
    return max(1, (entrants - 1).bit_length())


def seed_order(rounds: int) -> list[int]:
    """The seeds from the top of the bracket to its bottom.

    >>> seed_order(3)
    [1, 8, 4, 5, 2, 7, 3, 6]
    """
    order = [1]
    for _ in range(rounds):
        order = [each for seed in order for each in (seed, 2 * len(order) + 1 - seed)]
    return order


@lru_cache(maxsize=32)
def slots(entrants: int) -> tuple[Slot, ...]:
    rounds = round_count(entrants)
    sources: list[Source | int] = [*seed_order(rounds)]
    made: list[Slot] = []
    for number in range(1, rounds + 1):
        pairs = enumerate(zip(sources[::2], sources[1::2], strict=True), 1)
        stage = [Slot(f"W{number}.{place}", "winners", number, number, p) for place, p in pairs]
        sources = [Source("winner", slot.key) for slot in stage]
        made += stage
    return tuple(made)
