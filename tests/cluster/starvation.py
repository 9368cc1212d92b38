"""How long processes wait for a processor, which tells a busy machine from a slow site."""

import contextlib
from pathlib import Path

import psutil


def waits():
    """The seconds that this process and each descendant have been kept waiting. Only Linux says."""
    found = {}
    me = psutil.Process()
    for process in (me, *me.children(recursive=True)):
        with contextlib.suppress(OSError):
            found[process.pid] = (
                int(Path(f"/proc/{process.pid}/schedstat").read_text().split()[1]) / 1e9
            )
    return found


def longest_wait_since(earlier):
    return max((wait - earlier.get(pid, 0) for pid, wait in waits().items()), default=0.0)
