"""Measuring the server's time that a request or an event uses, so that it can be limited.

The meter is in a context variable. Whatever a handler awaits is charged with no code of its own,
and outside a request every function here does nothing.
"""

import time
import types
from collections.abc import Awaitable, Callable, Coroutine, Generator
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, TypeVar

T = TypeVar("T")

# Work on another core, or in the database, holds other people up less than the event loop's does.
ELSEWHERE = 0.25


@dataclass(slots=True)
class Meter:
    pay: Callable[[], Awaitable[None]]
    """Settle what has been used, and wait until more may be."""
    seconds: float = 0.0


current_meter: ContextVar[Meter | None] = ContextVar("meter", default=None)


def charge(seconds: float) -> None:
    if meter := current_meter.get():
        meter.seconds += seconds


async def pace() -> None:
    """Call it between the parts of long work, which then keeps to its caller's share."""
    if meter := current_meter.get():
        await meter.pay()


async def metered(work: Coroutine[Any, Any, T]) -> T:
    """Charge the CPU time of `work` on the event loop, leaving out others' while it waits."""
    return await (work if current_meter.get() is None else _step_by_step(work))


@types.coroutine
def _step_by_step(work: Coroutine[Any, Any, T]) -> Generator[Any, None, T]:
    error: BaseException | None = None
    while True:
        began = time.thread_time()
        try:
            awaited = work.send(None) if error is None else work.throw(error)
        except StopIteration as done:
            result: T = done.value
            return result
        finally:
            error = None
            charge(time.thread_time() - began)
        try:
            yield awaited
        except BaseException as thrown:
            error = thrown


def metered_thread(
    work: Callable[[], T], weight: float = 1.0, clock: Callable[[], float] = time.thread_time
) -> Callable[[], T]:
    """For work that is handed to a thread, where the caller's context does not reach."""
    meter = current_meter.get()
    if meter is None:
        return work

    def run() -> T:
        began = clock()
        try:
            return work()
        finally:
            meter.seconds += weight * (clock() - began)

    return run
