"""Matches between bots, with the seats swapped on each deal."""

import time
import traceback
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import sqrt
from pathlib import Path
from pkgutil import resolve_name
from random import Random
from typing import cast

from cuttle.bots.baselines import first_timer_bot, heuristic_bot, random_bot
from cuttle.bots.levels import LEVELS
from cuttle.bots.observation import Bot, Table
from cuttle.engine import Move, State
from cuttle.engine.record import MOVE_CAP, GameRecord

BUILT_IN: dict[str, Bot] = {
    "random": random_bot,
    "heuristic": heuristic_bot,
    **{level.name.lower(): level for level in LEVELS.values()},
    "first-timer": first_timer_bot,
}


class BotError(Exception):
    """A bot could not be loaded, failed, or chose a move that is not legal."""


@cache
def load_bot(name: str) -> Bot:
    """A built-in bot by its name or level number, or anyone's as `module:callable`."""
    name = name.strip()
    if ":" not in name:
        bots = BUILT_IN | {str(number): level for number, level in LEVELS.items()}
        if name.lower() not in bots:
            raise BotError(f"No bot is called {name!r}: use {', '.join(bots)} or module:callable")
        return bots[name.lower()]
    try:
        bot = resolve_name(name)
    except Exception as error:  # importing runs the author's code, which may raise anything
        raise BotError(f"Cannot load {name}: {type(error).__name__}: {error}") from error
    if not callable(bot):
        raise BotError(f"{name} is not callable")
    return cast(Bot, bot)


@dataclass(frozen=True)
class Played:
    """One game. `winner` and `thinking` are by bot, in the order named, not by seat."""

    record: GameRecord
    winner: int | None
    thinking: tuple[list[float], list[float]]  # CPU-seconds for each real choice


def describe_failure(error: BaseException) -> str:
    """The error, and the last line that it passed through outside this package, if any."""
    package = Path(__file__).parents[1]
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if not Path(frame.filename).is_relative_to(package)]
    place = f" ({Path(theirs[-1].filename).name}, line {theirs[-1].lineno})" if theirs else ""
    return f"{type(error).__name__}: {error}{place}"


def play_game(names: tuple[str, str], rules: str, seed: str, number: int) -> Played:
    """Game `number` of a match. Games 0 and 1 share a deal, with the seats swapped, and so on."""
    deal, swapped = divmod(number, 2)
    deal_seed = f"{seed}-{deal}"
    table = Table(State.new(rules, deal_seed, dealer=1))
    # Not derived from `seed`, so that a bot's generator says nothing about the deal.
    rngs = [Random(f"bot {side} game {number}") for side in (0, 1)]
    thinking: tuple[list[float], list[float]] = ([], [])
    moves: list[str] = []
    while table.state.outcome is None and len(moves) < MOVE_CAP:
        seen = table.observation()
        side = seen.seat ^ swapped
        bot, started = load_bot(names[side]), time.process_time()
        try:
            choice = bot(seen, rngs[side])
            if len(seen.legal) > 1:
                thinking[side].append(time.process_time() - started)
            move = choice if isinstance(choice, Move) else Move.parse(choice)
            table.play(move)
        except Exception as error:
            where = f"game {number + 1}, move {len(moves) + 1}"
            raise BotError(f"{names[side]}, {where}: {describe_failure(error)}") from error
        moves.append(move.text)
    seat = table.state.outcome.winner if table.state.outcome else None
    record = GameRecord(rules, deal_seed, 1, tuple(moves))
    return Played(record, None if seat is None else seat ^ swapped, thinking)


def win_interval(games: Sequence[Played], side: int = 0) -> tuple[float, float, float]:
    """The share of games won (a draw is not a win), and Wilson's 95% interval for it."""
    count, z = len(games), 1.96
    share = sum(game.winner == side for game in games) / count
    centre = share + z * z / (2 * count)
    spread = z * sqrt(share * (1 - share) / count + (z / (2 * count)) ** 2)
    scale = 1 + z * z / count
    return share, max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)
