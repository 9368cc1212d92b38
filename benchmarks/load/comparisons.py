"""Two servers side by side, measured in turns, because a shared machine's speed drifts."""

import asyncio
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, text

from benchmarks.load.clients import Client, Player
from benchmarks.load.scenarios import CROWD_GAMES, CROWD_PAUSE, FLAT_OUT_GAMES
from benchmarks.load.stage import Stage, add_member, staged
from cuttle.db.connect import open_database
from cuttle.db.transaction import Transaction
from cuttle.games.creation import Terms, create_game
from cuttle.games.tables import games
from cuttle.presence.heartbeat import read_time
from scripts.pin_release import check_out
from tests.support.postgres import Postgres

RELEASE = "4f14d2c"
ROUNDS, ROUND_SECONDS = 9, 3
CROWD_ROUNDS, CROWD_SECONDS = 5, 10
WAITING_GAMES, GAMES_A_PAIR = 100_000, 10
IDLE_SECONDS = 30


def spread(ratios: Sequence[float]) -> str:
    return f"{median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"


async def _ms_per_move(stage: Stage, players: Sequence[Player]) -> float:
    await stage.release(players)
    reading = await stage.watch(ROUND_SECONDS)
    stage.tally.until_ply = 0
    await asyncio.sleep(0.3)
    return reading.ms_per_move


async def _compare_moves(stage: Stage, other: Stage) -> str:
    """The CPU of a move in whole rated games on one stage, over the other's."""
    pairs = [(each, await each.ranked_players(FLAT_OUT_GAMES)) for each in (stage, other)]
    _warm_up, *rounds = [[await _ms_per_move(*pair) for pair in pairs] for _ in range(ROUNDS + 1)]
    return spread([ours / theirs for ours, theirs in rounds])


async def release(postgres: Postgres) -> None:
    """The server's CPU for a live move, over the first release's."""
    with TemporaryDirectory() as folder:
        program = check_out(RELEASE, Path(folder))
        async with staged(postgres) as now, staged(postgres, program=program) as then:
            print(await _compare_moves(now, then))


async def _scattered(stage: Stage) -> list[Player]:
    """A crowd that is far enough into its games for some to be ending."""
    players = await stage.ranked_players(CROWD_GAMES)
    stage.tally.pause = 1
    await stage.release(players)
    await stage.until(lambda: stage.tally.moves >= 15 * CROWD_GAMES)
    stage.tally.until_ply, stage.tally.pause = 0, CROWD_PAUSE
    return players


async def _crowd_round(name: str, stage: Stage, players: Sequence[Player]) -> float:
    await stage.release(players)
    await asyncio.sleep(2 * CROWD_PAUSE)  # the other crowd's last moves are made meanwhile
    reading = await stage.watch(CROWD_SECONDS)
    stage.tally.until_ply = 0
    print(f"{name}: {stage.latency}; {reading}")
    return reading.ms_per_move


async def crowd_beside_release(postgres: Postgres) -> None:
    """`crowd`, with the process's load over the first release's."""
    with TemporaryDirectory() as folder:
        program = check_out(RELEASE, Path(folder))
        async with staged(postgres) as now, staged(postgres, program=program) as then:
            crowds = {"now": (now, await _scattered(now)), "then": (then, await _scattered(then))}
            rounds = [
                [await _crowd_round(name, *each) for name, each in crowds.items()]
                for _ in range(CROWD_ROUNDS)
            ]
    print(f"CPU a move, over the release's: {spread([ours / theirs for ours, theirs in rounds])}")


def _add_waiting_games(conn: Connection) -> None:
    """One game is dealt, and its row is copied for each of the others."""
    pairs = WAITING_GAMES // GAMES_A_PAIR
    first = add_member(conn, "w")
    conn.execute(
        text(
            "INSERT INTO users (username, name_key, skeleton, kind, moderator, created_at, version)"
            " SELECT 'w' || n, 'w' || n, 'w' || n, 'member', false, 0, 0"
            f" FROM generate_series(1, {2 * pairs}) AS n"
        )
    )
    tx = Transaction(conn, read_time(conn))
    create_game(tx, [first, first + 1], Terms("challenge", "cttl", "challenge", days=14))
    seat0 = f"{first} + 2 * (n % {pairs})"
    varied = {"id": "'w' || n", "series_id": "'w' || n", "deadline": "deadline - n"}
    varied |= {"player0_id": seat0, "player1_id": f"{seat0} + 1"}
    names = games.c.keys()
    for statement in (
        f"INSERT INTO games ({', '.join(names)})"
        f" SELECT {', '.join(varied.get(name, name) for name in names)}"
        f" FROM games, generate_series(1, {WAITING_GAMES}) AS n",
        "INSERT INTO seats (user_id, game_id, slot, waiting, remind_at)"
        " SELECT player, id, 'correspondence', player = player0_id, deadline - 86400"
        " FROM games, unnest(ARRAY[player0_id, player1_id]) AS player ON CONFLICT DO NOTHING",
        "ANALYZE",
    ):
        conn.execute(text(statement))


async def waiting(postgres: Postgres) -> None:
    """What 100,000 waiting correspondence games add to an idle process, and to a live move."""
    async with staged(postgres) as full, staged(postgres) as empty:
        async with open_database(full.server.settings["database_url"]) as database:
            await database.maintain(_add_waiting_games)
        for stage in (full, empty):
            (watcher,) = await stage.connect([Client(stage.tally, (await stage.new_tokens(1))[0])])
            await watcher.call("lobby:watch")
        readings = await asyncio.gather(full.watch(IDLE_SECONDS), empty.watch(IDLE_SECONDS))
        with_games, without = (each.server_cpu / each.seconds for each in readings)
        database_share = readings[0].postgres_cpu / readings[0].seconds
        print(f"idle: {with_games:.2%} of a core, against {without:.2%} with none")
        print(f"Postgres, serving both: {database_share:.2%} of a core")
        print(f"a live move's CPU, over that with none: {await _compare_moves(full, empty)}")


SCENARIOS = {each.__name__: each for each in (release, crowd_beside_release, waiting)}
