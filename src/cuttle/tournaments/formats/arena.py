"""Arena: whoever is free is paired at once, for as long as the time lasts."""

from collections import Counter, defaultdict
from collections.abc import Collection

from cuttle.tournaments.model import Pairing, Standing, State

REPEAT_AFTER_SECONDS = 10


def standings(state: State) -> list[Standing]:
    """2 for a win and 1 for a draw; then fewer games; then seed."""
    points: defaultdict[int, float] = defaultdict(float)
    games: Counter[int] = Counter()
    for match in state.matches.values():
        if match.over and match.result != "unplayed":
            for entrant_id in match.entrant_ids:
                points[entrant_id] += 2 * match.points_of(entrant_id)
                games[entrant_id] += 1
    order = sorted((each.id for each in state.field), key=lambda e: (-points[e], games[e]))
    return [Standing(rank, e, points[e], games=games[e]) for rank, e in enumerate(order, 1)]


def pairings(state: State, free: Collection[int], now: float) -> list[Pairing]:
    """Pair those of `free` who can be, the longest wait first.

    An arena has no rounds, so a match's round counts the matches of its busier player.
    """
    met: defaultdict[int, list[int | None]] = defaultdict(list)
    for match in state.matches.values():
        for entrant_id in match.entrant_ids:
            met[entrant_id].append(match.opponent_of(entrant_id))
    rank = {each.entrant_id: each.rank for each in standings(state)}
    since = {each: state.entrants[each].free_since or 0.0 for each in free}
    unpaired = sorted(free, key=rank.__getitem__)

    def just_met(one: int, other: int) -> bool:
        return met[one][-1:] == [other] or met[other][-1:] == [one]

    def opponent_for(one: int, position: int) -> int | None:
        # Among these neighbours on each side is one not yet met, if there is any.
        reach = len(met[one]) + 1
        near = unpaired[max(0, position - reach) : position + reach]
        allowed = [
            other
            for other in near
            if not just_met(one, other)
            or now - max(since[one], since[other]) >= REPEAT_AFTER_SECONDS
        ]
        return min(
            allowed,
            key=lambda e: (just_met(one, e), e in met[one], abs(rank[e] - rank[one])),
            default=None,
        )

    made = []
    for one in sorted(unpaired, key=since.__getitem__):
        if one in unpaired:
            position = unpaired.index(one)
            del unpaired[position]
            other = opponent_for(one, position)
            if other is not None:
                unpaired.remove(other)
                made.append(Pairing(1 + max(len(met[one]), len(met[other])), (one, other)))
    return made
