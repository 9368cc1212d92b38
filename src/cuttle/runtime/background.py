"""Work that no request waits for."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress

import structlog

from cuttle.errors import Unavailable

CANCEL_AGAIN_SECONDS = 0.5

log = structlog.get_logger()


async def _survive(work: Awaitable[object]) -> None:
    try:
        await work
    except Unavailable:
        pass  # the heartbeat reports an outage, and each loop tries again
    except Exception:
        log.exception("background work failed")


class Tasks:
    """Tasks that end with the site."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def spawn(self, work: Coroutine[object, object, object]) -> None:
        task = asyncio.create_task(_survive(work))
        self._running.add(task)
        task.add_done_callback(self._running.discard)

    async def cancel(self) -> None:
        await asyncio.sleep(0)  # a task cancelled before its first step would never await its work
        # More than once: a library that is just finishing a call can swallow a cancellation.
        while self._running:
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running, timeout=CANCEL_AGAIN_SECONDS)


class Loop:
    """Runs a step every so often, and sooner when woken. Runs never overlap."""

    def __init__(self, step: Callable[[], Awaitable[object]], seconds: float) -> None:
        self._step = step
        self._seconds = seconds
        self._woken = asyncio.Event()

    def wake(self) -> None:
        self._woken.set()

    async def run(self) -> None:
        while True:
            self._woken.clear()
            await _survive(self._step())
            with suppress(TimeoutError):
                async with asyncio.timeout(self._seconds):
                    await self._woken.wait()
