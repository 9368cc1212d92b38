"""What a request costs on a large site, over the same on a small one, on each database.

Run it as `python -m benchmarks.growth`, or name scenarios. The two are asked in turns, because a
shared machine's speed drifts, and each ratio is of the medians of whole requests.
"""

import argparse
import asyncio
import statistics
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import ExitStack
from functools import partial

import asyncpg

from cuttle.games.tables import games
from cuttle.ratings.leaderboard import PAGE_SIZE
from tests.support.games import pair
from tests.support.player import Player, eventually
from tests.support.postgres import Postgres
from tests.support.server import Server

ROUNDS = 100
FIRST_ID = 1000
OPPONENTS = 500
HOME_PAGE = ("/api/me", "/api/home", "/api/opponents", "/api/online", "/api/activity", "/api/lobby")

Request = Callable[[], Awaitable[object]]
NewServer = Callable[[], Server]


def _numbers(count: int) -> str:
    """A table of `n` from 0, which both databases understand."""
    return (
        "(WITH RECURSIVE up(n) AS (SELECT CAST(0 AS bigint) UNION ALL "
        f"SELECT n + 1 FROM up WHERE n + 1 < {count}) SELECT n FROM up) AS numbers"
    )


def _members(count: int) -> str:
    return f"""
        INSERT INTO users (id, username, name_key, skeleton, kind, moderator, created_at, version)
        SELECT {FIRST_ID} + n, 'p' || n, 'p' || n, 'p' || n, 'member', false, 0, 0
        FROM {_numbers(count)}"""


def _copies_of_the_game(count: int, **own: str) -> str:
    own |= {"id": "'g' || n", "series_id": "'g' || n", "created_at": "created_at - n"}
    names = games.c.keys()
    values = ", ".join(own.get(name, name) for name in names)
    return f"INSERT INTO games ({', '.join(names)}) SELECT {values} FROM games, {_numbers(count)}"


async def _fill(server: Server, *statements: str) -> None:
    for statement in (*statements, "ANALYZE"):
        await server.database.sql(statement)


async def _compare(large: Mapping[str, Request], small: Mapping[str, Request]) -> None:
    for name in large:
        taken: tuple[list[float], list[float]] = ([], [])
        for _ in range(ROUNDS):
            for request, times in zip((large[name], small[name]), taken, strict=True):
                began = time.perf_counter()
                await request()
                times.append(1000 * (time.perf_counter() - began))
        ours, theirs = map(statistics.median, taken)
        print(f"  {name}: {ours / theirs:.2f} ({ours:.1f} ms against {theirs:.1f})", flush=True)


async def _ladder(server: Server, players: int) -> dict[str, Request]:
    viewer, now = await server.member("viewer", connect=False), time.time()
    # The sum of three even spreads is about a bell curve, here of 1,500 give or take 200.
    rating = " + ".join(f"n * {step} % 40009 / 100.0" for step in (7919, 104729, 15485863))
    await _fill(
        server,
        _members(players),
        f"""INSERT INTO ratings (user_id, rating, rd, volatility, rated_at, wins, losses, draws,
                peak, streak, best_streak, unlisted, ranked_until)
            SELECT id, CASE WHEN n < 0 THEN 1400 ELSE 900 + {rating} END, 70, 0.06, {now} - n,
                10, 10, 0, 2100, 0, 3, false, {now + 1e7} - n
            FROM (SELECT id, id - {FIRST_ID} AS n FROM users) AS numbered""",
    )

    async def merged() -> bool:
        return bool(await server.database.value("SELECT count(*) FROM rating_bands") < 400)

    await eventually(merged, patience=120)
    if server.database.url.startswith("postgres"):
        await _vacuum(server)
    last = players // PAGE_SIZE + 1
    paths = {
        "first page": "",
        "middle page": f"?page={last // 2}",
        "last full page": f"?page={last - 1}",
        "last page": f"?page={last}",
        "a search with 11 matches": f"?search=p{'7' * (len(str(players)) - 2)}",
        "a search that matches all": "?search=p",
    }
    return {name: partial(viewer.get, f"/api/leaderboard{path}") for name, path in paths.items()}


async def _vacuum(server: Server) -> None:
    """As Postgres would by itself, within a minute."""
    connection = await asyncpg.connect(server.database.url)
    await connection.execute("VACUUM ANALYZE")
    await connection.close()


