"""The seasons as the site keeps them, against the rules applied by hand."""

import itertools
import random
from collections import Counter, defaultdict
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from cuttle.seasons import standings, tally
from cuttle.seasons.calendar import Week
from tests.support.answers import failure
from tests.support.games import challenge, pair, take_seats
from tests.support.history import add_games, add_members
from tests.support.moderators import new_moderator, rule
from tests.support.player import PASSWORD

DAY = 86400


async def table(player, season="current"):
    rows = (await player.get(f"/api/seasons/{season}"))["standings"]
    return {row["username"]: (row["rank"], row["points"], row["wins"]) for row in rows}


async def beats(steps, winner, loser):
    """In a rated game. The queue makes a pair wait who have just met, or are far apart."""
    for player in (winner, loser):
        await player.ok("queue:join")
    await steps.advance(15)
    game = await take_seats(winner, loser)
    await game.resign(loser)
    return game


async def start_a_week(steps):
    await steps.advance_to(Week.at(steps.now.wall, UTC).ends_at(UTC) + 60)


async def set_zone(steps, zone):
    organiser = await new_moderator(steps)
    await organiser.api("PUT", "/api/club", {"name": "Cuttle Club", "time_zone": zone})


async def test_a_rematch_turns_a_match_round_and_later_games_count_for_nothing(steps):
    await start_a_week(steps)
    north, south = await steps.members()
    casual = await challenge(north, south)
    await casual.resign(north)
    assert await table(north) == {}
    assert (await north.get(f"/api/games/{casual.id}/match"))["match"] is None

    game, played = await pair(north, south), []
    for loser, expected in (
        (south, [(1, 5, 1), (2, 1, 0)]),
        (north, [(1, 1, 0), (1, 1, 0)]),
        (north, [(2, 1, 0), (1, 5, 1)]),
        (south, [(2, 1, 0), (1, 5, 1)]),
    ):
        game = await game.rematch() if played else game
        await game.resign(loser)
        played.append(game.id)
        assert await table(north) == {north.username: expected[0], south.username: expected[1]}

    matches = [(await north.get(f"/api/games/{each}/match"))["match"] for each in played]
    assert [(each["wins"], each["losses"], each["counted"]) for each in matches] == [
        (1, 0, True),
        (1, 1, True),
        (1, 2, True),
        (1, 2, False),
    ]
    season = await south.get("/api/seasons/current")
    assert (season["me"]["rank"], sum(season["me"]["weeks"])) == (1, 5)
    assert [each["username"] for each in season["week"]["leaders"]] == [south.username]
    [match] = season["week"]["matches"]
    assert (match["opponent"], match["wins"], match["losses"]) == (north.username, 2, 1)
    stranger = await steps.member()
    assert (await stranger.get(f"/api/games/{game.id}/match"))["match"] is None


async def test_a_finished_week_and_season_keep_their_winners(steps):
    await start_a_week(steps)
    north, south = await steps.members()
    game = await pair(north, south)
    await game.resign(south)
    week, zone = Week.at(steps.now.wall, UTC), ZoneInfo("UTC")
    assert await steps.read(standings.week_winners, week, zone) is None
    assert (await north.get("/api/seasons"))["seasons"] == []

    await steps.advance_to(week.season.following.first_week.starts_at(UTC) + 1)
    [winner] = await steps.read(standings.week_winners, week, zone)
    assert (winner.username, winner.wins) == (north.username, 1)
    reader = steps.visitor()
    assert await table(reader) == {}
    [past] = (await reader.get("/api/seasons"))["seasons"]
    assert past["season"] == week.season.name
    assert [(each["username"], each["points"]) for each in past["winners"]] == [(north.username, 5)]
    assert (await table(reader, week.season.name))[south.username] == (2, 1, 0)
    assert await failure(reader, "GET", "/api/seasons/2026-5") == (404, "not_found")


