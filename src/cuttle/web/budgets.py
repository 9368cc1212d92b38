"""Limits by cost: each person, and each address, has a share of this process's time.

Every request and event is measured as it runs, so a new route needs nothing to be covered. Someone
who has used their share waits, and is refused only if the wait grows long. At a busy address,
whoever has used least goes first.
"""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Coroutine
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from cuttle.cost import Meter, current_meter, metered
from cuttle.errors import TooSoon
from cuttle.web.token_bucket import TokenBucket

T = TypeVar("T")


class Share(NamedTuple):
    """Seconds of work: how many each second, and how many may be saved up."""

    per_second: float
    burst: float


class Shares(NamedTuple):
    person: Share
    signed_out: Share
    """For all who are signed out at one address."""
    address: Share


GENERAL = Shares(person=Share(0.1, 1), signed_out=Share(0.2, 3), address=Share(0.25, 5))
# Moves have shares of their own, so that no amount of browsing can cost anyone their clock.
MOVES = Shares(person=Share(0.1, 1), signed_out=Share(0.05, 0.5), address=Share(0.25, 2))

# While games are being played, an address spends even what it has saved no faster than this.
PEAK = Share(0.2, 0.04)
# A player who has lately used less than this never waits for the peak, as when a round begins.
LIGHT_USE_SECONDS = 0.04
IN_PLAY_SECONDS = 5

# Held while work runs, since its cost is known only afterwards. It bounds how much runs at once.
DEPOSIT_SECONDS = 0.02
# Reading the request and writing the answer, which happen outside the meter.
OVERHEAD_SECONDS = 0.0003
WAIT_SECONDS = 20
# However costly one request was, it holds up its sender, and their neighbours, no longer than this.
PERSON_OWES_SECONDS = 15
ADDRESS_OWES_SECONDS = 3
MOST_WAITING = 2000
LOOK_AGAIN_SECONDS = 0.01
REMEMBERED = 10_000
# Refusing an event takes time too. Past this many at one address, the socket is closed instead.
REFUSALS_PER_SECOND = 100
REFUSALS_IN_A_BURST = 2000


class _Network:
    """One address's share, and the queue for it."""

    def __init__(self, shares: Shares, in_play: Callable[[], bool]) -> None:
        self._in_play = in_play
        self._peak = TokenBucket(*PEAK)
        self.signed_out = TokenBucket(*shares.signed_out)
        self._bucket = TokenBucket(*shares.address)
        self._waiting: dict[TokenBucket, deque[asyncio.Future[None]]] = {}  # by person
        self._timer: asyncio.TimerHandle | None = None

    def take(self, person: TokenBucket, seconds: float) -> None:
        person.take(seconds, PERSON_OWES_SECONDS)
        self._bucket.take(seconds, ADDRESS_OWES_SECONDS)
        if self._in_play():
            self._peak.take(seconds, ADDRESS_OWES_SECONDS)

    def _has_time_for(self, person: TokenBucket) -> bool:
        left = person.left()
        light = person is not self.signed_out and person.burst - left < LIGHT_USE_SECONDS
        return left > 0 and self._bucket.left() > 0 and (light or self._peak.left() > 0)

    async def enter(self, person: TokenBucket, patience: float | None) -> None:
        """Return once the deposit has been taken."""
        if person not in self._waiting and self._has_time_for(person):
            self.take(person, DEPOSIT_SECONDS)
            return
        queue = self._waiting.setdefault(person, deque())
        if patience is not None and len(queue) >= MOST_WAITING:
            raise TooSoon("rate_limited.cost", patience)
        turn: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        queue.append(turn)
        self._look_again()
        try:
            async with asyncio.timeout(patience):
                await turn
        except TimeoutError:
            raise TooSoon("rate_limited.cost", WAIT_SECONDS) from None

    def leave(self, person: TokenBucket, used: float) -> None:
        self.take(person, used - DEPOSIT_SECONDS)
        self._admit()

    def _admit(self) -> None:
        while able := [each for each in self._waiting if self._has_time_for(each)]:
            person = max(able, key=lambda each: each.left() / each.burst)
            queue = self._waiting[person]
            if not (turn := queue.popleft()).done():
                self.take(person, DEPOSIT_SECONDS)
                turn.set_result(None)
            if not queue:
                del self._waiting[person]

    def _look_again(self) -> None:
        def look() -> None:
            self._timer = None
            self._admit()
            self._look_again()

        if self._waiting and self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(LOOK_AGAIN_SECONDS, look)


class Budget:
    def __init__(self, shares: Shares, *, limited: bool, behind: "Budget | None" = None) -> None:
        """While `behind` is in use, this one keeps to `PEAK`."""

        def in_play() -> bool:
            return behind is not None and time.monotonic() < behind._used_at + IN_PLAY_SECONDS

        self._used_at = float("-inf")
        self._limited = limited
        self._person = lru_cache(REMEMBERED)(lambda _user_id: TokenBucket(*shares.person))
        self._network = lru_cache(REMEMBERED)(lambda _address: _Network(shares, in_play))

    async def run(
        self, address: str, user_id: int | None, work: Callable[[], Coroutine[Any, Any, T]]
    ) -> T:
        """Run `work` when it is this caller's turn, and charge them for it."""
        if not self._limited:
            return await work()
        self._used_at = time.monotonic()
        network = self._network(address)
        person = network.signed_out if user_id is None else self._person(user_id)

        async def pay() -> None:
            used, meter.seconds = meter.seconds, 0.0
            network.leave(person, used)
            await network.enter(person, patience=None)

        await network.enter(person, WAIT_SECONDS)
        meter = Meter(pay, OVERHEAD_SECONDS)
        earlier = current_meter.set(meter)
        try:
            return await metered(work())
        finally:
            current_meter.reset(earlier)
            network.leave(person, meter.seconds)


class Budgets:
    def __init__(self, *, limited: bool) -> None:
        self.moves = Budget(MOVES, limited=limited)
        self.general = Budget(GENERAL, limited=limited, behind=self.moves)
        self._users: dict[int, int] = {}  # by the hash of a token, oldest first
        self._refusals = lru_cache(REMEMBERED)(
            lambda _address: TokenBucket(REFUSALS_PER_SECOND, REFUSALS_IN_A_BURST)
        )

    def may_refuse(self, address: str) -> bool:
        return self._refusals(address).spend()

    def note_sign_in(self, token: str, user_id: int) -> None:
        self._users[hash(token)] = user_id
        if len(self._users) > REMEMBERED:
            del self._users[next(iter(self._users))]

    def user_of(self, token: str | None) -> int | None:
        """Whom to charge, without asking the database. A token not yet seen is signed out."""
        return self._users.get(hash(token))
