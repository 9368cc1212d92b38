"""What Prometheus is told."""

import os
from collections.abc import Iterator

from prometheus_client import CollectorRegistry, Histogram, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector
from sqlalchemy import Connection

from cuttle.games.seats import unfinished_count
from cuttle.lobby.queue import seeking_count
from cuttle.presence.connections import all_sockets_count
from cuttle.presence.head_count import online_count

_this_process = CollectorRegistry()

MOVE_SECONDS = Histogram(
    "cuttle_move_seconds",
    "From receiving a move to having stored and announced it.",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 3),
    registry=_this_process,
)
QUEUE_WAIT_SECONDS = Histogram(
    "cuttle_queue_wait_seconds",
    "How long each paired player had waited.",
    buckets=(1, 2, 5, 10, 15, 30, 60, 120, 300, 900),
    registry=_this_process,
)

_GAUGES = (
    ("cuttle_games", "Unfinished games.", unfinished_count),
    ("cuttle_seeks", "Players in the queue.", seeking_count),
    ("cuttle_sockets", "Open sockets.", all_sockets_count),
    ("cuttle_players_online", "Signed-in players with a socket.", online_count),
)


class _WholeSite(Collector):
    def __init__(self, conn: Connection) -> None:
        self._conn = conn

    def collect(self) -> Iterator[Metric]:
        for name, meaning, count in _GAUGES:
            yield GaugeMetricFamily(name, meaning, value=count(self._conn))


def exposition(conn: Connection) -> bytes:
    """Gauges cover the whole site, and histograms the workers of this `cuttle serve`."""
    timings: Collector = _this_process
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        timings = MultiProcessCollector(None)  # type: ignore[no-untyped-call]
    return generate_latest(_WholeSite(conn)) + generate_latest(timings)
