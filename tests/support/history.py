"""Giving a site a past: members, and rated games that finished when a test says."""

import random
from dataclasses import asdict

from sqlalchemy import delete, insert, select

from cuttle.accounts.tables import users
from cuttle.db.transaction import Moment, Transaction
from cuttle.games.ids import new_id
from cuttle.games.tables import games, results
from cuttle.ratings.ledger import rate_game
from cuttle.ratings.tables import past_standings_schedule
from cuttle.seasons.tables import season_tally

DAY = 86400


async def add_members(site, names):
    """Accounts that nobody can sign in to."""
    rows = [dict.fromkeys(("username", "name_key", "skeleton"), name) for name in names]
    await site.database.sql(
        insert(users).values([{**row, "kind": "member", "created_at": 0} for row in rows])
    )


async def add_games(site, played):
    """Store and rate each `(finished_at, winner, loser, drawn)`, as copies of a finished game.

    The site is left as an upgrade leaves it: its loops have yet to count them.
    """

    def step(connection):
        ids = dict(connection.execute(select(users.c.username, users.c.id)).all())
        model = connection.execute(select(games).filter_by(status="over")).mappings().first()
        for at, winner, loser, drawn in played:
            game_id, seats = new_id(), [ids[winner], ids[loser]]
            outcome = {"winner": None if drawn else 0, "reason": "agreement" if drawn else "goal"}
            changes = rate_game(
                Transaction(connection, Moment(0, at)), game_id, seats, outcome["winner"]
            )
            own = {
                **{"id": game_id, "series_id": game_id, "previous_id": None, "created_at": at},
                **{"player0_id": seats[0], "player1_id": seats[1], "rated_reason": "queue"},
                "series": {**model["series"], "id": game_id},
                "ending": {
                    "outcome": outcome,
                    "finished_at": at,
                    "rating_changes": [asdict(each) for each in changes],
                },
            }
            connection.execute(insert(games), {**model, **own})
            shared = {"game_id": game_id, "rules": "cttl", "category": "rated", "finished_at": at}
            sides = zip(seats, seats[::-1], ["draw"] * 2 if drawn else ["win", "loss"], strict=True)
            connection.execute(
                insert(results),
                [{**shared, "user_id": a, "opponent_id": b, "result": c} for a, b, c in sides],
            )
        connection.execute(delete(season_tally))
        connection.execute(delete(past_standings_schedule))

    await site.database.run(step)


def evenings(names, now, days, seed=0, games_a_day=14):
    """Games for `add_games`, on each of the last `days` evenings. Earlier names are stronger."""
    chance, played = random.Random(seed), []
    for day in range(days, 0, -1):
        evening = (now // DAY - day) * DAY + 20 * 3600
        for at in sorted(chance.gauss(evening, 5400) for _ in range(games_a_day)):
            stronger, weaker = sorted(chance.sample(names, 2), key=names.index)
            pair = (stronger, weaker) if chance.random() < 0.68 else (weaker, stronger)
            played.append((min(at, now), *pair, False))
    return played
