"""Double knockout: a knockout whose losers get a second life, in a bracket of their own."""

from collections.abc import Sequence
from functools import lru_cache

from cuttle.tournaments.formats import knockout
from cuttle.tournaments.formats.bracket import Section, Slot, Source


def _crossed(losers: Sequence[Source], stage: int) -> list[Source]:
    """Drop each stage's losers into a part of the bracket that holds none of those they beat."""
    half, whole = len(losers) // 2, len(losers) - 1
    reversed_all, reversed_halves, swapped_halves = whole, max(0, half - 1), half
    mask = (reversed_all, reversed_halves, swapped_halves, 0)[(stage - 2) % 4]
    return [losers[place ^ mask] for place in range(len(losers))]


@lru_cache(maxsize=32)
def slots(entrants: int) -> tuple[Slot, ...]:
    upper = knockout.slots(entrants)
    made = {slot.key: slot for slot in upper}
    stages: dict[Section, int] = {"losers": 0, "final": 0}

    def add_stage(section: Section, ones: list[Source], others: list[Source]) -> list[Source]:
        stage = stages[section] = stages[section] + 1
        winners = []
        for place, pair in enumerate(zip(ones, others, strict=True), 1):
            key = f"{section[0].upper()}{stage}.{place}"
            number = 1 + max(made[source.slot].round for source in pair)
            made[key] = Slot(key, section, stage, number, pair, section == "final" and stage == 2)
            winners.append(Source("winner", key))
        return winners

    def losers_of(stage: int) -> list[Source]:
        return [Source("loser", slot.key) for slot in upper if slot.stage == stage]

    survivors = losers_of(1)
    for stage in range(2, upper[-1].stage + 1):
        survivors = add_stage("losers", survivors[::2], survivors[1::2])
        survivors = add_stage("losers", _crossed(losers_of(stage), stage), survivors)
    final = add_stage("final", [Source("winner", upper[-1].key)], survivors)
    add_stage("final", final, [Source("loser", final[0].slot)])
    return tuple(made.values())
