"""Glicko-2 and the site's policy around it, as pure functions of the time."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import glicko2

SCALE = 173.7178
TAU = 0.75
MAX_RD = 350.0
PROVISIONAL_RD = 100.0
RANKED_GAMES = 10
PERIODS_PER_SECOND = 0.21436 / 86400
# The package divides by zero once a result is certain to a float's precision.
MAX_GAP = 4000.0


@dataclass(frozen=True, slots=True)
class Rating:
    rating: float = 1500.0
    rd: float = MAX_RD
    volatility: float = 0.06

    @property
    def provisional(self) -> bool:
        return self.rd >= PROVISIONAL_RD


class _Player(glicko2.Player):  # type: ignore[misc]
    def __init__(self, start: Rating, tau: float) -> None:
        super().__init__(start.rating, start.rd, start.volatility)
        self._tau = tau

    def _f(self, x: float, delta: float, v: float, a: float) -> float:
        # The package uses the rating here, where Glickman's paper has the deviation.
        spread = float(self.rd / SCALE) ** 2 + v + math.exp(x)
        return math.exp(x) * (delta**2 - spread) / (2 * spread**2) - (x - a) / self._tau**2


def rate(player: Rating, results: Sequence[tuple[Rating, float]], tau: float = TAU) -> Rating:
    """The rating after one period with these opponents and scores (1, 0.5 or 0)."""
    if not results:
        return player
    low, high = player.rating - MAX_GAP, player.rating + MAX_GAP
    updated = _Player(player, tau)
    updated.update_player(
        [min(max(opponent.rating, low), high) for opponent, _ in results],
        [opponent.rd for opponent, _ in results],
        [score for _, score in results],
    )
    return Rating(updated.rating, min(updated.rd, MAX_RD), updated.vol)


def _variance_per_second(rating: Rating) -> float:
    return (rating.volatility * SCALE) ** 2 * PERIODS_PER_SECOND


def after_idling(rating: Rating, seconds: float) -> Rating:
    variance = rating.rd**2 + max(0.0, seconds) * _variance_per_second(rating)
    return replace(rating, rd=min(math.sqrt(variance), MAX_RD))


def ranked_until(rating: Rating, games: int, rated_at: float) -> float:
    """When idleness will make the rating provisional, or 0 if it does not earn a rank now."""
    if games < RANKED_GAMES or rating.provisional:
        return 0.0
    return rated_at + (PROVISIONAL_RD**2 - rating.rd**2) / _variance_per_second(rating)


def games_needed(rating: Rating, games: int) -> int:
    """Roughly how many more games earn a rank, against opponents who are just as uncertain."""
    needed = 0
    while (rating.provisional or games + needed < RANKED_GAMES) and needed < 99:
        # Real opponents are seldom an exact match, and an uneven game says less.
        rating = rate(rating, [(replace(rating, rating=rating.rating + 150), 0.3)])
        needed += 1
    return needed
