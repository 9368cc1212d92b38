"""What a chat app shows for a link."""

import re
from html import unescape

import pytest

from tests.support.games import challenge, pair
from tests.support.player import PASSWORD

pytestmark = pytest.mark.sqlite_only


async def preview(steps, path):
    response = await steps.visitor().http.get(path)
    assert response.status_code == 200
    tags = dict(re.findall(r'<meta property="og:(\w+)" content="([^"]*)">', response.text))
    return unescape(tags["title"]).replace("\N{EN DASH}", "-"), unescape(
        tags["description"]
    ).replace("\N{EN DASH}", "-")


async def test_a_game_a_series_and_a_rivalry_have_their_names_and_scores(steps):
    north, south = await steps.member("north"), await steps.member("south")
    rivalry = "/player/north/versus/south"
    assert (await preview(steps, rivalry))[0] == "north and south have yet to play each other"
    game = await challenge(north, south, best_of=3, rules="classic", clock="180+2")
    terms = "Best of 3, Classic rules, 3 min + 2 s."
    series = f"/series/{(await game.state())['series']['id']}"
    assert await preview(steps, f"/game/{game.id}") == (
        "north against south at Cuttle",
        f"Watch it live: the points are 0-0. {terms}",
    )

    await game.resign(north)
    assert await preview(steps, f"/game/{game.id}/replay") == (
        "south beat north at Cuttle",
        f"north resigned, with the points at 0-0. {terms}",
    )
    assert await preview(steps, series) == ("south leads north 1-0 in a Cuttle series", terms)

    await (await game.rematch()).resign(north)
    assert await preview(steps, series) == ("south beat north 2-0 at Cuttle", terms)
    assert await preview(steps, rivalry) == (
        "south leads north 2-0 all time",
        "They have played 2 games of Cuttle. In series, south is at 1-0. south has won the last 2.",
    )
    assert await preview(steps, "/player/SOUTH") == (
        "south at Cuttle Club",
        "2 games of Cuttle: 2 won and 0 lost.",
    )

    await north.post("/api/me/delete", {"password": PASSWORD})
    assert (await preview(steps, series))[0] == "south beat Deleted player 2-0 at Cuttle"
    for gone in (rivalry, "/player/north", "/series/nothing", "/player/south/versus/south"):
        assert (await preview(steps, gone))[0] == "Cuttle Club"


async def test_a_won_game_has_the_winners_points_first_and_marks_a_guest(steps):
    host, guest = await steps.member("north"), await steps.guest()
    await guest.api("PUT", "/api/me/nickname", {"nickname": "Pearl"})
    game = await challenge(host, guest)
    ended = await game.play_out()
    winner, scores = ended["outcome"]["winner"], ended["view"]["scores"]
    names = ["north", "Pearl (guest)"]
    title, description = await preview(steps, f"/game/{game.id}")
    assert title == f"{names[winner]} beat {names[1 - winner]} at Cuttle"
    assert f"{scores[winner]}-{scores[1 - winner]}" in description


async def test_the_leaderboard_and_a_profile_have_ranks_and_ratings(steps):
    assert "Nobody is ranked yet" in (await preview(steps, "/leaderboard"))[1]
    north, south = await steps.member("north"), await steps.member("south")
    await (await pair(north, south)).resign(south)
    assert (await preview(steps, "/player/north"))[0] == "north is rated 1662? at Cuttle Club"
    title, description = await preview(steps, "/leaderboard/seasons/current")
    season = await north.get("/api/seasons/current")
    assert title == f"Season {season['season']} at Cuttle Club"
    assert description.startswith(f"#1 north, {season['standings'][0]['points']} point")

    await steps.database.sql("UPDATE ratings SET rd = 60, draws = 10, ranked_until = 1e12")
    assert await preview(steps, "/leaderboard") == (
        "The leaderboard at Cuttle Club",
        "#1 north 1662 \N{MIDDLE DOT} #2 south 1338",
    )
    assert (await preview(steps, "/player/south"))[0] == "south is #2 at Cuttle Club, rated 1338"
