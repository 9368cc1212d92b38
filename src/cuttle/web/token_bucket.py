"""A token bucket, for limits that one process can keep in memory."""

import time


class TokenBucket:
    __slots__ = ("_burst", "_counted_at", "_left", "_per_second")

    def __init__(self, per_second: float, burst: float) -> None:
        self._per_second = per_second
        self._burst = self._left = burst
        self._counted_at = time.monotonic()

    def spend(self) -> bool:
        """Take one, if there is one to take."""
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._counted_at) * self._per_second)
        self._counted_at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True
