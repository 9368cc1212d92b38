"""Train the bots' evaluation from nothing by self-play, and write src/cuttle/bots/weights.json.

Each round plays games with the current network, labels every position by TD(lambda) for both
seats, and shows each position to the network once. It needs numpy; playing does not.
"""

import argparse
import json
import time
from itertools import chain
from pathlib import Path
from random import Random
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from cuttle.bots.features import FEATURE_COUNT, GROUPS, describe
from cuttle.bots.network import HALF, LANES, SCALE, Network
from cuttle.bots.world import World
from cuttle.engine import RULESETS
from cuttle.engine.board import deal

WEIGHTS = Path(__file__).parent.parent / "src/cuttle/bots/weights.json"
RULES_MIX = ("cttl", "classic", "cttl", "tournament", "cttl")
LAMBDA = 0.5
EXPLORATION = 0.04
JITTER = 0.015
MOST_MOVES = 200
BATCH = 2048
RATE = 0.0005
WEIGHT_DECAY = 0.02
SIGNS = np.array([1] * HALF + [-1] * HALF, np.float32)
RULES = slice(0, len(RULESETS))  # every position has one of these features, so they hold the bias
# A value of an ordered quantity is learned as a step from its neighbour, so that rare values start
# from sensible weights. A ramp turns one group's steps into its rows.
RAMPS = [
    (slice(g.start, g.start + g.size), (2 * np.tri(g.size, dtype=np.float32) - 1) / g.size**0.5)
    for g in GROUPS
    if g.ordered
]

Floats = NDArray[np.float32]
Weights = list[list[list[int]]]
# Its features, whether it is the opponent's turn, and the winning chance to learn.
Example = tuple[list[int], bool, float]
# Whose turn led to a position, and an example for each seat.
Step = tuple[int, list[Example]]


def play_game(network: Network, rules: str, rng: Random) -> list[Example]:
    world = World(deal(RULESETS[rules], f"tune-{rng.getrandbits(64)}", 0))
    board = world.board
    steps: list[Step | None] = []  # None where a move was random
    while board.outcome is None and len(steps) < MOST_MOVES:
        chances = world.appraise(network)
        if len(chances) > 1 and rng.random() < EXPLORATION:
            move = rng.choice(list(chances))
            steps.append(None)
        else:
            move = max(chances, key=lambda move: chances[move] + JITTER * rng.random())
        player, hidden_before = board.turn, world.hidden[board.turn]
        world.play(move)
        if board.phase not in ("counter", "over"):
            # The player is judged as when choosing: before seeing what the move turned up.
            hidden = world.hidden.copy()
            hidden[player] = hidden_before & ~(move.mask & board.scrap) | hidden[player]
            examples = [
                (
                    list(chain.from_iterable(describe(board, seat, hidden[seat]))),
                    seat != board.turn,
                    network.chance(board, seat, hidden[seat]),
                )
                for seat in (0, 1)
            ]
            steps.append((player, examples))
    ending = [network.chance(board, seat, 0) for seat in (0, 1)] if board.outcome else None
    return label(steps, ending)


def label(steps: list[Step | None], ending: list[float] | None) -> list[Example]:
    """Work back from the result. What follows a random move says nothing of what led to it."""
    examples = []
    returns = ending
    for step in reversed(steps):
        if step is None:
            returns = None
            continue
        player, by_seat = step
        if returns is None:
            returns = [chance for _, _, chance in by_seat]
            continue
        for seat, (features, their_turn, chance) in enumerate(by_seat):
            examples.append((features, their_turn, returns[seat]))
            # A player picks the move whose chance errs highest. Learning from that chance would
            # add up over a long game, until both seats believed that they were winning.
            if seat != player:
                returns[seat] = LAMBDA * returns[seat] + (1 - LAMBDA) * chance
    return examples


def row_gradient(rows: Floats, counts: NDArray[np.uint8], targets: Floats) -> tuple[Floats, float]:
    """The slope of the cross-entropy for each weight, and the mean squared error.

    The products hold only whole numbers, so they are exact in whatever order they are summed.
    """
    inputs = counts.astype(np.float32)
    lanes = inputs @ rows
    miss = 1 / (1 + np.exp(-(np.abs(lanes) @ SIGNS).astype(float) / SCALE)) - targets
    slopes = np.sign(lanes) * np.rint(miss * SCALE).astype(np.float32)[:, None]
    return inputs.T @ slopes * SIGNS, float((miss**2).mean())


def feature_means(counts: NDArray[np.uint8]) -> Floats:
    return np.asarray(counts.mean(axis=0), np.float32)


