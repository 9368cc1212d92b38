import argparse
import gc
import resource
import sys

import asyncpg
import uvloop

from benchmarks.load import comparisons, learners, processes, scenarios, tournaments
from benchmarks.load.stage import spare_a_core
from tests.support.postgres import Postgres

SCENARIOS = {
    name: scenario
    for module in (scenarios, comparisons, processes, learners, tournaments)
    for name, scenario in module.SCENARIOS.items()
}
WAL_FILES = 32


async def make_wal_files(postgres: Postgres) -> None:
    """A Postgres that has run for a while reuses these. A new one stalls commits to make each."""
    connection = await asyncpg.connect(postgres.new_database())
    for _ in range(WAL_FILES):
        await connection.execute("SELECT pg_logical_emit_message(false, '', ''), pg_switch_wal()")
    await connection.execute("CHECKPOINT")
    await connection.close()


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.load",
        description="Server processes on a throwaway Postgres with durable commits.",
        epilog="\n".join(f"{name}: {each.__doc__}" for name, each in SCENARIOS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("scenarios", nargs="*", metavar="SCENARIO", help="all, if none is named")
    chosen = parser.parse_args().scenarios or list(SCENARIOS)
    if unknown := set(chosen) - set(SCENARIOS):
        parser.error(f"there is no scenario called {unknown.pop()}")
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    gc.disable()  # the generator's own pauses would be counted as the server's latency
    sys.stdout.reconfigure(line_buffering=True)
    spare_a_core()
    with Postgres(min_wal_size=f"{16 * WAL_FILES}MB") as postgres:
        uvloop.run(make_wal_files(postgres))
        for name in chosen:
            print(f"\n{name}: {SCENARIOS[name].__doc__}")
            uvloop.run(SCENARIOS[name](postgres))
            gc.collect()


main()
