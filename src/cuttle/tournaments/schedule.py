"""Weekly events: the same local time every week, whatever the clocks do."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo


@dataclass(frozen=True, slots=True)
class WeeklyTime:
    weekday: int
    """Monday is 0."""
    local_time: str
    """Like `19:30`."""
    time_zone: str

    @classmethod
    def of(cls, wall: float, time_zone: str) -> "WeeklyTime":
        local = datetime.fromtimestamp(wall, ZoneInfo(time_zone))
        return cls(local.weekday(), f"{local:%H:%M}", time_zone)

    def date_of(self, wall: float) -> date:
        return datetime.fromtimestamp(wall, ZoneInfo(self.time_zone)).date()

    def start_on(self, day: date) -> float:
        """A time that comes twice is the first. One that the clocks skip comes an hour later."""
        at = time.fromisoformat(self.local_time)
        return datetime.combine(day, at, ZoneInfo(self.time_zone)).timestamp()

    def night_after(self, last: date, wall: float) -> date:
        """The first night after `last` that has yet to start."""
        day = max(last + timedelta(days=1), self.date_of(wall))
        day += timedelta(days=(self.weekday - day.weekday()) % 7)
        return day if self.start_on(day) > wall else day + timedelta(weeks=1)
