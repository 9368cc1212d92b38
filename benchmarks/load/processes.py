"""What a move costs when the site has several processes and Redis."""

import asyncio

from benchmarks.load.clients import Player
from benchmarks.load.comparisons import ROUND_SECONDS, ROUNDS, spread
from benchmarks.load.scenarios import FLAT_OUT_GAMES
from benchmarks.load.stage import Reading, Stage, cpu_of, staged
from tests.support.postgres import Postgres
from tests.support.redis import Redis

# A pace at which two cores can hold both processes, Postgres, Redis and the generator.
PACED_GAMES, PACED_SECONDS = 200, 0.4


async def _round(stage: Stage, players: list[Player], seconds: float) -> Reading:
    await stage.release(players)
    await asyncio.sleep(2 * stage.tally.pause)
    reading = await stage.watch(seconds)
    stage.tally.until_ply = 0
    await asyncio.sleep(0.3 + 2 * stage.tally.pause)
    return reading


async def split(postgres: Postgres) -> None:
    """Games whose players are on two processes, against the same games on one of the two."""
    for label, games, pause in (
        ("flat out", FLAT_OUT_GAMES, 0),
        ("at 500 moves a second", PACED_GAMES, PACED_SECONDS),
    ):
        with Redis() as redis:
            async with staged(postgres, processes=2, redis_url=redis.url) as stage:
                groups = [await stage.ranked_players(games, split=each) for each in (True, False)]
                stage.tally.pause = pause
                _warm_up, *rounds = [
                    [await _round(stage, players, ROUND_SECONDS) for players in groups]
                    for _ in range(ROUNDS + 1)
                ]
        server = spread([two.ms_per_move / one.ms_per_move for two, one in rounds])
        database = spread(
            [two.postgres_cpu * one.moves / (one.postgres_cpu * two.moves) for two, one in rounds]
        )
        print(f"{label}: the servers' CPU {server}, and Postgres's {database}")


async def bystander(postgres: Postgres) -> None:
    """The CPU that a process spends on games that it has no part in, over the busy one's."""
    with Redis() as redis:
        async with staged(postgres, processes=2, redis_url=redis.url) as stage:
            players = await stage.ranked_players(FLAT_OUT_GAMES)
            busy, other = stage.processes
            shares = []
            for _ in range(ROUNDS):
                at_start = cpu_of(other)
                quiet = await stage.watch(ROUND_SECONDS)
                upkeep = (cpu_of(other) - at_start) / quiet.seconds
                await stage.release(players)
                before = cpu_of(busy), cpu_of(other)
                reading = await stage.watch(ROUND_SECONDS)
                heard = cpu_of(other) - before[1] - upkeep * reading.seconds
                shares.append(100 * heard / (cpu_of(busy) - before[0]))
                stage.tally.until_ply = 0
                await asyncio.sleep(0.3)
    print(f"{spread(shares)} per cent, beyond its upkeep of {upkeep:.1%} of a core")


SCENARIOS = {each.__name__: each for each in (split, bystander)}
