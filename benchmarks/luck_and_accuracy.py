"""Check that a review's luck averages zero, and that its accuracy orders the four levels.

It exits with status 1 if either does not hold.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Sequence
from itertools import permutations
from math import sqrt
from random import Random
from statistics import correlation, fmean, stdev

from cuttle.bots.levels import LEVELS
from cuttle.bots.luck import deal_luck, draw_luck
from cuttle.bots.network import tuned_network
from cuttle.bots.observation import Table
from cuttle.bots.review import accuracy, judge_move
from cuttle.bots.world import World
from cuttle.engine import RULESETS, State

# Strong players' games can run to hundreds of moves, which would take most of the time.
LUCK_MOVES, ACCURACY_MOVES = 100, 50
PAIRINGS = list(permutations(LEVELS, 2))


def margin(values: Sequence[float]) -> float:
    """Half the width of the mean's 95% interval."""
    return 1.96 * stdev(values) / sqrt(len(values))


def points(values: Sequence[float], sign: str = "") -> str:
    return f"{100 * fmean(values):{sign}.1f} ± {100 * margin(values):.1f}"


def luck_in(number: int) -> tuple[float, int | None]:
    """The luck of seat 0, which goes first, and the winner, in self-play without search."""
    rng, rules = Random(number), list(RULESETS)[number % len(RULESETS)]
    table = Table(State.new(rules, f"luck-game-{number}", dealer=1))
    luck = deal_luck(table.state)
    for ply in range(LUCK_MOVES):
        move = World.guess(table.observation(), rng).instinct(tuned_network())
        luck += draw_luck(table, move, Random(ply))
        table.play(move)
        if table.state.outcome:
            return luck, table.state.outcome.winner
    return luck, None


def report_luck(games: int) -> bool:
    played = [luck_in(number) for number in range(games)]
    lucks = [luck for luck, _ in played]
    decided = [(luck, 1 - winner) for luck, winner in played if winner is not None]
    winners = [luck if won else -luck for luck, won in decided]
    print("| Whose luck | Games | Mean, with 95% interval |")
    print(f"| The first player's | {games} | {points(lucks, '+')} |")
    print(f"| The winner's | {len(winners)} | {points(winners, '+')} |")
    tie = correlation([luck for luck, _ in decided], [won for _, won in decided])
    print(f"Standard deviation {100 * stdev(lucks):.0f}; correlation with the result {tie:.2f}")
    return abs(fmean(lucks)) <= margin(lucks)


def losses_in(number: int, levels: tuple[int, ...]) -> tuple[list[float], list[float]]:
    """What each seat gave away at each of its decisions."""
    rng, table = Random(number), Table(State.new("cttl", f"accuracy-game-{number}", dealer=1))
    losses: tuple[list[float], list[float]] = ([], [])
    for ply in range(ACCURACY_MOVES):
        seen = table.observation()
        move = LEVELS[levels[seen.seat]](seen, rng)
        if verdict := judge_move(seen, move, ply):
            losses[seen.seat].append(verdict.loss)
        table.play(move)
        if table.state.outcome:
            break
    return losses


def report_accuracy(rounds: int) -> bool:
    scores: defaultdict[int, list[float]] = defaultdict(list)
    for number, levels in enumerate(PAIRINGS * rounds):
        for level, losses in zip(levels, losses_in(number, levels), strict=True):
            if (score := accuracy(losses)) is not None:
                scores[level].append(score)
    print("| Level | Games | Accuracy, with 95% interval |")
    for number, each in LEVELS.items():
        print(f"| {each.name} | {len(scores[number])} | {points(scores[number])} |")
    means = [fmean(scores[number]) for number in LEVELS]
    return means == sorted(means)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="games for the luck")
    parser.add_argument("--rounds", type=int, default=3, help="of 12 games, for the accuracy")
    arguments = parser.parse_args()
    held = [
        not arguments.games or report_luck(arguments.games),
        not arguments.rounds or report_accuracy(arguments.rounds),
    ]
    print(f"{time.process_time():.0f} CPU-seconds")
    raise SystemExit(not all(held))


if __name__ == "__main__":
    main()
