"""Swiss: a set number of rounds, each between players with like scores who have not met."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

from cuttle.tournaments.model import Pairing, Standing, State
from cuttle.tournaments.tiebreaks import Card, Round, cards_of, round_of

# Matching takes cubic time, so in a larger field a player is offered only near neighbours.
WHOLE_FIELD = 64
NEIGHBOURS = 8


class Draw(NamedTuple):
    """All that one round's pairings depend on."""

    round: int
    players: tuple[int, ...]
    """Those to be paired, in the order of the standings."""
    half_points: tuple[int, ...]
    meetings: tuple[tuple[int, int], ...]
    """Earlier pairings, as positions in `players`, the lower first."""
    bye: int | None


def default_rounds(entrants: int) -> int:
    """Enough to leave one player unbeaten at most."""
    return max(3, math.ceil(math.log2(max(2, entrants))))


def admits_late(rounds: int, begun: int) -> bool:
    return 2 * begun < rounds


def cards(state: State) -> dict[int, Card]:
    numbers = range(1, state.tournament.round + 1)
    rounds = {each.id: [Round(number, "absent") for number in numbers] for each in state.field}
    for match in state.matches.values():
        if match.round in numbers:
            for entrant_id in match.entrant_ids:
                rounds[entrant_id][match.round - 1] = round_of(match, entrant_id)
    return cards_of(rounds)


def standings(state: State) -> list[Standing]:
    """Points; Buchholz; Sonneborn-Berger; seed."""
    scores = {e: (c.points, c.buchholz, c.sonneborn_berger) for e, c in cards(state).items()}
    order = sorted(scores, key=scores.__getitem__, reverse=True)  # stable, so seeds break ties
    return [Standing(rank, each, *scores[each]) for rank, each in enumerate(order, 1)]


def next_draw(state: State) -> Draw | None:
    """None if fewer than two can be paired."""
    table = [row for row in standings(state) if state.entrants[row.entrant_id].status == "active"]
    if len(table) < 2:
        return None
    bye = None
    if len(table) % 2:
        byes = Counter(match.players[0] for match in state.matches.values() if not match.players[1])
        bye = min(reversed(table), key=lambda row: byes[row.entrant_id]).entrant_id
    table = [row for row in table if row.entrant_id != bye]
    position = {row.entrant_id: index for index, row in enumerate(table)}
    met = (
        sorted(position[each] for each in match.entrant_ids if each in position)
        for match in state.matches.values()
    )
    return Draw(
        round=state.tournament.round + 1,
        players=tuple(position),
        half_points=tuple(round(2 * row.points) for row in table),
        meetings=tuple((pair[0], pair[1]) for pair in met if len(pair) == 2),
        bye=bye,
    )


def _usual_distances(draw: Draw) -> list[int]:
    """How far down each player's opponent would be, if a score's top half met its bottom half."""
    sizes = [len(list(group)) for _, group in groupby(draw.half_points)]
    return [max(1, size // 2) for size in sizes for _ in range(size)]


def _edges(draw: Draw, reach: int) -> Iterator[tuple[int, int, int]]:
    """Possible pairings, weighted so that no number of lesser faults outweighs a greater one."""
    count, meetings, usual = len(draw.players), Counter(draw.meetings), _usual_distances(draw)
    gap_cost = count**3
    repeat_cost = gap_cost * count * (max(draw.half_points) + 1) ** 2
    for one in range(count):
        across = one + usual[one]
        others = {*range(one + 1, one + 1 + reach), *range(max(one + 1, across - 2), across + 3)}
        for other in sorted(each for each in others if each < count):
            gap = draw.half_points[one] - draw.half_points[other]
            unusual = (other - (one + 1 if gap else across)) ** 2
            yield one, other, -(meetings[one, other] * repeat_cost + gap**2 * gap_cost + unusual)


def pairings(draw: Draw) -> list[Pairing]:
    """Avoid a repeated pairing, then a gap in points. Too slow for the event loop."""
    import networkx  # slow to import, and most processes never pair a Swiss

    count = len(draw.players)
    reach = count if count <= WHOLE_FIELD else NEIGHBOURS
    while True:
        graph: Any = networkx.Graph()
        graph.add_weighted_edges_from(_edges(draw, reach))
        matching = networkx.max_weight_matching(graph, maxcardinality=True)
        pairs = sorted((min(pair), max(pair)) for pair in matching)
        if reach >= count or set(pairs).isdisjoint(draw.meetings):
            break
        reach *= 2
    made = [Pairing(draw.round, (draw.players[one], draw.players[other])) for one, other in pairs]
    return made if draw.bye is None else [*made, Pairing(draw.round, (draw.bye, None))]
