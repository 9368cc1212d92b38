"""Check the review's winning chances against results, and time whole reviews.

The games are self-play on deals that the tuning never saw, in the three rulesets.
"""

import argparse
import time
from collections import Counter
from math import sqrt
from random import Random
from statistics import fmean, median

from cuttle.bots.arena import play_game
from cuttle.bots.jobs import judge, summarise
from cuttle.bots.levels import LEVELS
from cuttle.bots.observation import Table
from cuttle.bots.review import winning_chance
from cuttle.engine import RULESETS, State
from cuttle.engine.record import MOVE_CAP

SAMPLED = 1 / 30  # about one position a game, so that the results are nearly independent
BINS = 5


def forecasts(number: int) -> list[tuple[float, float]]:
    """(seat 0's chance, seat 0's result) for some positions of one game, played without search."""
    rng = Random(number)
    rules = list(RULESETS)[number % len(RULESETS)]
    table = Table(State.new(rules, f"held-out-{number}", number % 2))
    chances = []
    for _ in range(MOVE_CAP):
        if table.state.outcome:
            break
        if rng.random() < SAMPLED:
            chances.append(winning_chance(table, rng))
        table.play(LEVELS[4](table.observation(), rng, effort=0))
    winner = table.state.outcome.winner if table.state.outcome else None
    return [(chance, 0.5 if winner is None else 1 - winner) for chance in chances]


def report_calibration(games: int) -> None:
    pairs = [pair for number in range(games) for pair in forecasts(number)]
    print("| Chance shown | Positions | Mean chance | Result, with 95% interval |")
    for index in range(BINS):
        inside = [pair for pair in pairs if min(int(pair[0] * BINS), BINS - 1) == index]
        if inside:
            shown, result = (fmean(column) for column in zip(*inside, strict=True))
            margin = 196 * sqrt(result * (1 - result) / len(inside))
            span = f"{100 * index // BINS} to {100 * (index + 1) // BINS}%"
            print(f"| {span} | {len(inside)} | {shown:.1%} | {result:.1%} ± {margin:.1f} |")
    brier = fmean((chance - result) ** 2 for chance, result in pairs)
    even = fmean((0.5 - result) ** 2 for _, result in pairs)
    print(f"Brier score {brier:.3f}, against {even:.3f} for always saying 50%")


def report_reviews(games: int) -> None:
    seconds, lengths = [], []
    kinds: Counter[str] = Counter()
    for number in range(games):
        record = play_game(("drifter", "hunter"), "cttl", "held-out", 2 * number).record
        started = time.process_time()
        review = summarise(record, judge(record, 0, len(record.moves)))
        seconds.append(time.process_time() - started)
        lengths.append(len(record.moves))
        kinds.update(mark["kind"] for mark in review["marks"])
    print(
        f"{games} reviews: median {median(seconds):.1f} CPU-seconds and {median(lengths):.0f} "
        f"moves, at most {max(seconds):.1f} and {max(lengths)}; marks {dict(kinds)}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1500, help="games for the calibration")
    parser.add_argument("--reviews", type=int, default=15, help="games to review in full")
    arguments = parser.parse_args()
    if arguments.games:
        report_calibration(arguments.games)
    if arguments.reviews:
        report_reviews(arguments.reviews)


if __name__ == "__main__":
    main()
