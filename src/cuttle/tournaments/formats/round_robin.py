"""Round robin: everyone meets everyone, by the Berger tables."""

from collections import defaultdict

from cuttle.tournaments.model import Pairing, Standing, State
from cuttle.tournaments.tiebreaks import Card, Round, cards_of, round_of


def round_count(entrants: int) -> int:
    return entrants - 1 + entrants % 2


def berger_round(entrants: int, number: int) -> list[tuple[int, int]]:
    """The seeds that meet in a round. With an odd number, one sits out.

    >>> berger_round(6, 2)
    [(6, 4), (5, 3), (1, 2)]
    """
    ring = round_count(entrants)
    last = ring + 1
    pivot = (number - 1) * last // 2 % ring
    top = (pivot + 1, last) if number % 2 else (last, pivot + 1)
    rest = [((pivot + step) % ring + 1, (pivot - step) % ring + 1) for step in range(1, last // 2)]
    return [top, *rest] if last == entrants else rest


def pairings(state: State, number: int) -> list[Pairing]:
    ids = [each.id for each in state.field]
    return [Pairing(number, (ids[a - 1], ids[b - 1])) for a, b in berger_round(len(ids), number)]


def cards(state: State) -> dict[int, Card]:
    rounds: dict[int, list[Round]] = {each.id: [] for each in state.field}
    for match in state.matches.values():
        for entrant_id in match.entrant_ids:
            rounds[entrant_id].append(round_of(match, entrant_id))
    if state.setup.league:  # played in any order, so what a withdrawal forfeits comes last
        for own in rounds.values():
            own.sort(key=lambda each: each.kind == "absent")
    return cards_of(rounds)


def standings(state: State) -> list[Standing]:
    """Points; points among those tied; Sonneborn-Berger; seed."""
    all_cards = cards(state)
    points = {entrant_id: card.points for entrant_id, card in all_cards.items()}
    among: defaultdict[int, float] = defaultdict(float)
    for entrant_id, card in all_cards.items():
        for each in card.rounds:
            if each.opponent is not None and points[each.opponent] == points[entrant_id]:
                among[entrant_id] += each.points
    berger = {entrant_id: card.sonneborn_berger for entrant_id, card in all_cards.items()}
    order = sorted(points, key=lambda e: (-points[e], -among[e], -berger[e]))
    return [
        Standing(rank, e, points[e], sonneborn_berger=berger[e], among_tied=among[e])
        for rank, e in enumerate(order, 1)
    ]
