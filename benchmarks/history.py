"""The home page, the leaderboard, seasons and profiles, with 100,000 players and 1,000,000 games.

Run it as `python -m benchmarks.history`. Every game is a copy of one real one. Every player is
ranked, and 1,000 are online. One has played 20,000 of the games, 2,000 of them against one rival.
The profiles are from mid-table, and their players have 100 friends each.
"""

import argparse
import asyncio
import statistics
import time
from contextlib import ExitStack

import asyncpg

from cuttle.games.tables import games
from tests.support.games import pair
from tests.support.player import eventually
from tests.support.postgres import Postgres
from tests.support.server import Server

PLAYERS = 100_000
GAMES = 1_000_000
REGULAR_EVERY = 50
RIVAL_EVERY = 500
REQUESTS = 200
FIRST_ID = 100
ONLINE = 1000
# A player of 20 games, and the one of 20,000 with their rival.
CASUAL, REGULAR, RIVAL = 77_777, 0, PLAYERS // 2 + 1

_NOW = "extract(epoch from now())"
_OWN_COLUMNS = {
    "id": "'g' || n",
    "series_id": "'s' || n",
    "player0_id": f"{FIRST_ID} + least(n % {REGULAR_EVERY}, 1) * (1 + n % {PLAYERS // 2})",
    "player1_id": f"{FIRST_ID + PLAYERS // 2 + 1} + least(n % {RIVAL_EVERY}, 1)"
    f" * (CAST(n AS bigint) * 7919 % {PLAYERS // 2 - 1})",
    "created_at": f"{_NOW} - 1e7 + 1e7 * n / {GAMES}",
}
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
        SELECT me, id, them, rules, 'rated',
            CASE WHEN abs(hashtext(id) % 2) = seat THEN 'win' ELSE 'loss' END, 'queue', created_at
        FROM games, LATERAL (VALUES (0, player0_id, player1_id), (1, player1_id, player0_id))
            s(seat, me, them)
        WHERE player0_id >= {FIRST_ID} ORDER BY created_at""",
    f"""INSERT INTO rating_ledger (user_id, game_id, kind, change, rating, rd, volatility,
            created_at)
        SELECT user_id, game_id, 'game', 8, 1000 + 1000 * random(), 70, 0.06, finished_at
        FROM results WHERE user_id >= {FIRST_ID} ORDER BY id""",
    f"UPDATE ratings SET rating = 1500 WHERE user_id IN ({FIRST_ID}, {FIRST_ID + CASUAL})",
    # The viewer comes last, which is the dearest rank to count.
    f"UPDATE ratings SET rating = 900, rd = 70, wins = 20, ranked_until = {_NOW} + 1e7 "
    f"WHERE user_id < {FIRST_ID}",
    f"""UPDATE users SET password_hash = (SELECT max(password_hash) FROM users)
        WHERE id IN ({FIRST_ID}, {FIRST_ID + CASUAL})""",
    f"""INSERT INTO friendships (low_id, high_id, requester_id, accepted)
        SELECT least(me, them), greatest(me, them), me, true
        FROM unnest(ARRAY[{FIRST_ID}, {FIRST_ID + CASUAL}]) me,
            generate_series({FIRST_ID + RIVAL}, {FIRST_ID + RIVAL + 99}) them""",
    # The seasons' rows, about as the server would count them, but at once.
    """INSERT INTO week_scores (user_id, week, held, points)
        SELECT user_id, to_char(to_timestamp(finished_at), 'IYYY-"W"IW'),
            count(*) FILTER (WHERE result = 'win'), 1 + max(CAST(result = 'win' AS int))
        FROM results GROUP BY 1, 2""",
    """INSERT INTO season_scores (user_id, season, held, points)
        SELECT user_id, left(week, 5) || least(4, (CAST(right(week, 2) AS int) + 12) / 13),
            sum(held), sum(points)
        FROM week_scores GROUP BY 1, 2""",
    "DELETE FROM past_standings_schedule",
)
# Nothing may be left for the server to count while those rows go in, or afterwards.
COUNTED = (
    "TRUNCATE week_scores, season_scores, unscored_games, season_tally",
    "INSERT INTO season_tally VALUES (1, 'UTC', 0)",
)
CROWD = (
    "INSERT INTO processes (id, lease_until) VALUES ('crowd', 1e12)",
    f"""INSERT INTO connections (id, process_id, user_id)
        SELECT 'c' || n, 'crowd', {FIRST_ID + RIVAL} + 10 * n
        FROM generate_series(1, {ONLINE}) n""",
    "ANALYZE connections",
)

# Asked by a viewer who comes last on the leaderboard.
PAGES = {
    "leaderboard, first page": "/api/leaderboard",
    "leaderboard, last page": f"/api/leaderboard?page={PLAYERS // 50}",
    "leaderboard, search with 11 matches": "/api/leaderboard?search=p7777",
    "leaderboard, search with 1,111 matches": "/api/leaderboard?search=p77",
    "leaderboard, search that matches all": "/api/leaderboard?search=p",
    "season, first page": "/api/seasons/current",
    "season, page 500": f"/api/seasons/current?page={PLAYERS // 200}",
    "past seasons": "/api/seasons",
    "history, first page": "/api/users/p0/games",
    "history, page 1,000": f"/api/users/p0/games?page={GAMES // REGULAR_EVERY // 20}",
    "history, filtered, page 400": "/api/users/p0/games?result=win&category=rated&page=400",
    "history, filter that matches nothing": "/api/users/p0/games?rules=classic",
}
# Asked by each of the two players, and compared with the profile of that player.
HOME_PAGE = ("/api/me", "/api/home", "/api/opponents", "/api/online", "/api/activity", "/api/lobby")
RIVALRY_PAGE = ("rivalry/", "versus/", "games?opponent=")


async def execute(server: Server, *statements: str) -> None:
    connection = await asyncpg.connect(server.settings["database_url"])
    for statement in statements:
        await connection.execute(statement)
    await connection.close()


async def fill(server: Server) -> None:
    await (await pair(await server.member("viewer"), await server.member())).play_out()
    await server.close_players()
    server.stop()
    # The vacuum is what autovacuum would have done, over the years.
    await execute(server, *COUNTED, *FILL, "VACUUM ANALYZE")
    server.restart()


async def measure(server: Server, rounds: int) -> None:
    if not await server.database.sql("SELECT 1 FROM users WHERE id = :id", id=FIRST_ID):
        await fill(server)
    # The server is done with last week's standings once they are next due at a midnight.
    noted = "SELECT 1 FROM past_standings_schedule WHERE mod(CAST(due_at AS numeric), 86400) = 0"
    await eventually(lambda: server.database.sql(noted), patience=600)
    await execute(server, "DELETE FROM connections", "DELETE FROM processes WHERE id = 'crowd'")
    await execute(server, *CROWD, "VACUUM ANALYZE past_standings")

    viewer = await server.visitor().login("viewer")
    requests = {name: (viewer, path) for name, path in PAGES.items()}
    profile_of = {}
    for size, number in (("20 games", CASUAL), ("20,000 games", REGULAR)):
        player = await server.visitor().login(f"p{number}")
        records = (await player.get("/api/friends"))["records"]
        rival = max(records, key=lambda name: sum(records[name]["games"]))
        rivalry = [f"/api/users/p{number}/{each}{rival}" for each in RIVALRY_PAGE]
        requests[f"profile, {size}"] = (viewer, f"/api/users/p{number}")
        requests[f"leaderboard of friends, {size}"] = (player, "/api/leaderboard?friends=true")
        for path in (*HOME_PAGE, *rivalry):
            requests[f"{path}, {size}"] = (player, path)
            profile_of[f"{path}, {size}"] = f"profile, {size}"

    await execute(server, "ANALYZE sign_ins")
    taken: dict[str, list[float]] = {name: [] for name in requests}
    # In turns, because a shared machine's speed drifts.
    for _ in range(rounds):
        for name, (player, path) in requests.items():
            began = time.perf_counter()
            (await player.http.get(path)).raise_for_status()
            taken[name].append(1000 * (time.perf_counter() - began))
    for name, times in taken.items():
        median, slow = statistics.median(times), statistics.quantiles(times, n=10)[-1]
        line = f"{name}: median {median:.1f} ms, p90 {slow:.1f} ms"
        if name in profile_of:
            line += f", {median / statistics.median(taken[profile_of[name]]):.2f} of the profile"
        print(line)
    await server.close_players()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=REQUESTS)
    parser.add_argument("--database-url", help="an empty Postgres to fill, or one filled before")
    options = parser.parse_args()
    with ExitStack() as stack:
        url = options.database_url
        if url is None:
            url = stack.enter_context(Postgres(durable=False, max_wal_size="8GB")).new_database()
        asyncio.run(measure(stack.enter_context(Server(database_url=url)), options.rounds))


if __name__ == "__main__":
    main()