async def leaderboard(new_server: NewServer) -> None:
    """100,000 ranked players against 1,000, seen by one in the lower half."""
    await _compare(await _ladder(new_server(), 100_000), await _ladder(new_server(), 1000))


async def _crowd(server: Server, online: int) -> dict[str, Request]:
    await pair(*await server.members())
    seat0 = f"{FIRST_ID} + 2 * n"
    await _fill(
        server,
        _members(online),
        "INSERT INTO processes (id, lease_until) VALUES ('crowd', 1e12)",
        f"""INSERT INTO connections (id, process_id, user_id)
            SELECT 'c' || id, 'crowd', id FROM users WHERE id >= {FIRST_ID}""",
        _copies_of_the_game(online // 4, player0_id=seat0, player1_id=f"{seat0} + 1"),
        *(
            f"""INSERT INTO seats (user_id, game_id, slot, created_at)
                SELECT {player}, id, 'live', created_at FROM games WHERE {player} >= {FIRST_ID}"""
            for player in ("player0_id", "player1_id")
        ),
    )
    seeker = await server.member()

    async def counted() -> bool:
        return bool((await seeker.get("/api/lobby"))["online"] > online)

    await eventually(counted)
    return {
        "joining the queue": partial(seeker.ok, "queue:join"),
        "the lobby": partial(seeker.get, "/api/lobby"),
    }


async def online(new_server: NewServer) -> None:
    """10,000 online against 100. They are rows of another process, and half of them are playing."""
    await _compare(await _crowd(new_server(), 10_000), await _crowd(new_server(), 100))


def _home_page(player: Player) -> dict[str, Request]:
    async def whole() -> None:
        for path in HOME_PAGE:
            await player.get(path)

    return {"/api/me": partial(player.get, "/api/me"), "the home page's requests": whole}


async def veteran(new_server: NewServer) -> None:
    """A player of 50,000 rated games, with 500 opponents, against one who has just registered."""
    server = new_server()
    old_hand, opponent = await server.members()
    await (await pair(old_hand, opponent)).resign(opponent)
    own_id = (await old_hand.get("/api/me"))["player_id"]
    await _fill(
        server,
        _members(OPPONENTS),
        _copies_of_the_game(
            50_000, player0_id=str(own_id), player1_id=f"{FIRST_ID} + n % {OPPONENTS}"
        ),
        f"""INSERT INTO results (user_id, game_id, opponent_id, rules, category, result, pairing,
                finished_at)
            SELECT CASE WHEN n = 0 THEN player0_id ELSE player1_id END, id,
                CASE WHEN n = 0 THEN player1_id ELSE player0_id END, rules, 'rated',
                CASE WHEN n = player1_id % 2 THEN 'win' ELSE 'loss' END, 'queue',
                {time.time()} - 600 * ({time.time()} - created_at)
            FROM games, {_numbers(2)} WHERE player1_id >= {FIRST_ID} ORDER BY created_at""",
        f"""INSERT INTO rating_ledger (user_id, game_id, kind, change, rating, rd, volatility,
                created_at)
            SELECT user_id, game_id, 'game', 8, 1500, 70, 0.06, finished_at FROM results
            WHERE user_id = {own_id} AND opponent_id >= {FIRST_ID} ORDER BY id""",
    )
    await _compare(_home_page(old_hand), _home_page(await server.member()))


SCENARIOS = {each.__name__: each for each in (leaderboard, online, veteran)}


async def _run(name: str, postgres: Postgres | None) -> None:
    servers = []
    with ExitStack() as stack:

        def new_server() -> Server:
            settings = {"database_url": postgres.new_database()} if postgres else {}
            servers.append(stack.enter_context(Server(**settings)))
            return servers[-1]

        try:
            await SCENARIOS[name](new_server)
        finally:
            for server in servers:
                await server.close_players()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", metavar="SCENARIO", help=", ".join(SCENARIOS))
    with Postgres(durable=False) as postgres:
        for name in parser.parse_args().scenarios or SCENARIOS:
            print(f"{name}: {SCENARIOS[name].__doc__}")
            for label, database in (("SQLite", None), ("Postgres", postgres)):
                print(label, flush=True)
                asyncio.run(_run(name, database))


if __name__ == "__main__":
    main()
