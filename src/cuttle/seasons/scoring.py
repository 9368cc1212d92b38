"""The rules of a week, as pure functions: who holds a match, and what that earns."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

WINS_TO_SETTLE = 2
TOP_AWARDS = (5, 4, 3)
HOLDER_AWARD = 2
PLAYER_AWARD = 1


class Match(NamedTuple):
    """Two members' rated games of one week, from the side of one of them."""

    wins: int = 0
    losses: int = 0

    @property
    def held(self) -> bool:
        return self.wins > self.losses

    @property
    def settled(self) -> bool:
        return max(self) >= WINS_TO_SETTLE

    def after(self, result: str) -> "Match":
        if self.settled:
            return self
        return Match(self.wins + (result == "win"), self.losses + (result == "loss"))


def match_of(results: Iterable[str]) -> Match:
    """The match that these results make, oldest first."""
    match = Match()
    for result in results:
        match = match.after(result)
    return match


def award(held: int, most_held: Sequence[int]) -> int:
    """The points of someone who played in a week, given the week's three highest counts."""
    if held == 0:
        return PLAYER_AWARD
    ahead = sum(other > held for other in most_held)
    return TOP_AWARDS[ahead] if ahead < len(TOP_AWARDS) else HOLDER_AWARD
