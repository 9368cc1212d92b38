"""The leaderboard, profiles and histories, with 100,000 players and 1,000,000 games.

Run it as `python -m benchmarks.history`. Every game is a copy of one real one. Every player is
ranked, and one of them has played 20,000 of the games. The profiles are from mid-table.
"""

import asyncio
import statistics
import time

import asyncpg

from cuttle.games.tables import games
from tests.support.games import pair
from tests.support.postgres import Postgres
from tests.support.server import Server

PLAYERS = 100_000
GAMES = 1_000_000
REGULAR_EVERY = 50
REQUESTS = 200
FIRST_ID = 100

_OWN_COLUMNS = {
    "id": "'g' || n",
    "series_id": "'s' || n",
    "player0_id": f"{FIRST_ID} + least(n % {REGULAR_EVERY}, 1) * (1 + n % {PLAYERS // 2})",
    "player1_id": f"{FIRST_ID + PLAYERS // 2 + 1} + CAST(n AS bigint) * 7919 % {PLAYERS // 2 - 1}",
}
_NOW = "extract(epoch from now())"
FILL = (
    f"""INSERT INTO users (id, username, name_key, skeleton, kind, moderator, created_at, version)
        SELECT {FIRST_ID} + n, 'p' || n, 'p' || n, 'p' || n, 'member', false, {_NOW}, 0
        FROM generate_series(0, {PLAYERS - 1}) n""",
    f"""INSERT INTO ratings (user_id, rating, rd, volatility, rated_at, wins, losses, draws, peak,
            streak, best_streak, unlisted, ranked_until)
        SELECT id, 1000 + 1000 * random(), 70, 0.06, {_NOW} - 1e6 * random(), 10, 10, 0, 2000,
            0, 3, false, {_NOW} + 1e7
        FROM users WHERE id >= {FIRST_ID}""",
    f"""INSERT INTO games ({", ".join(games.c.keys())})
        SELECT {", ".join(_OWN_COLUMNS.get(column.name, column.name) for column in games.c)}
        FROM games, generate_series(1, {GAMES}) n""",
    f"""INSERT INTO results (user_id, game_id, opponent_id, rules, category, result, pairing,
            finished_at)
        SELECT me, id, them, rules, 'rated', CASE WHEN random() < 0.5 THEN 'win' ELSE 'loss' END,
            'queue', {_NOW} - 1e7 * random()
        FROM games, LATERAL (VALUES (player0_id, player1_id), (player1_id, player0_id)) s(me, them)
        WHERE player0_id >= {FIRST_ID}""",
    f"""INSERT INTO rating_ledger (user_id, game_id, kind, change, rating, rd, volatility,
            created_at)
        SELECT user_id, game_id, 'game', 8, 1500, 70, 0.06, finished_at
        FROM results WHERE user_id >= {FIRST_ID}""",
    f"UPDATE ratings SET rating = 1500 WHERE user_id IN ({FIRST_ID}, {FIRST_ID + 77777})",
    # The viewer comes last, which is the dearest rank to count.
    f"UPDATE ratings SET rating = 900, rd = 70, wins = 20, ranked_until = {_NOW} + 1e7 "
    f"WHERE user_id < {FIRST_ID}",
)

PAGES = {
    "leaderboard, first page": "/api/leaderboard",
    "leaderboard, last page": f"/api/leaderboard?page={PLAYERS // 50}",
    "leaderboard, search with 11 matches": "/api/leaderboard?search=p7777",
    "leaderboard, search with 1,111 matches": "/api/leaderboard?search=p77",
    "leaderboard, search that matches all": "/api/leaderboard?search=p",
    "profile, 20 games": "/api/users/p77777",
    "profile, 20,000 games": "/api/users/p0",
    "history, first page": "/api/users/p0/games",
    "history, page 1,000": f"/api/users/p0/games?page={GAMES // REGULAR_EVERY // 20}",
    "history, filtered, page 400": "/api/users/p0/games?result=win&category=rated&page=400",
    "history, filter that matches nothing": "/api/users/p0/games?rules=classic",
}


async def measure(server: Server) -> None:
    viewer, other = await server.members()
    await (await pair(viewer, other)).play_out()
    for player in (viewer, other):
        await player.disconnect()
    for statement in FILL:
        await server.database.sql(statement)
    connection = await asyncpg.connect(server.settings["database_url"])
    await connection.execute("VACUUM ANALYZE")  # as autovacuum would have, over the years
    await connection.close()
    taken: dict[str, list[float]] = {name: [] for name in PAGES}
    # In turns, because a shared machine's speed drifts.
    for _ in range(REQUESTS):
        for name, path in PAGES.items():
            began = time.perf_counter()
            (await viewer.http.get(path)).raise_for_status()
            taken[name].append(1000 * (time.perf_counter() - began))
    for name, times in taken.items():
        median, slow = statistics.median(times), statistics.quantiles(times, n=10)[-1]
        print(f"{name}: median {median:.1f} ms, p90 {slow:.1f} ms")
    await server.close_players()


if __name__ == "__main__":
    with (
        Postgres(durable=False, max_wal_size="8GB") as postgres,
        Server(database_url=postgres.new_database()) as server,
    ):
        asyncio.run(measure(server))
