"""Moves per CPU-second in uniform random play through the public API, deals included."""

import argparse
import importlib
import random
import statistics
import sys
import time
from pathlib import Path

from cuttle.engine import RULESETS, State


def moves_per_cpu_second(engine: type[State], rules: str, games: range) -> float:
    choose = random.Random(games.start).choice
    moves = 0
    started = time.process_time()
    for game in games:
        state = engine.new(rules, str(game), game % 2)
        while legal := state.legal_moves():
            state = state.play(choose(legal))
            moves += 1
    return moves / (time.process_time() - started)


def engine_of(checkout: Path) -> type[State]:
    """Another version's `State`. In one process, the two meet the same changes in machine speed."""
    for name in [name for name in sys.modules if name.split(".")[0] == "cuttle"]:
        del sys.modules[name]
    sys.path.insert(0, str(checkout / "src"))
    engine: type[State] = importlib.import_module("cuttle.engine").State
    return engine


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="games in each run")
    parser.add_argument("--runs", type=int, default=40)
    parser.add_argument("--against", type=Path, help="a checkout of another version, to compare")
    arguments = parser.parse_args()
    if arguments.against and not (arguments.against / "src/cuttle/engine").is_dir():
        parser.error(f"{arguments.against} has no src/cuttle/engine")
    other = engine_of(arguments.against) if arguments.against else None
    for rules in RULESETS:
        rates, ratios = [], []
        for run in range(arguments.runs):
            games = range(run * arguments.games, (run + 1) * arguments.games)
            rates.append(moves_per_cpu_second(State, rules, games))
            if other:
                ratios.append(rates[-1] / moves_per_cpu_second(other, rules, games))
        low, median, high = min(rates), statistics.median(rates), max(rates)
        print(
            f"{rules:<11}{median:>9,.0f} moves per CPU-second ({low:,.0f} to {high:,.0f})"
            + (f", {statistics.median(ratios):.2f} times the other's" if other else "")
        )


if __name__ == "__main__":
    main()