async def test_a_removed_player_is_left_out_with_the_matches_against_them(steps):
    await start_a_week(steps)
    cheat, rival, third = await steps.members(3)
    game = await beats(steps, rival, cheat)
    await beats(steps, third, rival)
    before = await table(third)
    assert before[rival.username] == (1, 5, 1)

    moderator = await new_moderator(steps)
    await rule(moderator, cheat, "unlist")
    without = {third.username: (1, 5, 1), rival.username: (2, 1, 0)}
    assert await table(third) == without
    assert (await rival.get(f"/api/games/{game.id}/match"))["match"] is None
    await rule(moderator, cheat, "relist")
    assert await table(third) == before

    await rule(moderator, cheat, "unlist")
    await cheat.post("/api/me/delete", {"password": PASSWORD})
    assert await table(third) == without


async def test_a_deleted_account_leaves_the_table_and_changes_nobodys_points(steps):
    await start_a_week(steps)
    leaver, rival, third = await steps.members(3)
    await beats(steps, leaver, third)
    await beats(steps, rival, leaver)
    await steps.tick()
    [week] = (await leaver.get("/api/me/data"))["weeks"]
    assert (week["wins"], week["points"]) == (1, 5)

    await leaver.post("/api/me/delete", {"password": PASSWORD})
    expected = {rival.username: (1, 5, 1), third.username: (2, 1, 0)}
    assert await table(rival) == expected
    await steps.database.sql("DELETE FROM season_tally")
    assert await table(rival) == expected


def by_hand(games, zone):
    """Every season's table, from `(finished_at, winner, loser, drawn)` in order."""
    wins, played = Counter(), defaultdict(set)
    for at, winner, loser, drawn in games:
        week = datetime.fromtimestamp(at, zone).isocalendar()[:2]
        played[week] |= {winner, loser}
        if not drawn and max(wins[week, winner, loser], wins[week, loser, winner]) < 2:
            wins[week, winner, loser] += 1
    seasons = defaultdict(lambda: defaultdict(lambda: (0, 0)))
    for week, names in played.items():
        held = {a: sum(wins[week, a, b] > wins[week, b, a] for b in names) for a in names}
        totals = seasons[f"{week[0]}-{min(4, (week[1] + 12) // 13)}"]
        for name, count in held.items():
            ahead = sum(other > count for other in held.values())
            points = max(5 - ahead, 2) if count else 1
            totals[name] = (totals[name][0] + points, totals[name][1] + count)
    return {
        season: {
            name: (1 + sum(other > own for other in totals.values()), *own)
            for name, own in totals.items()
        }
        for season, totals in seasons.items()
    }


@pytest.mark.parametrize("seed", range(2))
async def test_stored_games_are_counted_in_batches_and_again_in_a_new_time_zone(
    steps, seed, monkeypatch
):
    monkeypatch.setattr(tally, "BATCH", 50)
    monkeypatch.setattr(standings, "PAGE_SIZE", 4)
    monkeypatch.setattr("cuttle.services.ladder.seasons.PAUSE_SECONDS", 0)
    await (await challenge(*await steps.members())).play_out()
    chance, names = random.Random(seed), [f"diver{number}" for number in range(9)]
    # Four weeks around the turn of a year, with a crowd of games near one midnight.
    new_year = Week(2026, 1).starts_at(UTC)
    spreads = [14 * DAY] * 120 + [DAY / 2] * 40
    times = sorted(new_year + chance.uniform(-spread, spread) for spread in spreads)
    games = [(at, *chance.sample(names, 2), chance.random() < 0.1) for at in times]
    await add_members(steps, names)
    await add_games(steps, games)
    reader = steps.visitor()
    assert (await reader.get("/api/seasons/2026-1"))["counting"]

    for zone in ("UTC", "Pacific/Kiritimati", "America/Anchorage"):
        await set_zone(steps, zone)
        await steps.tick()
        for season, expected in by_hand(games, ZoneInfo(zone)).items():
            pages = [await table(reader, f"{season}?page={page}") for page in (1, 2, 3)]
            assert dict(itertools.chain(*(page.items() for page in pages))) == expected
        assert not (await reader.get("/api/seasons/2026-1"))["counting"]
