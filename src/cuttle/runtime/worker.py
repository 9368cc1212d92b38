"""What runs inside the process pool. It imports nothing of the server."""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from typing import TypeVar

from cuttle.bots.jobs import think
from cuttle.engine.record import GameRecord

T = TypeVar("T")

NICENESS = 10


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
    os._exit(0)


def prepare() -> None:
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which ends its pool
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def timed(job: Callable[[], T]) -> tuple[T, float]:
    """The result, and the CPU time that it took."""
    began = time.process_time()
    return job(), time.process_time() - began


def timed_think(record: GameRecord, level: int, effort: float, seconds: float) -> tuple[str, float]:
    """The move, and how long the thinking itself took."""
    began = time.monotonic()
    return think(record, level, effort, seconds), time.monotonic() - began
