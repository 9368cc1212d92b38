"""A tournament, its entrants and its matches, as values.

Times are site time, but for the dates whose names end in _at. A *side* is 0 or 1: an entrant's
position in a match, and their seat in each of its games.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from cuttle.tournaments.setup import Setup

TournamentStatus = Literal["open", "running", "over", "cancelled"]
EndReason = Literal[
    "completed",
    "director",  # ended or cancelled by hand
    "too_few",  # fewer than two at the start, or left to pair in a Swiss
    "idle",  # waited 7 days on the director, or on a result with real cards
]
EntrantStatus = Literal["invited", "active", "paused", "left_out", "withdrawn", "removed"]
EntrantKind = Literal["member", "guest", "deleted", "name"]
MatchStatus = Literal["waiting", "playing", "over"]
ResultKind = Literal[
    "played",
    "bye",
    "no_show",  # did not take the seat in time
    "conceded",  # resigned before play, left the series, or withdrew during the match
    "busy",  # was in another live game for too long
    "absent",  # was paused or gone when the match came
    "not_ready",  # never said that they were ready, in a league
    "unplayed",  # still open when the tournament ended, so it scores nothing
]
ActKind = Literal[
    "edit",
    "cancel",
    "seeds",
    "start",
    "invite",
    "add",
    "check_in",
    "remove",
    "notice",
    "more_time",
    "replay",
    "result",
    "correct",
    "start_round",
    "swap",
    "finish",
]
FORFEITS = ("no_show", "conceded", "busy", "absent", "not_ready")


class Entrant(NamedTuple):
    id: int
    """Counts from 1 in each tournament."""
    user_id: int | None
    """None for a name that the director typed."""
    name: str
    kind: EntrantKind
    status: EntrantStatus
    entered_at: float
    rating: float
    avatar: str | None = None
    bot: bool = False
    barred: bool = False
    """Their account is suspended or deleted."""
    chosen_seed: int | None = None
    """Where the director put them before the start."""
    seed: int | None = None
    """Given as they come into the field, at the start or late."""
    checked_in_at: float | None = None
    vouched: bool = False
    """Checked in by the director, which does not lapse."""
    free_since: float | None = None
    """When their last match ended, or they came into an arena."""
    out: bool = False
    """Knocked out."""
    place: int | None = None
    award: int = 0
    """What the finished tournament earns them in a weekly table."""

    @property
    def entered(self) -> bool:
        return self.status in ("active", "paused")

    @property
    def gone(self) -> bool:
        return self.status in ("withdrawn", "removed")


class Pairing(NamedTuple):
    round: int
    players: tuple[int, int | None]
    """Entrants' ids. A bye has no second."""
    slot: str | None = None
    """Its place in a bracket."""


class Report(NamedTuple):
    """How a match's series ended. The game's own transaction writes it on the match."""

    result: ResultKind
    sides: Sequence[int]
    """Those who forfeit."""
    at: float


class Match(NamedTuple):
    id: str
    number: int
    """Orders a tournament's matches as they were made."""
    round: int
    players: tuple[int, int | None]
    slot: str | None = None
    status: MatchStatus = "waiting"
    due: float | None = None
    """When a waiting match is called. None while it waits for the director, or in a league."""
    deadline: float | None = None
    """When waiting ends: for a player in another game, or for a result with real cards."""
    table_number: int | None = None
    result: ResultKind | None = None
    winner: int | None = None
    """A side."""
    by_director: bool = False
    wins: tuple[int, int] = (0, 0)
    game_ids: tuple[str, ...] = ()
    series_id: str | None = None
    report: Report | None = None
    first_dealer: int | None = None
    """A side."""
    ready_since: tuple[float | None, float | None] = (None, None)
    """When each side of a league's match last said that they were ready."""
    ever_ready: tuple[bool, bool] = (False, False)

    @property
    def over(self) -> bool:
        return self.status == "over"

    @property
    def forfeit(self) -> bool:
        return self.result in FORFEITS

    @property
    def entrant_ids(self) -> list[int]:
        return [each for each in self.players if each is not None]

    @property
    def winner_id(self) -> int | None:
        return None if self.winner is None else self.players[self.winner]

    @property
    def loser_id(self) -> int | None:
        return None if self.winner is None else self.players[1 - self.winner]

    def opponent_of(self, entrant_id: int) -> int | None:
        return self.players[1 - self.players.index(entrant_id)]

    def points_of(self, entrant_id: int) -> float:
        if self.winner is None:
            return 0.5 if self.result == "played" else 0.0
        return float(self.winner_id == entrant_id)


class Tournament(NamedTuple):
    id: str
    code: str
    setup: Setup
    director_id: int
    created_at: float
    weekly_id: str | None = None
    status: TournamentStatus = "open"
    end_reason: EndReason | None = None
    started_at: float | None = None
    finished_at: float | None = None
    reminded: bool = False
    rounds: int | None = None
    """How many there are to be, as settled at the start."""
    round: int = 0
    """The latest round that has begun."""
    resumes: float | None = None
    """When a break ends, or a start that an outage put off comes."""
    closes: float | None = None
    """When an arena's time is up."""
    held_since: float | None = None
    """Since when it has waited for the director."""
    due: float | None = None
    due_at: float | None = None
    """With `due`: when the rules next have something to do, on either clock."""


@dataclass(slots=True)
class State:
    """A tournament with its entrants and matches. The rules change it, and the store saves it."""

    tournament: Tournament
    entrants: dict[int, Entrant]
    matches: dict[str, Match]
    """In the order of their numbers."""

    @property
    def setup(self) -> Setup:
        return self.tournament.setup

    @property
    def field(self) -> list[Entrant]:
        """Everyone who has been in play, by seed."""
        seeded = (each for each in self.entrants.values() if each.seed is not None)
        return sorted(seeded, key=lambda each: each.seed or 0)

    @property
    def open_matches(self) -> list[Match]:
        return [match for match in self.matches.values() if not match.over]

    @property
    def winners(self) -> list[str]:
        """Nobody wins without playing or winning a match."""
        return [each.name for each in self.entrants.values() if each.place == 1 and each.award]

    def copy(self) -> "State":
        return State(self.tournament, dict(self.entrants), dict(self.matches))

    def entrant_of(self, user_id: int | None) -> Entrant | None:
        own = (each for each in self.entrants.values() if each.user_id == user_id)
        return None if user_id is None else next(own, None)

    def players_of(self, match: Match) -> list[Entrant]:
        return [self.entrants[each] for each in match.entrant_ids]

    def put(self, changed: Tournament | Entrant | Match) -> None:
        if isinstance(changed, Tournament):
            self.tournament = changed
        elif isinstance(changed, Entrant):
            self.entrants[changed.id] = changed
        else:
            self.matches[changed.id] = changed


class Standing(NamedTuple):
    """A tie-break is None in a format that does not use it."""

    rank: int
    entrant_id: int
    points: float
    buchholz: float | None = None
    sonneborn_berger: float | None = None
    among_tied: float | None = None
    games: int | None = None
