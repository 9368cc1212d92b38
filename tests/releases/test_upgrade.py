"""A site that any release made opens whole, and goes on."""

import time

import pytest

from tests.releases import sample_site, stored
from tests.releases.compatibility import changed_answers
from tests.support.games import Game, take_seats

pytestmark = pytest.mark.parametrize("release", stored.RELEASES)

# No test lasts longer than this, and clocks run on while it does.
TEST_MS = 180_000


def same(where, released, current):
    key = where.rpartition(".")[2].partition("[")[0]
    if isinstance(released, bool) or isinstance(current, bool):
        return released is current
    if not isinstance(released, int | float) or not isinstance(current, int | float):
        # An export spells its date out, so `redated` has not moved it.
        return released == current or all(
            str(each).startswith("Date: ") for each in (released, current)
        )
    if key in ("ms", "free_ms", "rated_for_ms", "away"):
        return abs(released - current) < TEST_MS
    # A rating deviation grows with every idle second.
    return current == pytest.approx(released, rel=0, abs=1 if key == "rd" else 1e-5)


@pytest.fixture
def upgrade(release, backend, database_url, new_server):
    async def serve(age=0):
        site = stored.redated(stored.read(release, f"{backend}.json.gz"), time.time() - age)
        await stored.restore(site["sql"], database_url)
        return new_server(database_url=database_url), site

    return serve


async def seated(game_id, players):
    """The Game, once those of `players` who are in it have joined."""
    anyone = next(iter(players.values()))
    seats = (await anyone.get(f"/api/games/{game_id}"))["players"]
    game = Game(game_id, [players[each["username"]] for each in seats])
    for player in game.players:
        await player.join(game_id)
    return game


async def test_every_answer_is_unchanged_and_every_game_goes_on(upgrade):
    server, site = await upgrade()
    contents = site["contents"]
    answers = await sample_site.ask_everything(server, contents)
    changes = list(changed_answers(site["answers"], answers, same))
    assert not changes, "\n".join(changes[:40])
    await server.close_players()

    players = {
        name: await sample_site.returning(server, contents, name).connect()
        for name in contents["cookies"]
    }
    for kind in ("queue", "untimed", "series"):
        end = await (await seated(contents["running"][kind], players)).play_out()
        assert end["outcome"]["reason"] in ("goal", "stalemate")
        assert ("rating_changes" in end) == (kind == "queue")

    north, south = players["north"], players["south"]
    await south.join(contents["running"]["computer"])
    end = await sample_site.play_computer_out(south, contents["running"]["computer"])
    assert end["outcome"]["reason"] in ("goal", "stalemate")

    between = await seated(contents["finished"]["series between games"], players)
    for player in (north, south):
        await player.ok("game:rematch", game_id=between.id)
    rematch = await north.state(between.id, lambda state: state["rematch"]["next_game_id"])
    second = await seated(rematch["rematch"]["next_game_id"], players)
    await second.play("draw", "draw")
    series = (await second.resign(south))["series"]
    assert (series["number"], series["over"]) == (2, True)
    assert second.players[series["winner"]] is north

    newcomer = await server.member()
    await newcomer.ok("challenge:accept", challenge_id=contents["challenges"]["link"])
    invited = await (await take_seats(players["keeper"], newcomer)).state()
    assert (invited["rules"], invited["series"]["best_of"]) == ("classic", 3)
    assert "Traceback" not in server.log


@pytest.mark.sqlite_only
async def test_after_years_on_a_shelf_members_sign_in_and_finish_their_game(upgrade):
    server, site = await upgrade(age=5 * stored.YEAR)
    game_id = site["contents"]["running"]["queue"]
    players = {}
    for name in ("east", "west"):
        players[name] = await (await server.visitor().login(name)).connect()
        assert (await players[name].get("/api/me"))["game_id"] == game_id
    end = await (await seated(game_id, players)).play_out()
    assert len(end["rating_changes"]) == 2
    assert "Traceback" not in server.log


async def test_stored_games_and_series_count_in_two_players_record(upgrade):
    server, _ = await upgrade()
    anyone = server.visitor()
    for first, second, games, series in [
        ("kelp", "coral", [0, 2, 0], [0, 1]),
        ("coral", "kelp", [2, 0, 0], [1, 0]),
        ("east", "west", [0, 0, 1], [0, 0]),
        ("east", "kelp", [0, 0, 0], [0, 0]),
    ]:
        record = await anyone.get(f"/api/users/{first}/versus/{second}")
        # Coral and kelp also have a game that whoever moved first lost on time.
        timed_out = await anyone.get(f"/api/users/{first}/games?opponent={second}&rules=tournament")
        for game in timed_out["games"]:
            games[game["players"][game["outcome"]["winner"]]["username"] != first] += 1
        assert (record["games"], record["series"]) == (games, series)
    assert (await anyone.get("/api/users/north/versus/south"))["series"] == [0, 0]
