"""One position of a finished game: every move's winning chance, and how play might go on."""

from random import Random
from typing import TypedDict

from cuttle.bots.decision import ALL_GUESSES, FIRST_GUESSES, Decision
from cuttle.bots.observation import Table
from cuttle.bots.reasons import Reason, fault_of, purpose_of
from cuttle.bots.search import search
from cuttle.bots.world import World
from cuttle.engine import Move

GOOD = 0.05  # a good move is at most this far behind the best
_FIRST_PLAYOUTS, _FEWEST_GUESSES = 400, 4
# How many moves may stay in each later round, by the guesses that they will then have met.
_ROUNDS = {40: 10, 60: 8, 80: 6, ALL_GUESSES: 5}
# Only what is certain gets a chance of 0 or 1.
_DOUBT = 0.001
_LINE_TURNS, _LINE_PLAYOUTS = 3, 36


class RatedMove(TypedDict):
    move: str
    chance: float
    good: bool
    reason: Reason


def rate_moves(decision: Decision, played: Move | None) -> list[RatedMove]:
    """Every legal move, best first. The move played gets every guess, as it does in a review."""
    chances = _chances(decision, played)
    top = max(decision.sound, key=chances.__getitem__)
    rated: list[RatedMove] = []
    for move in decision.seen.legal:
        twin = decision.twin(move)
        chance = chances[twin]
        good = twin is decision.best or (twin in decision.sound and chance >= chances[top] - GOOD)
        reason = (
            purpose_of(decision.world, move, twin in decision.winning)
            if good
            else fault_of(decision, move, top, (chance, chances[top]))
        )
        rated.append({"move": move.text, "chance": chance, "good": good, "reason": reason})
    return sorted(rated, key=lambda each: -each["chance"])


def _chances(decision: Decision, played: Move | None) -> dict[Move, float]:
    """Moves that fall clearly behind drop out, so that the guesses go to the close ones."""
    best, close = decision.best, decision.moves
    pinned = {best, decision.twin(played or best)}
    count = max(_FEWEST_GUESSES, min(FIRST_GUESSES, _FIRST_PLAYOUTS // len(close)))
    counts = dict.fromkeys(close, count)
    for more, room in _ROUNDS.items():
        close = sorted(close, key=lambda move: -decision.chance(move, counts[move]))[:room]
        gaps = {move: decision.gap(close[0], move, count) for move in close}
        close = [move for move, gap in gaps.items() if gap.mean < GOOD + 2 * gap.error]
        count = more
        counts |= dict.fromkeys((*close, *pinned), count)

    def chance(move: Move) -> float:
        if move in decision.winning or move in decision.losing:
            return float(move in decision.winning)
        share = decision.chance(best, ALL_GUESSES) - decision.gap(best, move, counts[move]).mean
        return round(min(1 - _DOUBT, max(_DOUBT, share)), 3)

    return {move: chance(move) for move in decision.moves}


def play_line(table: Table, first: Move) -> list[str]:
    """Play the move, and then both sides for a few turns, each on what it would know."""
    line, move, turns, rng = [], first, _LINE_TURNS, Random(0)
    while True:
        turn = table.state.turn
        table.play(move)
        line.append(move.text)
        turns -= table.state.turn != turn
        if table.state.outcome or not turns:
            return line
        seen = table.observation()
        move = search(World.guess(seen, rng), seen.legal, _LINE_PLAYOUTS, rng)
