"""Rated games that a release stored count in the seasons."""

import time

import pytest

from tests.releases import stored


@pytest.mark.parametrize("release", stored.RELEASES)
async def test_stored_games_count(release, backend, database_url, new_server):
    site = stored.redated(stored.read(release, f"{backend}.json.gz"), time.time())
    await stored.restore(site["sql"], database_url)
    server = new_server(database_url=database_url)
    reader = server.visitor()

    # The games may lie on either side of a season's first midnight.
    past = [each["season"] for each in (await reader.get("/api/seasons"))["seasons"]]
    tables = [await reader.get(f"/api/seasons/{name}") for name in ("current", *past)]
    standings = [row for table in tables for row in table["standings"]]
    played = await server.database.sql(
        "SELECT DISTINCT username FROM results JOIN users ON users.id = results.user_id"
        " WHERE category = 'rated' AND kind = 'member'"
    )
    assert {row["username"] for row in standings} == {row["username"] for row in played}
    assert standings[0]["points"] >= 5
