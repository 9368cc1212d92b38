"""One pure module for each format: who meets whom, and the order of the standings."""

from collections.abc import Callable

from cuttle.tournaments.formats import arena, double_knockout, knockout, round_robin, swiss
from cuttle.tournaments.formats.bracket import Bracket, Slot
from cuttle.tournaments.model import Standing, State
from cuttle.tournaments.setup import Format, Setup
from cuttle.tournaments.tiebreaks import Card

_STANDINGS: dict[Format, Callable[[State], list[Standing]]] = {
    "arena": arena.standings,
    "swiss": swiss.standings,
    "round_robin": round_robin.standings,
    "knockout": lambda state: bracket_of(state).standings(),
    "double_knockout": lambda state: bracket_of(state).standings(),
}


def standings_of(state: State) -> list[Standing]:
    return _STANDINGS[state.setup.format](state) if state.field else []


def slots_of(setup: Setup, entrants: int) -> tuple[Slot, ...]:
    if setup.format == "double_knockout":
        return double_knockout.slots(entrants)
    return knockout.slots(entrants)


def bracket_of(state: State) -> Bracket:
    return Bracket(slots_of(state.setup, len(state.field)), state)


def tiebreak_cards(state: State) -> dict[int, Card]:
    """Empty in a format that has no tie-breaks by round."""
    module = {"swiss": swiss, "round_robin": round_robin}.get(state.setup.format)
    cards: dict[int, Card] = module.cards(state) if module else {}
    return cards
