"""`cuttle arena`: a match between two bots."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from pathlib import Path
from statistics import fmean

import click
from tqdm import tqdm

from cuttle.bots.arena import BotError, Played, load_bot, play_game, win_interval
from cuttle.engine import RULESETS
from cuttle.engine.shuffle import check_seed

MOST_GAMES = 100_000


@click.command()
@click.argument("first")
@click.argument("second")
@click.option(
    "--games",
    type=click.IntRange(2, MOST_GAMES),
    default=200,
    show_default=True,
    help="An even number: each deal is played from both seats.",
)
@click.option(
    "--rules",
    type=click.Choice(list(RULESETS), case_sensitive=False),
    default="cttl",
    show_default=True,
    help="The ruleset.",
)
@click.option("--seed", default="arena", show_default=True, help="Any text. It fixes the deals.")
@click.option("--jobs", type=click.IntRange(1, 256), help="Processes.  [default: one a core]")
def arena(first: str, second: str, games: int, rules: str, seed: str, jobs: int | None) -> None:
    """Play a match between two bots.

    FIRST and SECOND are each random, first-timer, heuristic, a level (1 to 4, or hatchling,
    drifter, hunter, kraken), or your own bot as module:callable.
    """
    if games % 2:
        raise click.BadParameter("must be even, so that seats can swap", param_hint="--games")
    try:
        check_seed(f"{seed}-{MOST_GAMES}")
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--seed") from None
    sys.path.insert(0, str(Path.cwd()))  # as `python -m` does, to find a bot in this folder
    names = (first, second)
    try:
        for name in names:
            load_bot(name)
        results = _play(names, rules, seed, games, min(jobs or os.cpu_count() or 1, games))
        played = list(tqdm(results, total=games, unit="game", leave=False, disable=None))
    except BotError as error:
        raise click.ClickException(str(error)) from None
    except BrokenExecutor:
        raise click.ClickException("A bot ended its own process, so the match stopped") from None
    _report(names, rules, played)


def _play(names: tuple[str, str], rules: str, seed: str, games: int, jobs: int) -> Iterator[Played]:
    # Only this process answers Ctrl-C, so that the workers print no tracebacks.
    pool = ProcessPoolExecutor(
        jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)
    )
    try:
        # Not `map`, which cancels what is left: a pool whose workers are ended trips over those.
        futures = [pool.submit(play_game, names, rules, seed, number) for number in range(games)]
        yield from (future.result() for future in futures)
    finally:
        for worker in multiprocessing.active_children():  # a bot may never return
            worker.terminate()
        pool.shutdown()


def _report(names: tuple[str, str], rules: str, played: list[Played]) -> None:
    draws = sum(game.winner is None for game in played)
    click.echo(f"{len(played)} games of {rules}, {draws} drawn")
    width = max(map(len, names))
    for side, name in enumerate(names):
        share, low, high = win_interval(played, side)
        times = [seconds for game in played for seconds in game.thinking[side]] or [0.0]
        click.echo(
            f"{name:<{width}}  won {round(share * len(played))}, {share:.1%} "
            f"(95% interval {low:.1%} to {high:.1%}); "
            f"CPU a move {fmean(times):.3f} s, at most {max(times):.3f} s"
        )
