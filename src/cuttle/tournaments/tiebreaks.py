"""Buchholz and Sonneborn-Berger, by FIDE's rules of 2023.

Each round has a *value*. Buchholz adds the values up, and Sonneborn-Berger adds up each value
times the points scored in that round.
"""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import Literal, NamedTuple

from cuttle.tournaments.model import Match

RoundKind = Literal["played", "bye", "forfeit", "absent", "pending"]


class Round(NamedTuple):
    """One player's round."""

    number: int
    kind: RoundKind
    points: float = 0.0
    opponent: int | None = None


class Card(NamedTuple):
    """One player's rounds, and the value of each."""

    rounds: Sequence[Round]
    values: Sequence[float]

    @property
    def points(self) -> float:
        return sum(each.points for each in self.rounds)

    @property
    def buchholz(self) -> float:
        return sum(self.values)

    @property
    def sonneborn_berger(self) -> float:
        return sum(v * each.points for v, each in zip(self.values, self.rounds, strict=True))


def round_of(match: Match, entrant_id: int) -> Round:
    points = match.points_of(entrant_id)
    kind: RoundKind
    if match.result == "played" or match.result == "bye":
        kind = match.result
    elif match.forfeit:
        kind = "absent" if match.result == "absent" and not points else "forfeit"
    else:
        kind = "pending"
    return Round(match.round, kind, points, match.opponent_of(entrant_id))


def _worth_to_opponents(rounds: Sequence[Round]) -> float:
    """A player's points, with a half for each round after they withdrew for good."""
    after = list(takewhile(lambda each: each.kind == "absent", reversed(rounds)))
    return sum(each.points for each in rounds[: len(rounds) - len(after)]) + len(after) / 2


def cards_of(rounds: Mapping[int, Sequence[Round]]) -> dict[int, Card]:
    """Give a value to every player's rounds."""
    worth = {player: _worth_to_opponents(own) for player, own in rounds.items()}

    def value(each: Round, own_points: float) -> float:
        if each.kind == "played" and each.opponent is not None:
            return worth[each.opponent]
        return 0.0 if each.kind == "pending" else own_points

    cards = {}
    for player, own in rounds.items():
        points = sum(each.points for each in own)
        cards[player] = Card(own, [value(each, points) for each in own])
    return cards
