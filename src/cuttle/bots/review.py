"""Reviewing a game: the winning chances after each move, and the decisions that went wrong."""

from collections.abc import Sequence
from math import exp
from random import Random
from statistics import fmean
from typing import Literal, NamedTuple, TypedDict

from cuttle.bots.decision import ALL_GUESSES, FIRST_GUESSES, Decision
from cuttle.bots.network import tuned_network
from cuttle.bots.observation import Observation, Table
from cuttle.bots.reasons import Reason, fault_of, purpose_of
from cuttle.bots.search import play_on
from cuttle.bots.world import World, distinct
from cuttle.engine import Move
from cuttle.engine.cards import BIT
from cuttle.engine.state import board_of

MarkKind = Literal["missed_win", "allowed_loss", "blunder", "mistake"]

MISTAKE, BLUNDER = 0.1, 0.2  # winning chance given away
_STANDARD_ERRORS = 3
_CHANCE_PLAYOUTS, _CHANCE_TURNS = 40, 3
# A decision that gives this much away scores 1/e.
_ACCURACY_SCALE = 0.1

# The puzzle theme that practises a play, by its verb and rank.
_THEMES = {
    "oneoff A": "ace",
    "oneoff 6": "six",
    "permanent Q": "queen",
    "permanent K": "king",
    "jack J": "jack",
}


class Mark(TypedDict):
    ply: int  # the moves played before the decision
    seat: int
    kind: MarkKind
    played: str
    better: str
    loss: float
    fault: Reason  # of the move played
    purpose: Reason  # of the better one
    theme: str


class Summary(TypedDict):
    decisions: int  # those with a real choice
    accuracy: float | None  # None without any
    given_away: float
    luck: float
    themes: list[str]  # of the player's marks


class Review(TypedDict):
    chances: list[float]  # seat 0's, after 0, 1, ... moves
    marks: list[Mark]
    players: list[Summary]


class Verdict(NamedTuple):
    seat: int
    loss: float
    mark: Mark | None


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


def judge_move(seen: Observation, played: Move, seed: int) -> Verdict | None:
    """What the move gave away on what its player knew, and a mark if another was clearly better.

    None if there was no real choice.
    """
    if len(distinct(seen.legal)) == 1:
        return None
    decision = Decision(seen, seed)
    move = decision.twin(played)
    if len(decision.losing) == len(decision.moves):
        return None
    if move in decision.winning or move is (better := decision.best):
        return Verdict(seen.seat, 0.0, None)
    sound = move in decision.sound
    gap = decision.gap(better, move, FIRST_GUESSES)
    if gap.mean >= MISTAKE / 2 or not sound:
        gap = decision.gap(better, move, ALL_GUESSES)
    loss = round(max(gap.mean, 0.0), 3)
    kind: MarkKind
    if not sound:
        kind = "missed_win" if decision.winning else "allowed_loss"
    elif loss >= MISTAKE and loss - _STANDARD_ERRORS * gap.error >= MISTAKE / 2:
        kind = "blunder" if loss >= BLUNDER else "mistake"
    else:
        return Verdict(seen.seat, loss, None)
    chances = decision.chance(move, ALL_GUESSES), decision.chance(better, ALL_GUESSES)
    fault = fault_of(decision, played, better, chances)
    purpose = purpose_of(decision.world, better, better in decision.winning)
    mark: Mark = {
        "ply": len(seen.history),
        "seat": seen.seat,
        "kind": kind,
        "played": played.text,
        "better": better.text,
        "loss": loss,
        "fault": fault,
        "purpose": purpose,
        "theme": _theme(kind, played, better, fault, purpose),
    }
    return Verdict(seen.seat, loss, mark)


def _theme(kind: MarkKind, played: Move, better: Move, fault: Reason, purpose: Reason) -> str:
    """The kind of mistake, named as the puzzles that practise it are."""
    if kind == "missed_win":
        return "win_now"
    if played.verb in ("counter", "resolve"):
        return "counter"
    if kind == "allowed_loss" or fault["key"].startswith("open_to"):
        return "survive"
    if purpose["key"] == "threatens":
        return "win_in_two"
    for move in (better, played):
        if move.verb == "scuttle":
            return "scuttle"
        if theme := _THEMES.get(move.text[: len(move.verb) + 2]):
            return theme
    return "win_in_three"


def accuracy(losses: Sequence[float]) -> float | None:
    """From 0 to 1. Each decision counts the same, so one blunder does not sink a long game."""
    return round(fmean(exp(-loss / _ACCURACY_SCALE) for loss in losses), 3) if losses else None
