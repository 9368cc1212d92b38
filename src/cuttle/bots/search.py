"""Information-set search: try each move in many guesses at the hidden cards.

In a play-out each side moves on what it would know, never on the guess itself, so the search
cannot plan on a card that it will not have seen.
"""

import time
from collections.abc import Iterator, Sequence
from math import inf
from random import Random

from cuttle.bots.network import tuned_network
from cuttle.bots.world import World
from cuttle.engine import Move
from cuttle.engine.cards import cards_of

PLAYOUT_TURNS = 5
# How many moves stay in each round. The rounds share the budget equally.
_ROUNDS = (4, 3, 2)
# A move that looks this much worse than the best is not searched.
_HOPELESS = 0.1
# The first impression of a move counts as this many play-outs.
_PRIOR_WEIGHT = 7


def guesses(world: World, seat: int, rng: Random) -> Iterator[World]:
    """Endless random deals of the cards hidden from `seat`."""
    order = cards_of(world.hidden[seat])
    while True:
        rng.shuffle(order)
        yield world.redealt(seat, order)


def play_on(world: World, turns: int) -> None:
    """Play by instinct until this many turns have ended, or the game has."""
    board, network = world.board, tuned_network()
    while turns and board.outcome is None:
        turn = board.turn
        world.play(world.instinct(network))
        turns -= board.turn != turn


def playout(world: World, move: Move) -> float:
    """The mover's winning chance a few turns after this move."""
    seat, turn = world.board.to_move, world.board.turn
    assert seat is not None
    world = world.copy()
    world.play(move)
    play_on(world, PLAYOUT_TURNS - (world.board.turn != turn))
    return tuned_network().chance(world.board, seat, world.hidden[seat])


def search(
    world: World, moves: Sequence[Move], playouts: int, rng: Random, deadline: float = inf
) -> Move:
    """The best of these moves, by successive halving. `deadline` is on `time.monotonic`."""
    seat = world.board.to_move
    assert seat is not None
    first_look = world.appraise(tuned_network(), moves)
    best = max(first_look.values())
    totals = {
        move: chance * _PRIOR_WEIGHT
        for move, chance in first_look.items()
        if chance == best or (best < 1 and chance > best - _HOPELESS)
    }
    deals = guesses(world, seat, rng)
    for keep in _ROUNDS:
        kept = sorted(totals, key=totals.__getitem__, reverse=True)[:keep]
        totals = {move: totals[move] for move in kept}
        for _ in range(playouts // len(_ROUNDS) // len(kept)):
            if len(kept) == 1 or best == 1 or time.monotonic() > deadline:
                break
            # Every move meets the same guess, so that luck cancels out between them.
            guess = next(deals)
            for move in kept:
                totals[move] += playout(guess, move)
    return max(totals, key=totals.__getitem__)
