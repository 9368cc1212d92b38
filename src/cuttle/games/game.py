"""One game, as an immutable value. It knows every card, so it is never sent or logged."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from cuttle.accounts.repeats import MAX_IN_A_ROW
from cuttle.engine import Event, State
from cuttle.engine.record import GameRecord
from cuttle.errors import Forbidden
from cuttle.games.clock import Clock
from cuttle.games.days import Correspondence, Days
from cuttle.games.policy import Label, Policy, Source, policy_for
from cuttle.games.series import Series
from cuttle.ratings.ledger import RatingChange

RulesId = Literal["cttl", "classic", "tournament"]
Status = Literal["waiting", "playing", "over"]
Reason = Literal[
    "goal", "resignation", "timeout", "abandonment", "stalemate", "agreement", "aborted"
]
# Why a game is rated (the first three), or is not.
RatedReason = Literal[
    "queue",
    "rematch",
    "tournament",
    "guest",
    "challenge",
    "bot",
    "late",
    "cap",
    "pair_cap",
    "unrated",
    "unrated_tournament",
    "aborted",
]

RematchBar = Literal["deleted", "too_many_offers"]

RATED_REASONS = ("queue", "rematch", "tournament")
BOT_SEAT = 1
RATED_REMATCH_SECONDS = 120


@dataclass(frozen=True, slots=True)
class Player:
    """What anyone may know of whoever has a seat."""

    username: str
    kind: Literal["member", "guest", "deleted", "bot"]
    rating: int | None = None
    provisional: bool = False
    avatar: str | None = None
    """A member's choice, as `creature:colour`."""
    player_id: int | None = None
    """Outlasts a change of name. Null for the computer and for a deleted account."""
    bot: bool = False
    """A member whose moves a program makes. It has no rating. The kind `bot` is the computer."""


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: int | None
    reason: Reason


@dataclass(frozen=True, slots=True)
class CalledOff:
    by: int | None
    """The seat that called the game off. Null if its time ran out, or an official did."""
    absent: tuple[bool, bool]
    """Who had not come when the time ran out."""
    lapse: tuple[bool, bool]
    """For whom it counts towards a cool-down."""


@dataclass(frozen=True, slots=True)
class Ending:
    outcome: Outcome
    finished_at: float
    rating_changes: list[RatingChange] | None
    called_off: CalledOff | None = None


@dataclass(frozen=True, slots=True)
class DrawRun:
    """The latest draw offers, which one seat made in a row."""

    seat: int
    count: int
    declined: bool = False
    """The last was declined, and its maker has not moved since."""


@dataclass(frozen=True, slots=True)
class OfferEnded:
    """Why an offer of the next game ended with no answer, and through which seat."""

    seat: int | None
    reason: Literal["left", "playing", "expired", "unavailable"]


@dataclass(frozen=True, slots=True)
class Rematch:
    """Where a finished game's players stand on playing another."""

    reason: RatedReason
    rated_until: float
    offers: tuple[bool, bool] = (False, False)
    declined: int | None = None
    next_game_id: str | None = None
    ended: OfferEnded | None = None
    refused: tuple[int, int] = (0, 0)
    """How many offers in a row each seat has made in vain."""

    def reason_at(self, now: float) -> RatedReason:
        return "late" if self.reason == "rematch" and now > self.rated_until else self.reason


class Game(NamedTuple):
    id: str
    previous_id: str | None
    source: Source
    """How the first game of this run of rematches came about."""
    rules: RulesId
    seed: str
    dealer: int
    user_ids: tuple[int, int | None]
    players: tuple[Player, Player]
    bot_level: int | None
    created_at: float
    version: int
    status: Status
    rated_reason: RatedReason
    state: State
    moves: tuple[str, ...]
    events: list[Event]
    clock: Clock | None
    deadline: float | None
    away: tuple[float | None, float | None]
    """Since when each seat has had no socket in the game."""
    draw_offer: int | None
    series: Series
    ending: Ending | None
    rematch: Rematch | None
    correspondence: Correspondence | None = None
    draw_run: DrawRun | None = None
    first_ply: int = 0
    """How many of its moves come from the game that it was played on from."""

    def __repr__(self) -> str:
        return f"<Game {self.id}, version {self.version}>"

    @property
    def ply(self) -> int:
        return len(self.moves)

    @property
    def rated(self) -> bool:
        return self.rated_reason in RATED_REASONS

    @property
    def outcome(self) -> Outcome | None:
        return self.ending.outcome if self.ending else None

    @property
    def no_shows(self) -> list[int]:
        """The seats to blame for a game that never began. Whoever backs out is alone in that."""
        return [seat for seat in (0, 1) if self.aborted and self.away[seat] is not None]

    @property
    def aborted(self) -> bool:
        return self.ending is not None and self.ending.outcome.reason == "aborted"

    @property
    def shows_hands(self) -> bool:
        """Not before play begins, so that nobody can dodge a bad hand."""
        return self.status != "waiting" and not self.aborted

    @property
    def to_move(self) -> int | None:
        return self.state.to_move if self.status == "playing" else None

    @property
    def awaits_bot(self) -> bool:
        return self.against_computer and self.to_move == BOT_SEAT

    @property
    def people(self) -> list[int]:
        return [user_id for user_id in self.user_ids if user_id is not None]

    @property
    def policy(self) -> Policy:
        return policy_for(self.source, follows_another=self.previous_id is not None, days=self.days)

    @property
    def days(self) -> Days | None:
        return self.correspondence.days if self.correspondence else None

    @property
    def may_be_carried_on(self) -> bool:
        return self.status == "playing" and self.policy.carry_on and self.clock is None

    @property
    def label(self) -> Label | None:
        return self.policy.rated_label if self.rated else self.policy.unrated_label

    @property
    def counts_lapses(self) -> bool:
        return self.policy.lapses and self.label is not None

    @property
    def against_computer(self) -> bool:
        return self.bot_level is not None

    @property
    def record(self) -> GameRecord:
        return GameRecord(self.rules, self.seed, self.dealer, self.moves)

    def next_version(self) -> "Game":
        return self._replace(version=self.version + 1)

    def seat_of(self, user_id: int | None) -> int | None:
        return self.user_ids.index(user_id) if user_id and user_id in self.user_ids else None

    def require_seat(self, user_id: int) -> int:
        seat = self.seat_of(user_id)
        if seat is None:
            raise Forbidden("not_seated")
        return seat

    def rematch_bar(self, seat: int) -> RematchBar | None:
        """Why the seat may not ask for another game."""
        if any(player.kind == "deleted" for player in self.players):
            return "deleted"
        if self.rematch and self.rematch.refused[seat] >= MAX_IN_A_ROW:
            return "too_many_offers"
        return None

    def is_overdue(self, now: float) -> bool:
        return self.deadline is not None and self.deadline <= now
