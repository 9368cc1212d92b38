"""A correspondence game's time, as a value. Every time passed in is site time."""

from dataclasses import dataclass, replace
from typing import Literal

from cuttle.games.series import with_seat

Days = Literal[1, 3, 7, 14]

DAY = 86400
REMINDER_SHARE = 1 / 5


@dataclass(frozen=True, slots=True)
class Correspondence:
    days: Days
    """For each decision."""
    holidays: tuple[float, float] = (0.0, 0.0)
    """Until when each seat's clock is stopped."""
    let_through: tuple[int, ...] = ()
    """The plies whose `resolve` was given beforehand."""

    def runs_from(self, seat: int, now: float) -> float:
        return max(now, self.holidays[seat])

    def deadline(self, seat: int, now: float) -> float:
        """Of a decision that the seat is given now."""
        return self.runs_from(seat, now) + self.days * DAY

    def time_left(self, seat: int, deadline: float, now: float) -> float:
        return max(0.0, deadline - self.runs_from(seat, now))

    def reminder_time(self, seat: int, deadline: float) -> float:
        return self.runs_from(seat, deadline - self.days * DAY * REMINDER_SHARE)

    def with_holiday(self, seat: int, until: float) -> "Correspondence":
        return replace(self, holidays=with_seat(self.holidays, seat, until))
