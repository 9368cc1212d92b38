import argparse
import gc
import re
import sys
from statistics import median

import aiohttp
import uvloop

from benchmarks.load.stage import Stage, percentile, spare_a_core, staged
from benchmarks.one_visitor.targets import all_targets
from benchmarks.one_visitor.visitor import ADDRESS, Visitor
from benchmarks.one_visitor.world import build
from cuttle.shipped import CLIENT_DIR
from cuttle.web.guard import COOKIE
from tests.support.postgres import Postgres
from tests.support.service import HOST

GOAL = 3
# A few moves can give such a ratio by chance, so the target then goes on for longer.
DOUBTFUL = 2.5
GAMES = 10
SECONDS_A_MOVE = 0.3
QUIET_SECONDS = 5
NOT_REACHED = {"401", "404", "signed_out", "not_found"}


async def _latencies(stage: Stage, seconds: float) -> list[float]:
    await stage.watch(seconds)
    return list(stage.tally.latencies) or [seconds]


async def walk(postgres: Postgres, pattern: str, seconds: float) -> bool:
    """Print a line for each target, and return whether all met the goal."""
    async with (
        staged(postgres, rate_limits="on", trusted_proxies=HOST) as stage,
        aiohttp.ClientSession(
            headers={"X-Forwarded-For": ADDRESS},
            cookie_jar=aiohttp.DummyCookieJar(),
            auto_decompress=False,
        ) as session,
    ):
        world = await build(stage.server)

        targets = all_targets(world.values, CLIENT_DIR)
        visitor = Visitor(session, stage.server.url, world.regular.http.cookies[COOKIE])
        await visitor.connect()
        await world.regular.get("/api/openapi.json")  # a process makes it once
        players = await stage.ranked_players(GAMES)
        stage.tally.pause = SECONDS_A_MOVE
        await stage.release(players)

        # Only once, beforehand: what a visitor sets off can go on, and would flatter the ratios.
        await stage.watch(1)
        quiet = median(await _latencies(stage, QUIET_SECONDS))
        ratios, not_reached = {}, []
        print(f"A quiet move takes {1000 * quiet:.1f} ms.\n{'':64} median    p90  ratio  answers")
        for target in (each for each in targets if re.search(pattern, each.name)):
            await stage.server.database.sql("DELETE FROM request_counts")
            async with visitor.asking(target) as answers:
                latencies = await _latencies(stage, seconds)
                if median(latencies) > DOUBTFUL * quiet:
                    latencies += await _latencies(stage, 3 * seconds)
            middle, slow = median(latencies), percentile(latencies, 0.9)
            ratios[target.name] = ratio = middle / quiet
            print(
                f"{target.name:64}{1000 * middle:7.1f}{1000 * slow:7.1f}{ratio:7.1f}  "
                + ", ".join(f"{count} of {answer}" for answer, count in answers.most_common())
            )
            if answers.keys() <= NOT_REACHED:
                not_reached.append(target.name)
        await visitor.close()
        await stage.server.close_players()
        if "Traceback" in stage.server.log:
            print(stage.server.log[stage.server.log.find("Traceback") :][:3000])
    worst = max(ratios, key=ratios.__getitem__)
    print(
        f"\nOver {len(ratios)} targets, "
        f"the median ratio was {median(ratios.values()):.1f}.\n"
        f"The worst was {ratios[worst]:.1f}, for {worst}."
    )
    if not_reached:
        print(f"These found nothing, so world.py lacks their values: {', '.join(not_reached)}.")
    return ratios[worst] < GOAL


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.one_visitor",
        description="One visitor asks for each route, event and file in turn, at its largest and "
        f"as fast as is allowed. It fails if others' median move takes {GOAL} times as long.",
    )
    parser.add_argument("pattern", nargs="?", default="", help="only targets that match this regex")
    parser.add_argument("--seconds", type=float, default=3, help="for each target (default: 3)")
    asked = parser.parse_args()
    gc.disable()  # the generator's own pauses would be counted as the server's latency
    sys.stdout.reconfigure(line_buffering=True)
    spare_a_core()
    with Postgres() as postgres:
        sys.exit(not uvloop.run(walk(postgres, asked.pattern, asked.seconds)))


main()
