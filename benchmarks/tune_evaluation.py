"""Train the bots' evaluation from nothing by self-play, and write src/cuttle/bots/weights.json.

Each round plays games with the current network, labels every position by TD(lambda) for both
seats, and fits the network to the latest rounds. It needs numpy; playing does not.
"""

import argparse
import json
import time
from collections import deque
from itertools import chain
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

from cuttle.bots.features import FEATURE_COUNT, GROUPS, describe
from cuttle.bots.network import HALF, LANES, SCALE, Network
from cuttle.bots.world import World
from cuttle.engine import RULESETS
from cuttle.engine.board import deal

WEIGHTS = Path(__file__).parent.parent / "src/cuttle/bots/weights.json"
RULES_MIX = ("cttl", "classic", "cttl", "tournament")
LAMBDA = 0.6
EXPLORATION = 0.08
JITTER = 0.012
MOST_MOVES = 150
ROUNDS_KEPT = 12
BATCH = 1024
SIGNS = np.array([1] * (1 + HALF) + [-1] * HALF, np.float32)

Floats = NDArray[np.float32]
# Its features, whether it is the opponent's turn, and the winning chance to learn.
Example = tuple[list[int], bool, float]


def play_game(network: Network, rules: str, rng: Random) -> list[Example]:
    world = World(deal(RULESETS[rules], f"tune-{rng.getrandbits(64)}", 0))
    board = world.board
    steps: list[list[Example] | None] = []  # per seat, or None where a move was random
    while board.outcome is None and len(steps) < MOST_MOVES:
        chances = world.appraise(network)
        if len(chances) > 1 and rng.random() < EXPLORATION:
            move = rng.choice(list(chances))
            steps.append(None)
        else:
            move = max(chances, key=lambda move: chances[move] + rng.gauss(0, JITTER))
        player, hidden_before = board.turn, world.hidden[board.turn]
        world.play(move)
        if board.phase not in ("counter", "over"):
            # The player is judged as when choosing: before seeing what the move turned up.
            hidden = world.hidden.copy()
            hidden[player] = hidden_before & ~(move.mask & board.scrap) | hidden[player]
            steps.append(
                [
                    (
                        list(chain.from_iterable(describe(board, seat, hidden[seat]))),
                        seat != board.turn,
                        network.chance(board, seat, hidden[seat]),
                    )
                    for seat in (0, 1)
                ]
            )
    ending = [network.chance(board, seat, 0) if board.outcome else 0.5 for seat in (0, 1)]
    return label(steps, ending)


def label(steps: list[list[Example] | None], ending: list[float]) -> list[Example]:
    """Work back from the result. What follows a random move says nothing of what led to it."""
    examples = []
    returns: list[float] | None = ending
    for step in reversed(steps):
        if step is None:
            returns = None
        elif returns is None:
            returns = [chance for _, _, chance in step]
        else:
            for seat, (features, their_turn, chance) in enumerate(step):
                examples.append((features, their_turn, returns[seat]))
                returns[seat] = LAMBDA * returns[seat] + (1 - LAMBDA) * chance
    return examples


class Learner:
    """The network in floating point, fitted by Adam."""

    def __init__(self, seed: int) -> None:
        self.rng = np.random.default_rng(seed)
        # A value of an ordered quantity is learned as a step from its neighbour, so rare values
        # start from sensible weights. The rows are `self.steps_to_rows @ self.steps`.
        self.steps_to_rows = np.eye(FEATURE_COUNT, dtype=np.float32)
        for group in GROUPS:
            if group.ordered:
                span = slice(group.start, group.start + group.size)
                ramp = np.tri(group.size) - 0.5
                self.steps_to_rows[span, span] = ramp * 2 / group.size**0.5
        self.steps = self.rng.normal(0, 0.015, (2, FEATURE_COUNT, LANES)).astype(np.float32)
        self.average = self.steps.copy()
        self.momentum, self.variance = np.zeros_like(self.steps), np.full_like(self.steps, 1e-4)

    def fit(self, counts: list[NDArray[np.uint8]], targets: list[Floats], rate: float) -> float:
        """One step on a batch for each table of rows. Returns the squared error before it."""
        gradient, error = np.empty_like(self.steps), 0.0
        for table in (0, 1):
            inputs = counts[table].astype(np.float32)
            lanes = inputs @ (self.steps_to_rows @ self.steps[table])
            slopes = np.sign(lanes) * SIGNS
            slopes[:, 0] = 1
            miss = 1 / (1 + np.exp(-(lanes * slopes).sum(axis=1))) - targets[table]
            gradient[table] = self.steps_to_rows.T @ (inputs.T @ (slopes * miss[:, None])) / BATCH
            error += float((miss**2).mean()) / 2
        self.momentum += 0.1 * (gradient - self.momentum)
        self.variance += 0.005 * (gradient**2 - self.variance)
        self.steps -= rate * (self.momentum / (np.sqrt(self.variance) + 1e-5) + 0.05 * self.steps)
        self.average += 0.01 * (self.steps - self.average)
        return error

    def weights(self) -> list[list[list[int]]]:
        rows = np.rint(self.steps_to_rows @ self.average * SCALE).astype(int)
        return [table.tolist() for table in rows]


def as_arrays(examples: list[Example], their_turn: bool) -> tuple[NDArray[np.uint8], Floats]:
    chosen = [example for example in examples if example[1] == their_turn]
    counts = np.zeros((len(chosen), FEATURE_COUNT), np.uint8)
    rows = np.repeat(np.arange(len(chosen)), [len(features) for features, _, _ in chosen])
    columns = np.fromiter(chain.from_iterable(features for features, _, _ in chosen), np.intp)
    np.add.at(counts, (rows, columns), 1)
    return counts, np.array([target for _, _, target in chosen], np.float32)


def write_weights(weights: list[list[list[int]]], path: Path) -> None:
    path.write_text(json.dumps(weights, separators=(",", ":")).replace("],", "],\n") + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=60)
    parser.add_argument("--games", type=int, default=4000, help="games in each round")
    parser.add_argument("--batches", type=int, default=500, help="batches in each round")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    arguments = parser.parse_args()
    rng, learner = Random(arguments.seed), Learner(arguments.seed)
    rounds: deque[list[tuple[NDArray[np.uint8], Floats]]] = deque()
    for number in range(arguments.rounds):
        network = Network(learner.weights())
        games = (RULES_MIX[game % len(RULES_MIX)] for game in range(arguments.games))
        examples = [example for rules in games for example in play_game(network, rules, rng)]
        rounds.append([as_arrays(examples, their_turn) for their_turn in (False, True)])
        while len(rounds) > min(ROUNDS_KEPT, 1 + number // 3):
            rounds.popleft()
        rate = 0.002 * (1.05 - number / arguments.rounds)
        errors = []
        for _ in range(arguments.batches):
            tables = rng.choice(rounds)
            picks = [learner.rng.integers(len(targets), size=BATCH) for _, targets in tables]
            counts = [table[0][pick] for table, pick in zip(tables, picks, strict=True)]
            targets = [table[1][pick] for table, pick in zip(tables, picks, strict=True)]
            errors.append(learner.fit(counts, targets, rate))
        write_weights(learner.weights(), arguments.output)
        print(
            f"round {number + 1}: {len(examples)} positions, squared error {np.mean(errors):.4f}, "
            f"{time.process_time():.0f} CPU-seconds so far",
            flush=True,
        )


if __name__ == "__main__":
    main()
