import time

import pytest
from sqlalchemy import insert, select

from cuttle.accounts.tables import users
from cuttle.ratings.tables import ratings
from tests.support.answers import profile
from tests.support.games import pair


async def test_two_newcomers_climb_onto_the_board_and_are_there_after_a_restart(
    new_server, database_url
):
    server = new_server(database_url=database_url, rated_rematches=100)
    north, south = await server.members()
    game = await pair(north, south)
    await game.resign(south)

    board = await north.get("/api/leaderboard")
    assert board["players"] == []
    assert [each["username"] for each in board["rising"]] == [north.username, south.username]
    assert 15 <= board["me"]["games_needed"] <= 25

    played = 1
    while (await profile(north))["provisional"]:
        game = await game.rematch()
        await game.resign([south, north][played % 2])
        played += 1
    assert 15 <= played <= 25

    server.restart()
    board = await north.get("/api/leaderboard")
    assert [(each["rank"], each["rated_games"]) for each in board["players"]] == [
        (1, played),
        (2, played),
    ]
    assert board["players"][0]["rating"] > 1500 > board["players"][1]["rating"]
    assert board["rising"] == []
    mine = await profile(north)
    assert mine["rank"] == board["me"]["rank"]
    assert (mine["wins"], mine["losses"]) == ((played + 1) // 2, played // 2)
    assert len(mine["history"]) == played
    assert mine["peak"] == pytest.approx(1662.31, abs=0.01)


async def test_pages_search_and_idleness(new_server, database_url):
    server = new_server(database_url=database_url)
    viewer, _ = await server.members()
    now = time.time()
    names = [f"{'Eel' if number % 40 == 0 else 'Ray'}{number}" for number in range(1, 121)]
    people = [
        {"id": 1000 + n, "username": name, "name_key": name.lower(), "skeleton": name}
        for n, name in enumerate(names)
    ]
    await server.database.sql(
        insert(users).values([{**each, "kind": "member", "created_at": now} for each in people])
    )
    # The best of them has been idle too long; the rest tie in pairs.
    rows = [
        {
            "user_id": 1000 + n,
            "rating": 2000 - n // 2,
            "rd": 60,
            "volatility": 0.06,
            "wins": 20,
            "rated_at": now - (0 if n else 400 * 86400),
            "ranked_until": now + (1000 if n else -1),
        }
        for n in range(120)
    ]
    await server.database.sql(insert(ratings).values(rows))
    reader = server.visitor()

    pages = [await reader.get(f"/api/leaderboard?page={page}") for page in (1, 2, 3, 4)]
    assert [(len(page["players"]), page["has_more"]) for page in pages] == [
        (50, True),
        (50, True),
        (19, False),
        (0, False),
    ]
    ranks = {each["username"]: each["rank"] for page in pages for each in page["players"]}
    assert sorted(ranks.values()) == list(range(1, 120))
    idle = await reader.get("/api/users/ray1")
    assert (idle["rank"], idle["provisional"]) == (None, True)

    found = (await reader.get("/api/leaderboard?search=%20eEL"))["players"]
    assert [(each["username"], each["rank"]) for each in found] == [
        (name, ranks[name]) for name in ("Eel40", "Eel80", "Eel120")
    ]
    assert (await reader.get("/api/users/Ray77"))["rank"] == ranks["Ray77"]
    assert (await reader.get("/api/leaderboard?search=%25"))["players"] == []
    tied = (await reader.get("/api/leaderboard?search=ray7"))["players"]
    assert [(each["username"], each["rank"]) for each in tied] == [
        (name, rank) for name, rank in ranks.items() if name.startswith("Ray7")
    ]

    # The viewer ties with Ray71 and Ray72, and the oldest account comes last.
    viewer_id = select(users.c.id).filter_by(username=viewer.username).scalar_subquery()
    await server.database.sql(insert(ratings).values({**rows[70], "user_id": viewer_id}))
    for query in ("page=1", "page=2", "page=3", "search=ray7", "search=nobody"):
        assert (await viewer.get(f"/api/leaderboard?{query}"))["me"]["rank"] == 72
