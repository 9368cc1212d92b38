"""How much time a game gives each player, written `300+5`."""

import re
from dataclasses import dataclass

MAX_INITIAL = 3 * 3600
MAX_INCREMENT = 180

_UNITS = {
    **dict.fromkeys(("", "s", "sec", "secs", "second", "seconds"), 1),
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes"), 60),
    **dict.fromkeys(("h", "hour", "hours"), 3600),
}
_SPAN = rf"\s*([0-9]{{1,6}})\s*({'|'.join(_UNITS)})\s*"


@dataclass(frozen=True, slots=True)
class TimeControl:
    initial: int
    increment: int

    @classmethod
    def parse(cls, text: str) -> "TimeControl":
        """A number with no unit is seconds."""
        match = re.fullmatch(rf"{_SPAN}\+{_SPAN}", text.lower())
        if match is None:
            raise ValueError(
                "a clock is seconds per player plus seconds per turn, like 300+5 or 5m+5s"
            )
        initial, increment = int(match[1]) * _UNITS[match[2]], int(match[3]) * _UNITS[match[4]]
        if not 1 <= initial <= MAX_INITIAL or increment > MAX_INCREMENT:
            raise ValueError(
                f"a clock gives 1 to {MAX_INITIAL} seconds, and adds at most {MAX_INCREMENT}"
            )
        return cls(initial, increment)

    def __str__(self) -> str:
        return f"{self.initial}+{self.increment}"
