"""Reviewing a game: the winning chances after each move, and the decisions that went wrong."""

from itertools import islice
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Literal, TypedDict

from cuttle.bots.certainty import Certainty
from cuttle.bots.network import tuned_network
from cuttle.bots.observation import Observation, Table
from cuttle.bots.search import guesses, play_on, playout, search
from cuttle.bots.world import World, distinct, likeness
from cuttle.engine import Move
from cuttle.engine.cards import BIT
from cuttle.engine.state import board_of

MarkKind = Literal["missed_win", "allowed_loss", "blunder", "mistake"]

MISTAKE, BLUNDER = 0.1, 0.2  # winning chance given away
_STANDARD_ERRORS = 3
_SEARCH_PLAYOUTS = 72
_FIRST_COMPARISONS, _COMPARISONS = 20, 100
_CHANCE_PLAYOUTS, _CHANCE_TURNS = 40, 3


class Mark(TypedDict):
    ply: int  # the moves played before the decision
    seat: int
    kind: MarkKind
    played: str
    better: str
    loss: float


class Review(TypedDict):
    chances: list[float]  # seat 0's, after 0, 1, ... moves
    marks: list[Mark]


def winning_chance(table: Table, rng: Random) -> float:
    """Seat 0's chance given both hands but not the order of the deck. A draw counts half."""
    board, network = board_of(table.state), tuned_network()
    if board.outcome is not None:
        return network.chance(board, 0, 0)
    start = World.around(board, table.observation())
    unseen = start.hidden[0] & start.hidden[1]
    shown = bytes(card for card in board.deck if not unseen & BIT[card])
    rest = sorted(board.deck[len(shown) :])
    total = 0.0
    for _ in range(_CHANCE_PLAYOUTS):
        rng.shuffle(rest)
        world = start.copy()
        world.board.deck = shown + bytes(rest)
        world.board.seed = str(rng.random())
        play_on(world, _CHANCE_TURNS)
        own, theirs = (network.chance(world.board, seat, world.hidden[seat]) for seat in (0, 1))
        total += (own + 1 - theirs) / 2
    return round(total / _CHANCE_PLAYOUTS, 3)


def judge_move(seen: Observation, played: Move, rng: Random) -> Mark | None:
    """Mark the move if, on what its player knew, another was clearly better."""
    if len(distinct(seen.legal)) == 1:
        return None
    world = World.guess(seen, rng)
    certain = Certainty(world, rng)
    if certain.wins(played):
        return None
    kind: MarkKind | None = None
    if choices := [move for move in seen.legal if certain.wins(move)]:
        kind = "missed_win"
    elif not certain.loses(played):
        choices = list(seen.legal)
    elif choices := [move for move in seen.legal if not certain.loses(move)]:
        kind = "allowed_loss"
    else:
        return None
    better = search(world, choices, _SEARCH_PLAYOUTS, rng)
    if kind is None and likeness(better) == likeness(played):
        return None
    # Fresh guesses: those that chose the better move would flatter it.
    comparisons = (
        playout(guess, better) - playout(guess, played) for guess in guesses(world, seen.seat, rng)
    )
    gains = list(islice(comparisons, _FIRST_COMPARISONS))
    if fmean(gains) >= MISTAKE / 2:
        gains += islice(comparisons, _COMPARISONS - _FIRST_COMPARISONS)
    loss, noise = fmean(gains), _STANDARD_ERRORS * stdev(gains) / sqrt(len(gains))
    if kind is None:
        if loss < MISTAKE or loss - noise < MISTAKE / 2:
            return None
        kind = "blunder" if loss >= BLUNDER else "mistake"
    return {
        "ply": len(seen.history),
        "seat": seen.seat,
        "kind": kind,
        "played": played.text,
        "better": better.text,
        "loss": round(max(loss, 0.0), 3),
    }
