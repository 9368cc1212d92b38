"""Reviews and analysis of finished games. Chances are from 0 to 1."""

from typing import Literal

from pydantic import BaseModel, Field

from cuttle.engine.record import MOVE_CAP
from cuttle.web.schemas.game import Frame
from cuttle.web.schemas.requests import GameRef, Payload, Typed


class Reason(BaseModel):
    """A checked fact about a move. A list among the parameters is of cards."""

    key: str
    params: dict[str, int | list[str]]


class Mark(BaseModel):
    ply: int
    seat: int
    kind: Literal["missed_win", "allowed_loss", "blunder", "mistake"]
    played: str
    better: str
    loss: float
    fault: Reason | None = None
    purpose: Reason | None = None
    theme: str | None = None


class PlayerSummary(BaseModel):
    decisions: int
    accuracy: float | None
    given_away: float
    luck: float


class Review(BaseModel):
    """`players`, and a mark's `fault`, `purpose` and `theme`, are null if 1.0.0 stored it."""

    chances: list[float]
    marks: list[Mark]
    players: list[PlayerSummary] | None = None


class ReviewStatus(BaseModel):
    status: Literal["none", "running", "done"]
    progress: float
    review: Review | None
    place_in_line: int | None = Field(default=None, description="From 1, until work on it begins.")


class PositionRef(Payload):
    ply: int = Field(ge=0, le=MOVE_CAP, description="How many moves had been played.")


class OtherMove(PositionRef):
    move: Typed


class PlayOn(GameRef, PositionRef):
    seat: int = Field(ge=0, le=1)
    level: int = Field(ge=1, le=4)


class RatedMove(BaseModel):
    move: str
    chance: float
    good: bool
    reason: Reason


class Analysis(BaseModel):
    moves: list[RatedMove]
    refusals: dict[str, str]


class Variation(BaseModel):
    frames: list[Frame]
