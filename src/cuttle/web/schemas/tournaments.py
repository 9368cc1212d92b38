"""What clients may send about tournaments."""

from dataclasses import fields
from typing import Annotated, Any

from pydantic import AfterValidator, Field, StringConstraints

from cuttle.games.ids import checked_id
from cuttle.services.tournaments.planning import Plan
from cuttle.settings import Settings
from cuttle.tournaments.setup import (
    DEFAULT_BREAK_SECONDS,
    DEFAULT_MINUTES,
    LARGEST_FIELD,
    MAX_BREAK_SECONDS,
    MAX_MINUTES,
    MAX_ROUNDS,
    Format,
    Setup,
    check_setup,
)
from cuttle.web.schemas.requests import (
    AnyCase,
    DaysEach,
    Note,
    OneLine,
    Payload,
    Rules,
    SeriesLength,
    Typed,
    parse_clock,
)

LATEST_DATE = 4_102_444_800  # the year 2100, which also catches milliseconds

Date = Annotated[float, Field(gt=0, le=LATEST_DATE)]
EntrantId = Annotated[int, Field(ge=1, le=1_000_000)]
Wins = Annotated[int, Field(ge=0, le=4)]


class NewTournament(Payload):
    name: Annotated[str, StringConstraints(min_length=1, max_length=80), OneLine]
    format: Annotated[Format, AnyCase]
    description: Note = ""
    rules: Rules | None = Field(default=None, description="The ladder's, if left out.")
    clock: Typed | None = Field(
        default=None, description="The ladder's, with none of `clock`, `days` and `real_cards`."
    )
    days: DaysEach | None = None
    real_cards: bool = False
    best_of: SeriesLength = 1
    rated: bool = False
    guests: bool | None = Field(default=None, description="Unless it is rated, if left out.")
    bots: bool = Field(default=False, description="Bot accounts may join without an invitation.")
    starts_at: Date | None = None
    ends_at: Date | None = Field(default=None, description="Makes a round robin a league.")
    minutes: int | None = Field(default=None, ge=1, le=MAX_MINUTES, description="Of an arena.")
    rounds: int | None = Field(default=None, ge=1, le=MAX_ROUNDS, description="Of a Swiss.")
    break_seconds: int = Field(default=DEFAULT_BREAK_SECONDS, ge=0, le=MAX_BREAK_SECONDS)
    manual_rounds: bool = False
    listed: bool = Field(default=False, description="On the calendar. For organisers.")
    weekly: bool = Field(default=False, description="Listed, and repeated. For organisers.")
    time_zone: Typed | None = Field(default=None, description="For `weekly`; else the club's.")

    def _clock(self, settings: Settings) -> str | None:
        if self.clock is None:
            return None if self.days or self.real_cards else str(settings.ranked_clock)
        return str(parse_clock(self.clock))

    def setup(self, settings: Settings) -> Setup:
        """With what was left out filled in."""
        filled: dict[str, Any] = {
            "rules": self.rules or settings.ranked_rules,
            "clock": self._clock(settings),
            "guests": not self.rated if self.guests is None else self.guests,
            "minutes": self.minutes or (DEFAULT_MINUTES if self.format == "arena" else None),
            "listed": self.listed or self.weekly,
        }
        return Setup(**(self.model_dump(include={each.name for each in fields(Setup)}) | filled))

    def plan(self, settings: Settings) -> Plan:
        setup = self.setup(settings)
        check_setup(setup, settings.ranked_rules)
        return Plan(setup, self.weekly, self.time_zone)


class EstimateRequest(NewTournament):
    name: str = ""
    entrants: int = Field(ge=0, le=max(LARGEST_FIELD.values()))


class NewEntrant(Payload):
    """One of the two."""

    username: Typed | None = Field(default=None, description="An account, which is invited.")
    name: Annotated[str, StringConstraints(min_length=1, max_length=30), OneLine] | None = Field(
        default=None, description="Just a name, with real cards."
    )


class SeedOrder(Payload):
    entrant_ids: list[EntrantId] = Field(
        max_length=max(LARGEST_FIELD.values()),
        description="The top seeds. Anyone else follows by rating.",
    )


class PlayerSwap(Payload):
    entrant_ids: list[EntrantId] = Field(min_length=2, max_length=2)


class TournamentNotice(Payload):
    text: Annotated[str, StringConstraints(min_length=1, max_length=300), OneLine]


class MatchResult(Payload):
    winner: Typed | None = Field(description="A name, or null for a draw.")
    winner_side: int | None = Field(default=None, ge=0, le=1, description="Outranks `winner`.")
    wins: list[Wins] | None = Field(default=None, min_length=2, max_length=2)


class MoreTime(Payload):
    seconds: int = Field(default=120, ge=10, le=3600)


class WeeklyTable(Payload):
    best_nights: int | None = Field(ge=1, le=1000, description="Null counts every night.")
    table_from: float | None = Field(
        default=None, ge=0, le=LATEST_DATE, description="Nights before this no longer count."
    )


class TournamentRef(Payload):
    tournament_id: Annotated[Typed, AfterValidator(lambda text: checked_id(text, "tournament"))]
