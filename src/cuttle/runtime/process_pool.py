"""The bounded, low-priority process pool for work that is too slow for the event loop."""

import asyncio
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import ParamSpec, TypeVar

import structlog

from cuttle.cost import ELSEWHERE, charge
from cuttle.errors import Unavailable
from cuttle.runtime import worker

P = ParamSpec("P")
T = TypeVar("T")

WORKERS = min(4, os.cpu_count() or 1)
ATTEMPTS = 3
LEAST_EFFORT = 0.02

log = structlog.get_logger()


class ProcessPool:
    def __init__(self, workers: int = WORKERS) -> None:
        self._workers = workers
        self._executor: ProcessPoolExecutor | None = None
        self._jobs = 0
        self._closed = False

    @property
    def effort(self) -> float:
        """The share of its budget that one more job should use, to keep the queue short."""
        return max(LEAST_EFFORT, min(1.0, self._workers / (self._jobs + 1)))

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        self._jobs += 1
        try:
            for _ in range(ATTEMPTS):
                if self._closed:
                    raise Unavailable
                executor = self._executor = self._executor or ProcessPoolExecutor(
                    self._workers, multiprocessing.get_context("spawn"), worker.prepare
                )
                try:
                    return await asyncio.wrap_future(executor.submit(job, *args, **kwargs))
                except BrokenProcessPool:
                    if self._executor is executor:
                        log.warning("a pool process died")
                        executor.shutdown(wait=False)
                        self._executor = None
            raise RuntimeError("pool processes keep dying")
        finally:
            self._jobs -= 1

    async def run_charged(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Like `run`, for work that a request waits for. Its caller is charged the time."""
        result, seconds = await self.run(worker.timed, partial(job, *args, **kwargs))
        charge(ELSEWHERE * seconds)
        return result

    async def close(self) -> None:
        """Wait for the jobs that have begun, and take no more.

        A process of `--workers` that left the waiting to Python's exit would hang: there, the
        pool's queue is closed before the pool has told its processes to stop.
        """
        self._closed = True
        if self._executor is not None:
            await asyncio.to_thread(self._executor.shutdown, cancel_futures=True)
