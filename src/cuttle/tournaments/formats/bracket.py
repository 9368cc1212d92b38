"""What the two knockouts share: slots that feed each other, filled in from the matches."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from cuttle.tournaments.model import Match, Pairing, Standing, State

Section = Literal["winners", "losers", "final"]
# An entrant's id, or why there is none: it is not known yet, or nobody will come.
Occupant = int | Literal["unknown", "nobody"]


class Source(NamedTuple):
    """Where a slot's player comes from: the winner or the loser of another slot."""

    outcome: Literal["winner", "loser"]
    slot: str


class Slot(NamedTuple):
    key: str
    section: Section
    stage: int
    """The round within its section."""
    round: int
    """One more than that of any slot that feeds it."""
    sources: tuple[Source | int, Source | int]
    """A number is a seed."""
    replay: bool = False
    """A second final, played only if the unbeaten player loses the first."""


class Bracket:
    """`slots` must list each slot after those that feed it."""

    def __init__(self, slots: Sequence[Slot], state: State) -> None:
        self.slots = {slot.key: slot for slot in slots}
        self.matches = {match.slot: match for match in state.matches.values() if match.slot}
        self.occupants: dict[str, tuple[Occupant, Occupant]] = {}
        self._seeds = [each.id for each in state.field]
        self._outcomes: dict[Source, Occupant] = {}
        self._leads_to = {s: slot for slot in slots for s in slot.sources if isinstance(s, Source)}
        for slot in slots:
            self._fill(slot)
        self.champion = self._outcomes[Source("winner", slots[-1].key)]

    def _occupant(self, source: Source | int) -> Occupant:
        if isinstance(source, Source):
            return self._outcomes[source]
        return self._seeds[source - 1] if source <= len(self._seeds) else "nobody"

    def _fill(self, slot: Slot) -> None:
        one, other = map(self._occupant, slot.sources)
        feeder = slot.sources[0]
        if slot.replay and isinstance(feeder, Source) and one == self.occupants[feeder.slot][0]:
            other = other if one == "unknown" else "nobody"
        self.occupants[slot.key] = (one, other)
        match = self.matches.get(slot.key)
        winner: Occupant = "unknown"
        loser: Occupant = "unknown"
        if "nobody" in (one, other):
            winner, loser = other if one == "nobody" else one, "nobody"
        elif match is not None and match.winner_id and match.loser_id:
            winner, loser = match.winner_id, match.loser_id
        self._outcomes[Source("winner", slot.key)] = winner
        self._outcomes[Source("loser", slot.key)] = loser

    def pairings(self) -> list[Pairing]:
        """The matches whose players have become known. Only the first round's byes are matches."""
        made = []
        for key, (one, other) in self.occupants.items():
            slot = self.slots[key]
            if key not in self.matches and isinstance(one, int):
                if isinstance(other, int):
                    made.append(Pairing(slot.round, (one, other), key))
                elif slot.round == 1:
                    made.append(Pairing(slot.round, (one, None), key))
        return made

    def dependents(self, key: str) -> list[Match]:
        """The matches whose players depend on a slot's result."""
        affected = {key}
        for slot in self.slots.values():
            if any(isinstance(each, Source) and each.slot in affected for each in slot.sources):
                affected.add(slot.key)
        return [match for slot, match in self.matches.items() if slot in affected - {key}]

    def _last_round_if_beaten(self, slot: Slot) -> int:
        """The round in which a player goes out, who loses every match from this slot on."""
        below = self._leads_to.get(Source("loser", slot.key))
        return slot.round if below is None or below.replay else self._last_round_if_beaten(below)

    def progress(self) -> dict[int, tuple[float, bool]]:
        """For each entrant: the round that they are sure of, and whether they are still in."""
        reached: dict[int, tuple[float, bool]] = {}
        for key, occupants in self.occupants.items():
            for each in occupants:
                if isinstance(each, int):
                    beaten = self._outcomes[Source("loser", key)] == each
                    reached[each] = (self._last_round_if_beaten(self.slots[key]), not beaten)
        if isinstance(self.champion, int):
            reached[self.champion] = (math.inf, True)
        return reached

    def standings(self) -> list[Standing]:
        """How far each got, and then who is unbeaten. Equal places are shared."""
        beaten = {match.loser_id for match in self.matches.values()}
        reached = {each: (*far, each not in beaten) for each, far in self.progress().items()}
        won = Counter(match.winner_id for match in self.matches.values())
        order = sorted(self._seeds, key=reached.__getitem__, reverse=True)
        ranks: dict[tuple[float, bool, bool], int] = {}
        return [
            Standing(ranks.setdefault(reached[each], place), each, won[each])
            for place, each in enumerate(order, 1)
        ]
