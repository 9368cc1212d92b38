"""A knockout's bracket, as pages and programs are given it."""

from dataclasses import dataclass
from typing import Literal

from cuttle.db.transaction import Moment
from cuttle.tournaments.answers import TournamentMatch
from cuttle.tournaments.formats import bracket_of
from cuttle.tournaments.formats.bracket import Occupant, Section, Source
from cuttle.tournaments.model import State
from cuttle.tournaments.views import match_view


@dataclass(frozen=True, slots=True)
class BracketSide:
    entrant_id: int | None
    username: str | None
    seed: int | None
    nobody: bool
    """Nobody will come, so the other side goes straight on."""
    from_slot: str | None
    from_outcome: Literal["winner", "loser"] | None


@dataclass(frozen=True, slots=True)
class BracketSlot:
    slot: str
    section: Section
    stage: int
    """The round within its section: a column."""
    round: int
    if_needed: bool
    """The second final."""
    sides: list[BracketSide]
    match: TournamentMatch | None


@dataclass(frozen=True, slots=True)
class TournamentBracket:
    slots: list[BracketSlot]
    """Each stage from the top down. Before the start, as the seeds stand."""


def bracket_view(state: State, now: Moment) -> TournamentBracket:
    if len(state.field) < 2:
        return TournamentBracket([])
    bracket = bracket_of(state)

    def side(occupant: Occupant, source: Source | int) -> BracketSide:
        entrant = state.entrants[occupant] if isinstance(occupant, int) else None
        return BracketSide(
            entrant_id=entrant.id if entrant else None,
            username=entrant.name if entrant else None,
            seed=entrant.seed if entrant else None,
            nobody=occupant == "nobody",
            from_slot=source.slot if isinstance(source, Source) else None,
            from_outcome=source.outcome if isinstance(source, Source) else None,
        )

    shown = {key: match_view(state, match, now) for key, match in bracket.matches.items()}
    return TournamentBracket(
        [
            BracketSlot(
                slot=key,
                section=slot.section,
                stage=slot.stage,
                round=slot.round,
                if_needed=slot.replay,
                sides=list(map(side, bracket.occupants[key], slot.sources)),
                match=shown.get(key),
            )
            for key, slot in bracket.slots.items()
        ]
    )
