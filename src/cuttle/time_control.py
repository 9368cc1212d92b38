"""How much time a game gives each player, written `300+5`."""

import re
from dataclasses import dataclass

MAX_INITIAL = 3 * 3600
MAX_INCREMENT = 180


@dataclass(frozen=True, slots=True)
class TimeControl:
    initial: int
    increment: int

    @classmethod
    def parse(cls, text: str) -> "TimeControl":
        match = re.fullmatch(r"\s*([0-9]{1,6})\s*\+\s*([0-9]{1,6})\s*", text)
        if match is None:
            raise ValueError("a clock is seconds per player plus seconds per turn, like 300+5")
        initial, increment = map(int, match.groups())
        if not 1 <= initial <= MAX_INITIAL or increment > MAX_INCREMENT:
            raise ValueError(
                f"a clock gives 1 to {MAX_INITIAL} seconds, and adds at most {MAX_INCREMENT}"
            )
        return cls(initial, increment)

    def __str__(self) -> str:
        return f"{self.initial}+{self.increment}"
