"""Sharing one database round trip between callers, which costs far less than one each."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

# Bounds how long one batch holds the event loop.
MOST_ITEMS = 100
# A pause between batches makes each one larger, which saves more CPU time than the pause costs.
APART_SECONDS = 0.01


class Batched(Generic[Item, Result]):
    """A call goes at once after a quiet moment, and otherwise with the next batch."""

    def __init__(
        self,
        run_batch: Callable[[list[Item]], Awaitable[Sequence[Result]]],
        apart_seconds: float = APART_SECONDS,
    ) -> None:
        """`run_batch` gives a result for each item, in order."""
        self._run_batch = run_batch
        self._apart_seconds = apart_seconds
        self._waiting: list[tuple[Item, asyncio.Future[Result]]] = []
        self._working: asyncio.Task[None] | None = None

    def __call__(self, item: Item) -> asyncio.Future[Result]:
        answer: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.append((item, answer))
        if self._working is None or self._working.done():
            self._working = asyncio.create_task(self._work_through())
        return answer

    async def _work_through(self) -> None:
        try:
            while batch := self._waiting[:MOST_ITEMS]:
                next_at = time.monotonic() + self._apart_seconds
                results = await self._run_batch([item for item, _ in batch])
                for (_, answer), result in zip(batch, results, strict=True):
                    if not answer.cancelled():
                        answer.set_result(result)
                del self._waiting[: len(batch)]
                if len(self._waiting) < MOST_ITEMS:
                    await asyncio.sleep(next_at - time.monotonic())
        except Exception as error:
            # Later callers fail too. Otherwise, in an outage, each batch would time out in turn.
            for _, answer in self._waiting:
                if not answer.done():
                    answer.set_exception(error)
            self._waiting.clear()
