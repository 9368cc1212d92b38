"""A token bucket, for limits that one process can keep in memory."""

import time


class TokenBucket:
    __slots__ = ("_counted_at", "_left", "_per_second", "burst")

    def __init__(self, per_second: float, burst: float) -> None:
        self._per_second = per_second
        self.burst = self._left = burst
        self._counted_at = time.monotonic()

    def left(self) -> float:
        now = time.monotonic()
        self._left = min(self.burst, self._left + (now - self._counted_at) * self._per_second)
        self._counted_at = now
        return self._left

    def spend(self) -> bool:
        """Take one, if there is one to take."""
        if self.left() < 1:
            return False
        self._left -= 1
        return True

    def take(self, amount: float, owing_seconds: float) -> None:
        """Its debt lasts at most `owing_seconds`. A negative amount is given back."""
        self._left = max(self.left() - amount, -owing_seconds * self._per_second)