def spread(steps: Floats, backwards: bool = False) -> Floats:
    """Turn steps into rows or, backwards, the rows' gradient into that of the steps."""
    rows = steps.copy()
    for span, ramp in RAMPS:
        np.matmul(ramp.T if backwards else ramp, steps[span], out=rows[span])
    return rows


class Learner:
    """One table of rows, fitted by Adam."""

    def __init__(self, rng: np.random.Generator) -> None:
        self.rng = rng
        self.rounds = 0
        self.steps = rng.normal(0, 0.01 * SCALE, (FEATURE_COUNT, LANES)).astype(np.float32)
        self.average = self.steps.copy()
        self.means = np.zeros(FEATURE_COUNT, np.float32)
        self.momentum, self.variance = np.zeros_like(self.steps), np.full_like(self.steps, 1e7)

    def learn(self, counts: NDArray[np.uint8], targets: Floats, rate: float) -> float:
        """One pass through the examples. Returns the mean squared error."""
        order = self.rng.permutation(len(targets))
        self.rounds += 1
        self.means += (feature_means(counts[order[:BATCH]]) - self.means) / min(self.rounds, 50)
        batches = np.array_split(order, max(1, len(order) // BATCH))
        error = fmean(self._fit(counts[batch], targets[batch], rate) for batch in batches)
        self.steps *= 1 - rate * WEIGHT_DECAY * len(batches)
        self.average += 0.2 * (self.steps - self.average)
        return error

    def _fit(self, counts: NDArray[np.uint8], targets: Floats, rate: float) -> float:
        gradient, error = row_gradient(self._rows(self.steps), counts, targets)
        gradient[RULES.stop :] -= np.outer(self.means[RULES.stop :], gradient[RULES].sum(axis=0))
        # The small constant keeps unused weights clear of subnormal numbers, which are slow.
        gradient = spread(gradient, backwards=True) + 1e-3
        self.momentum += 0.1 * (gradient - self.momentum)
        self.variance += 0.005 * (gradient**2 + 100 - self.variance)
        self.steps -= rate * SCALE * self.momentum / np.sqrt(self.variance)
        return error

    def _rows(self, steps: Floats) -> Floats:
        """Each feature is measured from its mean, or the common ones would swamp the gradient."""
        rows = spread(steps)
        rows[RULES] -= self.means[RULES.stop :] @ rows[RULES.stop :]
        return np.rint(rows)

    def rows(self) -> list[list[int]]:
        rows: list[list[int]] = self._rows(self.average).astype(int).tolist()
        return rows


def as_arrays(examples: list[Example], their_turn: bool) -> tuple[NDArray[np.uint8], Floats]:
    chosen = [example for example in examples if example[1] == their_turn]
    counts = np.zeros((len(chosen), FEATURE_COUNT), np.uint8)
    rows = np.repeat(np.arange(len(chosen)), [len(features) for features, _, _ in chosen])
    columns = np.fromiter(chain.from_iterable(features for features, _, _ in chosen), np.intp)
    np.add.at(counts, (rows, columns), 1)
    return counts, np.array([target for _, _, target in chosen], np.float32)


def play_round(weights: Weights, games: int, rng: Random) -> list[tuple[NDArray[np.uint8], Floats]]:
    """The examples for each table of rows."""
    network = Network(weights)
    mix = (RULES_MIX[game % len(RULES_MIX)] for game in range(games))
    examples = [example for rules in mix for example in play_game(network, rules, rng)]
    return [as_arrays(examples, their_turn) for their_turn in (False, True)]


def centre(tables: list[Floats]) -> None:
    """The two seats' chances add up to 1, so take any drift out of the targets."""
    every = np.concatenate(tables)
    drift = (every.mean() - 0.5) / (every * (1 - every)).mean()
    for targets in tables:
        targets -= drift * targets * (1 - targets)


def write_weights(weights: Weights, path: Path) -> None:
    path.write_text(json.dumps(weights, separators=(",", ":")).replace("],", "],\n") + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=900)
    parser.add_argument("--games", type=int, default=2000, help="games in each round")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    arguments = parser.parse_args()
    rng, generator = Random(arguments.seed), np.random.default_rng(arguments.seed)
    learners = [Learner(generator), Learner(generator)]
    weights = [learner.rows() for learner in learners]
    for number in range(arguments.rounds):
        rate = RATE * (1.02 - number / arguments.rounds)
        tables = play_round(weights, arguments.games, rng)
        centre([targets for _, targets in tables])
        error = fmean(
            each.learn(*table, rate) for each, table in zip(learners, tables, strict=True)
        )
        weights = [learner.rows() for learner in learners]
        write_weights(weights, arguments.output)
        print(
            f"round {number + 1}: squared error {error:.4f}, "
            f"{time.process_time():.0f} CPU-seconds so far",
            flush=True,
        )


if __name__ == "__main__":
    main()
