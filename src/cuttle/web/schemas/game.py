"""A game as clients see it. Lists of two are by seat."""

from pydantic import BaseModel

from cuttle.engine.board import Phase
from cuttle.engine.events import EffectKind
from cuttle.games.archive import GameDetails
from cuttle.games.days import Days
from cuttle.games.game import (
    CalledOff,
    OfferEnded,
    Outcome,
    Player,
    RatedReason,
    RematchBar,
    RulesId,
    Status,
)
from cuttle.games.series import Series
from cuttle.games.snapshot import Waiting
from cuttle.ratings.ledger import RatingChange


class Pending(BaseModel):
    card: str
    target: str | None
    counters: list[str]


class View(BaseModel):
    hands: list[list[str] | None]
    hand_sizes: list[int]
    points: list[list[list[str]]]
    permanents: list[list[str]]
    deck_size: int
    scrap: list[str]
    frozen: list[str]
    passes: int
    turn: int
    phase: Phase
    scores: list[int]
    goals: list[int]
    protected: list[str]
    pending: Pending | None
    shown: list[str]


class Effect(BaseModel):
    kind: EffectKind
    seat: int | None
    cards: list[str | None]


class Event(BaseModel):
    seat: int
    move: str
    effects: list[Effect]


class ClockState(BaseModel):
    initial: int
    increment: int
    ms: list[int]
    running: int | None
    free_ms: int


class CorrespondenceState(BaseModel):
    days: Days
    ms: int | None
    """Left for the decision in hand. It runs once that player's holiday is over."""
    holiday_ms: list[int]


class RematchState(BaseModel):
    offers: list[bool]
    declined: int | None
    rated: bool
    reason: RatedReason
    rated_for_ms: int | None
    next_game_id: str | None
    ended: OfferEnded | None
    barred: list[RematchBar | None]


class Snapshot(BaseModel):
    """The payload of `game:state`. An optional key is present only when it applies."""

    game_id: str
    version: int
    status: Status
    rules: RulesId
    rated: bool
    rated_reason: RatedReason
    seat: int | None
    dealer: int
    players: list[Player]
    ply: int
    to_move: int | None
    legal: list[str]
    outcome: Outcome | None
    series: Series
    clock: ClockState | None
    view: View
    events: list[Event]
    refusals: dict[str, str] | None = None
    draw_offer: int | None = None
    draw_declined: int | None = None
    draw_barred: int | None = None
    called_off: CalledOff | None = None
    away: list[int | None] | None = None
    waiting: Waiting | None = None
    rating_changes: list[RatingChange] | None = None
    rematch: RematchState | None = None
    history: list[Event] | None = None
    commitment: str | None = None
    correspondence: CorrespondenceState | None = None
    may_carry_on: bool | None = None


class Frame(BaseModel):
    view: View
    to_move: int | None
    exposed: list[bool]
    event: Event | None


class Replay(BaseModel):
    game: GameDetails
    frames: list[Frame]


class PracticeState(BaseModel):
    view: View
    ply: int
    to_move: int | None
    legal: list[str]
    refusals: dict[str, str]
    history: list[Event]
    outcome: Outcome | None
