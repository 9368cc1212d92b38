"""What a director chooses about a tournament, and which choices go together."""

from dataclasses import dataclass
from typing import Literal

from cuttle.errors import Invalid
from cuttle.games.days import Days
from cuttle.games.game import RulesId
from cuttle.games.series import BestOf

Format = Literal["arena", "swiss", "round_robin", "knockout", "double_knockout"]

LARGEST_FIELD: dict[Format, int] = {
    "arena": 1000,
    "swiss": 512,
    "round_robin": 50,
    "knockout": 512,
    "double_knockout": 256,
}
MAX_ROUNDS = 20
MAX_MINUTES = 360
MAX_BREAK_SECONDS = 3600
DEFAULT_MINUTES = 60
DEFAULT_BREAK_SECONDS = 30


@dataclass(frozen=True, slots=True)
class Setup:
    """Stored as JSON, by field name."""

    name: str
    format: Format
    description: str = ""
    rules: RulesId = "cttl"
    clock: str | None = None
    days: Days | None = None
    real_cards: bool = False
    best_of: BestOf = 1
    rated: bool = False
    guests: bool = True
    bots: bool = False
    """Any bot account may join. Otherwise only one that the director invites."""
    starts_at: float | None = None
    ends_at: float | None = None
    minutes: int | None = None
    rounds: int | None = None
    """Of a Swiss. If it is None, the size of the field settles it at the start."""
    break_seconds: int = DEFAULT_BREAK_SECONDS
    manual_rounds: bool = False
    listed: bool = False
    """On the club's calendar."""

    @property
    def live(self) -> bool:
        return self.clock is not None

    @property
    def league(self) -> bool:
        return self.ends_at is not None

    @property
    def knockout(self) -> bool:
        return self.format in ("knockout", "double_knockout")

    @property
    def allows_draws(self) -> bool:
        return self.best_of == 1 and not self.knockout

    @property
    def needs_presence(self) -> bool:
        """Whether those who are neither online nor checked in at the start are left out."""
        return self.live and not self.league

    @property
    def skips_the_paused(self) -> bool:
        """Whether a paused entrant is left unpaired. Elsewhere they forfeit."""
        return self.format in ("arena", "swiss")


def check_setup(setup: Setup, ranked_rules: str) -> None:
    """Refuse choices that contradict each other, naming the first."""
    arena, ways = setup.format == "arena", (setup.clock, setup.days, setup.real_cards)
    faults = {
        "one_way_to_play": sum(map(bool, ways)) != 1,
        "arena_needs_clock": arena and not setup.live,
        "arena_best_of": arena and setup.best_of != 1,
        "minutes": setup.minutes is not None and not arena,
        "rounds": setup.rounds is not None and setup.format != "swiss",
        "ends_at": setup.league and setup.format != "round_robin",
        "ends_before_start": setup.ends_at is not None and setup.ends_at <= (setup.starts_at or 0),
        "manual_rounds": setup.manual_rounds and (arena or setup.league),
        "rated_needs_clock": setup.rated and not setup.live,
        "rated_rules": setup.rated and setup.rules != ranked_rules,
        "rated_guests": setup.rated and setup.guests,
        "rated_bots": setup.rated and setup.bots,
        "listed_needs_start": setup.listed and setup.starts_at is None,
    }
    for fault, found in faults.items():
        if found:
            raise Invalid(f"invalid.tournament_{fault}")
