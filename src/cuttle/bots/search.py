"""Information-set search: try each move in many guesses at the hidden cards.

In a play-out each side moves on what it would know, never on the guess itself, so the search
cannot plan on a card that it will not have seen.
"""

import time
from collections.abc import Iterator, Sequence
from math import inf, sqrt
from random import Random

from cuttle.bots.network import tuned_network
from cuttle.bots.world import World
from cuttle.engine import Move
from cuttle.engine.cards import cards_of

PLAYOUT_TURNS = 4
# Longer play-outs are truer but noisier, so they pay only with a large budget.
_LONG_TURNS, _LARGE_BUDGET = 6, 300
# The budget is spent in evaluations, so that a crowded table takes no longer than a bare one.
PLAYOUT_COST = 50  # for a typical play-out
_OVERHEAD = 3  # for what a play-out does besides evaluating
# The first impression of a move counts as this many play-outs. It also keeps a share of each one,
# because play-outs have errors that no number of them would cancel.
_PRIOR_WEIGHT, _PRIOR_SHARE = 7, 0.3
# About two standard deviations of the difference between two moves' play-outs.
_NOISE = 0.25


def guesses(world: World, seat: int, rng: Random) -> Iterator[World]:
    """Endless random deals of the cards hidden from `seat`."""
    order = cards_of(world.hidden[seat])
    while True:
        rng.shuffle(order)
        yield world.redealt(seat, order)


def _even_guesses(world: World, seat: int, rng: Random) -> Iterator[World]:
    """As `guesses`, but each card comes to each place equally often, which evens out the luck."""
    order = cards_of(world.hidden[seat])
    while True:
        rng.shuffle(order)
        cuts = list(range(len(order) or 1))
        rng.shuffle(cuts)
        for cut in cuts:
            yield world.redealt(seat, order[cut:] + order[:cut])


def play_on(world: World, turns: int) -> None:
    """Play by instinct until this many turns have ended, or the game has."""
    board, network = world.board, tuned_network()
    while turns and board.outcome is None:
        turn = board.turn
        world.play(world.instinct(network))
        turns -= board.turn != turn


def playout(world: World, move: Move, turns: int = PLAYOUT_TURNS) -> float:
    """The mover's winning chance a few turns after this move."""
    seat, turn = world.board.to_move, world.board.turn
    assert seat is not None
    world = world.copy()
    world.play(move)
    play_on(world, turns - (world.board.turn != turn))
    return tuned_network().chance(world.board, seat, world.hidden[seat])


def search(
    world: World, moves: Sequence[Move], playouts: int, rng: Random, deadline: float = inf
) -> Move:
    """The best of these moves, for the work of so many play-outs. `deadline` is monotonic time.

    The moves race: one drops out when it is further behind than luck would explain, and ever less
    is put down to luck as the budget runs out.
    """
    seat, network = world.board.to_move, tuned_network()
    assert seat is not None
    first_look = world.appraise(network, moves)
    totals = {move: chance * _PRIOR_WEIGHT for move, chance in first_look.items()}
    budget = left = 0 if 1 in first_look.values() else playouts * PLAYOUT_COST
    turns = _LONG_TURNS if playouts >= _LARGE_BUDGET else PLAYOUT_TURNS
    deals, samples = _even_guesses(world, seat, rng), _PRIOR_WEIGHT
    while left > 0 and time.monotonic() < deadline:
        least = max(totals.values()) - _NOISE * sqrt(samples * left / budget)
        totals = {move: total for move, total in totals.items() if total > least}
        if len(totals) == 1:
            break
        # Every move meets the same guess, so that luck cancels out between them.
        guess, before = next(deals), network.evaluations
        for move in totals:
            result = playout(guess, move, turns)
            totals[move] += result + _PRIOR_SHARE * (first_look[move] - result)
        left -= network.evaluations - before + _OVERHEAD * len(totals)
        samples += 1
    return max(totals, key=totals.__getitem__)
