import argparse
import gc
import resource
import sys

import uvloop

from benchmarks.load.scenarios import SCENARIOS
from tests.support.postgres import Postgres


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.load",
        description="One server process on a throwaway Postgres with durable commits.",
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
    with Postgres() as postgres:
        for name in chosen:
            print(f"\n{name}: {SCENARIOS[name].__doc__}")
            uvloop.run(SCENARIOS[name](postgres))
            gc.collect()


main()
