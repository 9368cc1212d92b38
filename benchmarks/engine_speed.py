"""Moves per CPU-second in uniform random play through the public API, deals included."""

import argparse
import random
import statistics
import time

from cuttle.engine import RULESETS, State


def moves_per_cpu_second(rules: str, games: int) -> float:
    choose = random.Random(0).choice
    moves = 0
    started = time.process_time()
    for game in range(games):
        state = State.new(rules, str(game), game % 2)
        while legal := state.legal_moves():
            state = state.play(choose(legal))
            moves += 1
    return moves / (time.process_time() - started)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3000, help="games in each run")
    parser.add_argument("--runs", type=int, default=5)
    arguments = parser.parse_args()
    for rules in RULESETS:
        rates = [moves_per_cpu_second(rules, arguments.games) for _ in range(arguments.runs)]
        low, median, high = min(rates), statistics.median(rates), max(rates)
        print(f"{rules:<11}{median:>9,.0f} moves per CPU-second ({low:,.0f} to {high:,.0f})")


if __name__ == "__main__":
    main()
