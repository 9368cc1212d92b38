"""A weekly event's table across its nights."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from cuttle.tournaments.model import Match, Standing

Who = TypeVar("Who", bound=Hashable)

PLACE_AWARDS = {1: 5, 2: 4, 3: 3}
WINNER_AWARD = 2
PLAYER_AWARD = 1


class TableLine(NamedTuple, Generic[Who]):
    rank: int
    who: Who
    points: int
    awards: list[int | None]
    """For each night; None for one that they missed."""
    counted: list[bool]


def awards_of(standings: Iterable[Standing], matches: Iterable[Match]) -> dict[int, int]:
    """What one night earns each entrant who played or won a match. A bye is neither."""
    earned: dict[int, int] = {}
    for match in matches:
        if match.result == "played":
            for entrant_id in match.entrant_ids:
                earned.setdefault(entrant_id, PLAYER_AWARD)
        if match.winner_id is not None and match.result != "bye":
            earned[match.winner_id] = WINNER_AWARD
    return {
        row.entrant_id: PLACE_AWARDS.get(row.rank, earned[row.entrant_id])
        for row in standings
        if row.entrant_id in earned
    }


def table_of(nights: Sequence[Mapping[Who, int]], best_nights: int | None) -> list[TableLine[Who]]:
    """Add up each player's best nights. Equal places are shared."""
    played: defaultdict[Who, list[int]] = defaultdict(list)
    for index, night in enumerate(nights):
        for who in night:
            played[who].append(index)
    lines = []
    for who, indexes in played.items():
        best = sorted(indexes, key=lambda index: -nights[index][who])[:best_nights]
        awards = [night.get(who) for night in nights]
        counted = [index in best for index in range(len(nights))]
        lines.append(TableLine(0, who, sum(nights[i][who] for i in best), awards, counted))
    lines.sort(key=lambda line: -line.points)
    ranks: dict[int, int] = {}
    return [
        line._replace(rank=ranks.setdefault(line.points, place))
        for place, line in enumerate(lines, 1)
    ]
