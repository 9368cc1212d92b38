"""A game's clock, as a value. Every time passed in is site time."""

from typing import NamedTuple

from cuttle.time_control import TimeControl

FREE_COUNTER_SECONDS = 3.0


class Clock(NamedTuple):
    initial: int
    increment: int
    remaining: tuple[float, float]
    since: float
    """When the deciding seat's time starts to count. Later than now while a window is free."""

    @classmethod
    def full(cls, control: TimeControl) -> "Clock":
        return cls(control.initial, control.increment, (control.initial, control.initial), 0.0)

    @property
    def control(self) -> TimeControl:
        return TimeControl(self.initial, self.increment)

    def used(self, now: float) -> float:
        """The time that the current decision has cost so far."""
        return max(0.0, now - self.since)

    def charged(self, seat: int, now: float) -> "Clock":
        return self._adding(seat, -self.used(now), now)

    def incremented(self, seat: int) -> "Clock":
        return self._adding(seat, self.increment, self.since)

    def started(self, now: float, *, counter_window: bool = False) -> "Clock":
        since = now + FREE_COUNTER_SECONDS * counter_window
        return Clock(self.initial, self.increment, self.remaining, since)

    def runs_out(self, seat: int) -> float:
        return self.since + self.remaining[seat]

    def _adding(self, seat: int, seconds: float, since: float) -> "Clock":
        left = max(0.0, self.remaining[seat] + seconds)
        remaining = (self.remaining[0], left) if seat else (left, self.remaining[1])
        return Clock(self.initial, self.increment, remaining, since)
