"""Collecting garbage in pauses short enough for a game.

Each socket keeps replacing its timers and futures, which live for seconds and are then freed
without the collector. Python takes their survival for growth, and walks the whole heap again and
again: for half a second, with a few thousand sockets. So the young are collected often, and the old
only when the heap has really grown.
"""

import asyncio
import gc
import sys

YOUNG_SECONDS = 0.1
YOUNG_PER_WEIGHING = 100
GROWTH = 1.5


async def collect_gently() -> None:
    gc.freeze()  # objects made at start-up are never scanned again
    # Only the youngest and the whole are ever collected. In Python 3.14.0 anything between the
    # two, automatic collection included, can walk most of the heap.
    gc.disable()
    lightest = sys.getallocatedblocks()
    while True:
        for _ in range(YOUNG_PER_WEIGHING):
            await asyncio.sleep(YOUNG_SECONDS)
            gc.collect(0)
        weight = sys.getallocatedblocks()
        if weight > GROWTH * lightest:
            gc.collect()
            lightest = sys.getallocatedblocks()
        else:
            lightest = min(lightest, weight)
