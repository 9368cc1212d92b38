"""What games record on a transaction, for the listeners that `app.py` names."""

from dataclasses import dataclass
from typing import Literal

from cuttle.games.game import Game, Outcome

Cause = Literal[
    "play",  # a move, or an agreed draw
    "resignation",
    "claim",
    "deadline",
    "left_series",
    "removal",  # the player was suspended, or deleted their account
    "called_off",  # by the site or an official, with no result
]


@dataclass(frozen=True, slots=True)
class GameCreated:
    game: Game


@dataclass(frozen=True, slots=True)
class MoveMade:
    """Only in a game whose policy has `moves_heard`, and never for its last move."""

    game: Game
    seat: int


@dataclass(frozen=True, slots=True)
class GameEnded:
    game: Game
    outcome: Outcome
    cause: Cause
    by: int | None
    """The user who brought it about, if any."""


@dataclass(frozen=True, slots=True)
class SeriesEnded:
    """Follows the `GameEnded` of its last game, if they come together."""

    game: Game
    cause: Cause
    by: int | None


@dataclass(frozen=True, slots=True)
class NextGameDue:
    """It is time for a series that deals by itself to go on from this game."""

    game: Game


@dataclass(frozen=True, slots=True)
class DrawOffered:
    game: Game
    seat: int


@dataclass(frozen=True, slots=True)
class NextGameOffered:
    """A seat asked for a rematch, or said that it is ready for a series' next game."""

    game: Game
    seat: int
