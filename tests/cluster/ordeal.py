"""The long run: `python -m tests.cluster.ordeal --faults 100`."""

import asyncio
import os
import random
import statistics
import sys
import time
from collections import Counter, defaultdict

import click

from tests.cluster.audit import CHECKS, audit, is_rated_result
from tests.cluster.cluster import Cluster
from tests.cluster.faults import FAULTS, OUTAGES
from tests.cluster.trial import trial_of

CLOCK_SECONDS = 10
# Half of the outages outlast every clock. The rest straddle the length from which one is credited.
LONG_SECONDS = (12, 14)
SHORT_SECONDS = (0, 5)
CALM_SECONDS = (0.5, 2)


def plan(kinds, count, seed):
    """Each fault, its length and the calm after it: every kind in turn, in shuffled rounds."""
    dice = random.Random(seed)
    faults = []
    while len(faults) < count:
        faults += dice.sample(kinds, len(kinds))
    for fault in faults[:count]:
        lengths = LONG_SECONDS if fault in OUTAGES and dice.random() < 0.5 else SHORT_SECONDS
        yield fault, dice.uniform(*lengths), dice.uniform(*CALM_SECONDS)


async def run(database, kinds, count, tables, seed):
    async with trial_of(
        Cluster(database, CLOCK_SECONDS), seed=seed, tables=tables, tournaments=True
    ) as trial:
        for number, (fault, seconds, calm) in enumerate(plan(kinds, count, seed), 1):
            recovery = await trial.inflict(fault, seconds)
            click.echo(
                f"{number:4} {recovery.fault:17}{seconds:5.1f} s   "
                f"games went on in {recovery.seconds:4.1f} s (last against {recovery.last})   "
                f"starved {recovery.starved:3.1f} s   load {os.getloadavg()[0]:4.1f}"
            )
            await asyncio.sleep(calm)
        await trial.until_the_tournament_ends()
        return await trial.evidence(strict=True)


def report(evidence):
    journal, games = evidence.journal, list(evidence.games.values())
    waits = defaultdict(list)
    for recovery in journal.recoveries:
        waits[recovery.fault].append(recovery.seconds)
    for fault, seconds in sorted(waits.items()):
        middle, worst = statistics.median(seconds), max(seconds)
        yield f"{fault:17}{len(seconds):4} times   median {middle:.1f} s   worst {worst:.1f} s"
    endings = Counter(game["ending"]["outcome"]["reason"] for game in games if game["ending"])
    refusals = Counter()
    for (_, code), count in journal.answers.items():
        refusals[code] += count
    yield f"moves acknowledged: {len(journal.acknowledged)}"
    yield (
        f"games: {len(games)}, of which {sum(map(is_rated_result, games))} rated, "
        f"{sum(game['previous_id'] is not None for game in games)} rematches or later in a series, "
        f"{sum(game['bot_level'] is not None for game in games)} against the computer, "
        f"{len(journal.forsaken)} left on purpose"
    )
    tournaments = {match["tournament_id"] for match in evidence.matches}
    yield f"tournaments: {len(tournaments)}, with {len(evidence.matches)} matches"
    yield f"endings: {dict(endings.most_common())}"
    yield f"answers: {dict(refusals.most_common())}"
    yield f"site down for {sum(end - start for start, end in journal.outages):.0f} s"


@click.command(context_settings={"show_default": True})
@click.option("--faults", default=100, type=click.IntRange(1), help="How many to inflict.")
@click.option("--database", default="postgres", type=click.Choice(list(FAULTS)))
@click.option("--tables", default=12, type=click.IntRange(3), help="Games at a time.")
@click.option("--seed", default=1, help="Fixes the faults, their order and their lengths.")
@click.option(
    "--only", multiple=True, help="A fault's name, such as fill_disk. It may be repeated."
)
def main(faults, database, tables, seed, only):
    """Play games on a throwaway site, inflict faults, and audit what is left."""
    known = {fault.__name__: fault for fault in FAULTS[database]}
    if set(only) - known.keys():
        raise click.BadParameter(f"choose from {', '.join(known)}", param_hint="--only")
    kinds = [known[name] for name in only or known]
    began = time.monotonic()
    evidence = asyncio.run(run(database, kinds, faults, tables, seed))
    click.echo("\n".join(["", *report(evidence), f"took {time.monotonic() - began:.0f} s", ""]))
    findings = audit(evidence)
    for check in CHECKS:
        found = findings.get(check.__name__, [])
        click.echo("\n    ".join([f"{check.__name__}: {'FAILED' if found else 'ok'}", *found]))
    sys.exit(bool(findings))


if __name__ == "__main__":
    main()
