"""A site that holds the largest of each thing that a visitor can ask for."""

import time
from dataclasses import dataclass
from typing import Any

from cuttle.engine import State
from cuttle.games.archive import SERIES_GAMES_SHOWN
from cuttle.games.tables import games
from cuttle.puzzles.collection import all_puzzles
from tests.support.games import LONG_DEAL, challenge, pair
from tests.support.long_games import endless_game, lengthen
from tests.support.player import PASSWORD, Player, eventually
from tests.support.server import Site

PLIES = 990
HISTORY = 20_000
MEMBERS = 2000
FRIENDS = 500
ENTRANTS, ROUNDS_PLAYED = 512, 19
_NOW = "extract(epoch from now())"


@dataclass
class World:
    regular: Player
    """Has `HISTORY` games against one rival, and every role."""
    values: dict[str, Any]
    """The costliest value of each parameter and field, by its name."""


async def _add_members(site: Site, regular_id: int) -> None:
    sql = site.database.sql
    await sql(
        "INSERT INTO users (username, name_key, skeleton, kind, moderator, created_at, version) "
        f"SELECT 'm' || n, 'm' || n, 'm' || n, 'member', false, {_NOW}, 0 "
        f"FROM generate_series(1, {MEMBERS}) n"
    )
    await sql(
        "INSERT INTO ratings (user_id, rating, rd, volatility, rated_at, wins, losses, draws, peak,"
        " streak, best_streak, unlisted, ranked_until) "
        f"SELECT id, 1000 + 1000 * random(), 70, 0.06, {_NOW}, 10, 10, 0, 2000, 0, 3, false,"
        f" {_NOW} + 1e7 FROM users WHERE username LIKE 'm%'"
    )
    await sql(
        "INSERT INTO friendships (low_id, high_id, requester_id, accepted) "
        f"SELECT {regular_id}, id, id, true FROM users WHERE username LIKE 'm%' "
        f"LIMIT {FRIENDS - 1}"
    )


async def _copy_game(site: Site, game_id: str, count: int) -> None:
    """The newest copies join the game's own series, to fill its page."""
    own = {
        "id": "'g' || n",
        "series_id": f"CASE WHEN n < {SERIES_GAMES_SHOWN} THEN series_id ELSE 's' || n END",
        "created_at": "created_at - n",
    }
    await site.database.sql(
        f"INSERT INTO games ({', '.join(games.c.keys())}) "
        f"SELECT {', '.join(own.get(column.name, column.name) for column in games.c)} "
        f"FROM games, generate_series(1, {count}) n WHERE id = '{game_id}'"
    )
    for table, columns in {
        "results": "user_id, opponent_id, rules, category, result, finished_at",
        "rating_ledger": "user_id, kind, change, rating, rd, volatility, created_at",
    }.items():
        await site.database.sql(
            f"INSERT INTO {table} (game_id, {columns}) SELECT 'g' || n, {columns} "
            f"FROM {table}, generate_series(1, {count}) n WHERE game_id = '{game_id}'"
        )


async def _tournament(
    site: Site, director: Player, kind: str, rounds_played: int
) -> dict[str, Any]:
    """A running one, of names typed in, with copies of its first round as the earlier rounds."""
    made = await director.post(
        "/api/tournaments", {"name": "Big", "format": kind, "real_cards": True}
    )
    which, path = made["tournament_id"], f"/api/tournaments/{made['tournament_id']}"
    await site.database.sql(
        "INSERT INTO tournament_entrants"
        " (tournament_id, id, typed_name, status, entered_at, rating, vouched, out, award)"
        f" SELECT '{which}', n, 'n' || n, 'active', {_NOW}, 1500, true, false, 0"
        f" FROM generate_series(1, {ENTRANTS}) n"
    )
    await director.post(f"{path}/start")

    async def paired() -> Any:
        return (await director.get(path))["matches"]

    match_id = (await eventually(paired))[0]["match_id"]
    mine, half = f"tournament_id = '{which}'", ENTRANTS // 2
    await site.database.sql(
        f"UPDATE tournament_matches SET round = round + {rounds_played},"
        f" number = number + {rounds_played * half} WHERE {mine}"
    )
    await site.database.sql(
        "INSERT INTO tournament_matches (id, tournament_id, number, round, first_id, second_id,"
        " status, result, winner, by_director, wins, game_ids, ready_since, ever_ready)"
        f" SELECT id || r || '-' || n, tournament_id, (r - 1) * {half} + n, r, n,"
        f" {half} + 1 + (n + r) % {half}, 'over', 'played', n % 2, false, wins, game_ids,"
        f" ready_since, ever_ready FROM tournament_matches, generate_series(1, {rounds_played}) r,"
        f" generate_series(1, {half}) n WHERE id = '{match_id}'"
    )
    await site.database.sql(
        f"UPDATE tournaments SET round = round + {rounds_played},"
        f" rounds = greatest(rounds, round + {rounds_played})"
        f" WHERE id = '{which}'"
    )
    await director.post(f"{path}/notices", {"text": "Raises the version."})
    return {"tournament_id": which, "match_id": match_id}


async def build(site: Site, history: int = HISTORY) -> World:
    regular, rival, *others = await site.members(4)
    regular_id = await site.database.value(
        "UPDATE users SET moderator = true, organiser = true WHERE username = :name RETURNING id",
        name=regular.username,
    )
    rated = await pair(regular, rival)
    series_id = (await rated.play_out())["series"]["id"]
    finished, live = await challenge(regular, rival), await challenge(*others)
    for game in (finished, live):
        await lengthen(site.database, game.id, PLIES)
    await finished.resign(rival)
    await _copy_game(site, rated.id, history)
    await _add_members(site, regular_id)
    await site.database.sql("ANALYZE")
    weekly = {"name": "Weekly", "format": "swiss", "weekly": True, "starts_at": time.time() + 3600}
    await regular.post("/api/tournaments", weekly)
    values = {
        "weekly_id": await site.database.value("SELECT id FROM weekly_events"),
        "challenge_id": (await rival.ok("challenge:create"))["challenge_id"],
        **await _tournament(site, regular, "swiss", ROUNDS_PLAYED),
        "knockout_id": (await _tournament(site, regular, "knockout", 0))["tournament_id"],
        "live_game_id": live.id,
        "game_id": finished.id,
        "series_id": series_id,
        "username": regular.username,
        "other": rival.username,
        "opponent": rival.username,
        "search": "m",
        "season": "current",
        "password": PASSWORD,
        "new_password": PASSWORD,
        "clock": "300+5",
        "position": State.new("cttl", LONG_DEAL, 1).to_dict(),
        "moves": endless_game(PLIES)[0][:200],
        "ply": PLIES - 1,
        "move": endless_game(PLIES)[0][PLIES - 1],
        "puzzle_id": max(all_puzzles().values(), key=lambda p: (p.turns, p.rating)).puzzle_id,
        "winner": None,
    }
    return World(regular, values)
