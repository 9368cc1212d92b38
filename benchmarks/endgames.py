"""How often a bot throws away a won or drawn position once the deck is empty."""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, islice
from random import Random

from cuttle.bots import Observation, load_bot
from cuttle.bots.endgame import Solver, Unsolved
from cuttle.bots.levels import LEVELS
from cuttle.bots.observation import Table
from cuttle.engine import RULESETS, Move, State
from cuttle.engine.state import board_of

MOST_MOVES = 150
EACH_GAME = 3


def endgames(rules: str) -> Iterator[Observation]:
    """A few decisions from each self-play game that uses up the deck."""
    for game in count():
        table, rng, found = Table(State.new(rules, f"endgame {game}", 0)), Random(game), []
        while (
            table.state.outcome is None and len((seen := table.observation()).history) < MOST_MOVES
        ):
            if not seen.view["deck_size"] and len(seen.legal) > 1:
                found.append(seen)
            table.play(LEVELS[4](seen, rng, effort=0))
        yield from rng.sample(found, min(EACH_GAME, len(found)))


def verdict(seen: Observation, move: Move, positions: int) -> tuple[str, bool]:
    """What the position was worth to the mover, and whether this move threw that away."""
    board = board_of(seen.sample(Random(0)))
    own, theirs = Solver(seen.seat), Solver(1 - seen.seat)

    def wins(solver: Solver, moves: Sequence[Move]) -> bool:
        return solver.soonest_win(board, moves, positions) is not None

    try:
        if wins(own, seen.legal):
            return "won", not wins(own, [move])
        if not wins(theirs, [move]):
            return "drawn", False
        if all(wins(theirs, [other]) for other in seen.legal):
            return "lost", False
    except Unsolved:
        return "unsolved", False
    return "drawn", True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bots", nargs="*", default=["kraken"], help="as for cuttle arena")
    parser.add_argument("--decisions", type=int, default=300, help="in each ruleset")
    parser.add_argument("--positions", type=int, default=500_000, help="for each proof")
    arguments = parser.parse_args()
    for rules in RULESETS:
        decisions = list(islice(endgames(rules), arguments.decisions))
        for name in arguments.bots:
            bot, found, thrown = load_bot(name), Counter[str](), Counter[str]()
            for seen in decisions:
                move = Move.parse(str(bot(seen, Random(0))))
                worth, lost_it = verdict(seen, move, arguments.positions)
                found[worth] += 1
                thrown[worth] += lost_it
            print(
                f"{rules:<11}{name} threw away {thrown['won']} of {found['won']} won and "
                f"{thrown['drawn']} of {found['drawn']} drawn; "
                f"{found['lost']} were lost, and {found['unsolved']} unsolved",
                flush=True,
            )


if __name__ == "__main__":
    main()
