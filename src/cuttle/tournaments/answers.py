"""What pages and programs are told about one tournament. Dates are in seconds since the epoch."""

from dataclasses import dataclass
from typing import Literal

from cuttle.games.days import Days
from cuttle.games.game import RulesId
from cuttle.games.series import BestOf
from cuttle.tournaments.model import (
    ActKind,
    EndReason,
    EntrantKind,
    EntrantStatus,
    MatchStatus,
    ResultKind,
    TournamentStatus,
)
from cuttle.tournaments.setup import Format
from cuttle.tournaments.tiebreaks import RoundKind

Next = Literal[
    "invited",  # join to accept, withdraw to decline
    "start",  # at `at`, or when the director says
    "left_out",  # was away at the start
    "director",  # the director starts the next round
    "round",  # other matches have to end first
    "break",  # the next round, or their match, comes at `at`
    "pairing",  # an arena is looking for an opponent
    "opponent",  # a knockout's next opponent is still playing
    "busy",  # a player is in another game, and forfeits at `at`
    "play",  # their match is on
    "ready",  # a league has matches left to arrange, until `at`
    "paused",  # join to play on
    "out",  # knocked out
    "done",  # has no match left, while others have
    "withdrawn",
    "removed",
    "over",
    "cancelled",
]


@dataclass(frozen=True, slots=True)
class TournamentPlayer:
    entrant_id: int
    username: str
    kind: EntrantKind
    """`name` is one that the director typed, with no account behind it."""
    avatar: str | None
    bot: bool
    rating: int | None
    seed: int | None
    status: EntrantStatus
    checked_in: bool


@dataclass(frozen=True, slots=True)
class TournamentStanding(TournamentPlayer):
    """A tie-break is null in a format that does not use it."""

    rank: int
    points: float
    buchholz: float | None
    sonneborn_berger: float | None
    among_tied: float | None
    games: int | None
    record: tuple[int, int, int]
    """Matches won, lost and drawn."""
    out: bool


@dataclass(frozen=True, slots=True)
class TournamentMatch:
    """Each pair is in the order of `players`, which is also that of its games' seats."""

    match_id: str
    round: int
    players: tuple[str, str | None]
    entrant_ids: tuple[int, int | None]
    status: MatchStatus
    winner: str | None
    winner_side: int | None
    forfeit: bool
    result: ResultKind | None
    by_director: bool
    """The director entered or corrected the result."""
    wins: tuple[int, int]
    game_ids: tuple[str, ...]
    """The last is the game in hand."""
    table: int | None
    """With real cards."""
    slot: str | None
    held: bool
    """It waits for the director to start its round."""
    starts_at: float | None
    forfeits_at: float | None
    """Set while it waits for a player who is in another game."""
    ready: tuple[bool, bool]
    """In a league."""


@dataclass(frozen=True, slots=True)
class TournamentSummary:
    tournament_id: str
    code: str
    """Short, and taken wherever the id is."""
    name: str
    description: str
    format: Format
    status: TournamentStatus
    end_reason: EndReason | None
    rules: RulesId
    clock: str | None
    days: Days | None
    real_cards: bool
    best_of: BestOf
    rated: bool
    guests: bool
    bots: bool
    """Bot accounts may join without an invitation."""
    listed: bool
    league: bool
    manual_rounds: bool
    break_seconds: int
    minutes: int | None
    rounds: int | None
    """How many there are to be. Before the start, only what the director chose for a Swiss."""
    round: int
    """The latest that has begun."""
    starts_at: float | None
    ends_at: float | None
    """Of a league, or of an arena that has started."""
    started_at: float | None
    finished_at: float | None
    expected_seconds: float
    entrant_count: int
    weekly_id: str | None
    winners: list[str]
    bot_names: list[str]
    """The bot accounts among those whom this answer names."""


@dataclass(frozen=True, slots=True)
class TournamentEntry:
    """Where one player stands in a tournament, and what comes next for them."""

    tournament_id: str
    name: str
    format: Format
    real_cards: bool
    live: bool
    entrant_id: int
    next: Next
    at: float | None
    seconds: float | None
    """Until `at`."""
    match: TournamentMatch | None
    """The match in hand."""
    side: int | None
    checked_in: bool
    may_check_in: bool
    keeps_from_queue: bool


@dataclass(frozen=True, slots=True)
class TournamentAct:
    """Something that a director did. A notice is one too."""

    id: int
    at: float
    kind: ActKind
    by: str | None
    players: list[str]
    """Whom it concerned. For a result, the winner is first."""
    round: int | None
    drawn: bool
    text: str | None


@dataclass(frozen=True, slots=True)
class TournamentViewer:
    directs: bool
    may_join: bool
    """Also to accept an invitation, or to play on. Signed out, it is what a guest could do."""
    refusal: str | None
    """The key of the refusal that joining would meet."""
    entry: TournamentEntry | None
    standing: TournamentStanding | None
    matches: list[TournamentMatch]


@dataclass(frozen=True, slots=True)
class TournamentPage(TournamentSummary):
    version: int
    now: float
    """The site's date, to count down from."""
    director: str | None
    largest_field: int
    next_round_at: float | None
    held: bool
    """Pairings are shown, and wait for the director."""
    open_matches: int
    standings: list[TournamentStanding]
    """The first 100. Before the start, the entrants by seed."""
    standings_total: int
    matches: list[TournamentMatch]
    """All of them up to 100; beyond that, 100 of those that are open or the latest."""
    matches_total: int
    podium: list[TournamentStanding]
    notices: list[TournamentAct]
    """Newest first, like `acts`, which holds the latest 50."""
    acts: list[TournamentAct]
    viewer: TournamentViewer


@dataclass(frozen=True, slots=True)
class TournamentStandings:
    standings: list[TournamentStanding]
    total: int


@dataclass(frozen=True, slots=True)
class TournamentMatches:
    matches: list[TournamentMatch]
    total: int


@dataclass(frozen=True, slots=True)
class TournamentActs:
    acts: list[TournamentAct]


@dataclass(frozen=True, slots=True)
class TournamentRoll:
    """Everyone, with the invited and those left out."""

    entrants: list[TournamentPlayer]
    online: list[int]
    """Entrants' ids. Only a director is told."""
    present: int | None
    """How many would be in if it started now. Only a director is told."""


@dataclass(frozen=True, slots=True)
class TiebreakRound:
    round: int
    kind: RoundKind
    opponent: str | None
    points: float
    value: float
    """What it adds to Buchholz. Times `points`, what it adds to Sonneborn-Berger."""
    basis: Literal["opponent", "withdrawn_opponent", "own", "none"]
    """Whose points the value is. A withdrawn opponent gets a half for each round missed."""


@dataclass(frozen=True, slots=True)
class EntrantCard:
    player: TournamentPlayer
    standing: TournamentStanding | None
    rounds: list[TiebreakRound]
    """In a Swiss or a round robin."""
    matches: list[TournamentMatch]
