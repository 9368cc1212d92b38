"""The moves of a game that were nobody's decision in it, as its file's headers give them."""

import re
from dataclasses import dataclass

from cuttle.engine.record import GameRecord

_NUMBER = "[0-9]{1,9}"


@dataclass(frozen=True, slots=True)
class Unjudged:
    inherited: int = 0
    """How many moves came from the game that this one was played on from."""
    let_through: tuple[int, ...] = ()
    """The plies of answers that were given beforehand, in a correspondence game."""

    def __contains__(self, ply: int) -> bool:
        return ply < self.inherited or ply in self.let_through

    def headers(self) -> dict[str, str]:
        both = {
            "Inherited": str(self.inherited or ""),
            "Let-through": " ".join(str(ply + 1) for ply in self.let_through),
        }
        return {name: value for name, value in both.items() if value}

    @staticmethod
    def of(record: GameRecord) -> "Unjudged":
        inherited = record.headers.get("Inherited") or "0"
        numbers = record.headers.get("Let-through", "").replace(",", " ").split()
        if not re.fullmatch(_NUMBER, inherited):
            raise ValueError("Inherited must be a number of moves")
        if not all(re.fullmatch(_NUMBER, number) for number in numbers):
            raise ValueError("Let-through must list the numbers of moves")
        return Unjudged(int(inherited), tuple(int(number) - 1 for number in numbers))
