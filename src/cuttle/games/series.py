"""The score of a series, as a value. Players keep their seats from game to game."""

from dataclasses import dataclass, replace
from typing import Literal, TypeVar

from cuttle.games.ids import new_id

T = TypeVar("T")
BestOf = Literal[1, 3, 5, 7]

IDLE_SECONDS = 7 * 86400


def with_seat(pair: tuple[T, T], seat: int, value: T) -> tuple[T, T]:
    return (pair[0], value) if seat else (value, pair[1])


@dataclass(frozen=True, slots=True)
class Series:
    id: str
    best_of: BestOf | None
    """None for an open run of rematches."""
    number: int = 1
    wins: tuple[int, int] = (0, 0)
    over: bool = False
    winner: int | None = None
    forfeited: bool = False
    tally: tuple[int, int] = (0, 0)
    """Series won by each seat, this one included."""
    most_games: int | None = None
    """After this many it goes to whoever has won more. Until then, even a best of 1 goes on."""

    @property
    def awaits_more_games(self) -> bool:
        return (self.best_of not in (None, 1) or self.most_games is not None) and not self.over

    def after_game(self, winner: int | None) -> "Series":
        scored = self._scored(winner)
        if scored.over or self.number != self.most_games:
            return scored
        first, second = scored.wins
        return scored.lapsed() if first == second else scored._won_by(int(second > first))

    def _scored(self, winner: int | None) -> "Series":
        if winner is None:
            return self
        scored = replace(self, wins=with_seat(self.wins, winner, self.wins[winner] + 1))
        decided = self.best_of is not None and scored.wins[winner] > self.best_of // 2
        return scored._won_by(winner) if decided else scored

    def left_by(self, seat: int) -> "Series":
        return self if self.over else replace(self._won_by(1 - seat), forfeited=True)

    def lapsed(self) -> "Series":
        return replace(self, over=True)

    def next(self, *, replayed: bool) -> "Series":
        """The score as the next game begins: this series goes on, or another starts."""
        if self.over:
            return Series(new_id(), self.best_of, tally=self.tally)
        return replace(self, number=self.number + (not replayed))

    def _won_by(self, seat: int) -> "Series":
        tally = with_seat(self.tally, seat, self.tally[seat] + 1)
        return replace(self, over=True, winner=seat, tally=tally)
