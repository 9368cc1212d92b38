"""Weeks and seasons as dates in the club's time zone."""

import re
from datetime import date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

from cuttle.errors import NotFound

WEEKS_IN_SEASON = 13
SEASONS_IN_YEAR = 4


def _midnight(day: date, zone: tzinfo) -> float:
    return datetime.combine(day, time(), zone).timestamp()


class Season(NamedTuple):
    year: int
    number: int

    @classmethod
    def named(cls, name: str) -> "Season":
        match = re.fullmatch(r"([2-8][0-9]{3})-([1-4])", name.strip())
        if match is None:
            raise NotFound("season")
        return cls(int(match[1]), int(match[2]))

    @property
    def name(self) -> str:
        """Such as 2026-3. Names sort as their seasons do."""
        return f"{self.year}-{self.number}"

    @property
    def first_week(self) -> "Week":
        return Week(self.year, 1 + WEEKS_IN_SEASON * (self.number - 1))

    @property
    def following(self) -> "Season":
        years, index = divmod(self.number, SEASONS_IN_YEAR)
        return Season(self.year + years, index + 1)

    @property
    def weeks(self) -> list["Week"]:
        count = (self.following.first_week.monday - self.first_week.monday).days // 7
        return [Week(self.year, self.first_week.number + each) for each in range(count)]


class Week(NamedTuple):
    """An ISO week."""

    year: int
    number: int

    @classmethod
    def at(cls, wall: float, zone: tzinfo) -> "Week":
        return cls.of(datetime.fromtimestamp(wall, zone).date())

    @classmethod
    def of(cls, day: date) -> "Week":
        year, number, _ = day.isocalendar()
        return cls(year, number)

    @property
    def name(self) -> str:
        """Such as 2026-W07."""
        return f"{self.year}-W{self.number:02}"

    @property
    def monday(self) -> date:
        return date.fromisocalendar(self.year, self.number, 1)

    @property
    def previous(self) -> "Week":
        return Week.of(self.monday - timedelta(weeks=1))

    @property
    def season(self) -> Season:
        return Season(self.year, min(SEASONS_IN_YEAR, 1 + (self.number - 1) // WEEKS_IN_SEASON))

    def starts_at(self, zone: tzinfo) -> float:
        return _midnight(self.monday, zone)

    def ends_at(self, zone: tzinfo) -> float:
        return _midnight(self.monday + timedelta(weeks=1), zone)
