"""Weeks, seasons, matches and awards, as pure functions."""

from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import pytest

from cuttle.errors import NotFound
from cuttle.seasons.calendar import Season, Week
from cuttle.seasons.scoring import award, match_of

RESULTS = {"W": "win", "L": "loss", "D": "draw"}


@pytest.mark.parametrize(
    ("games", "score", "held"),
    [
        ("", (0, 0), False),
        ("D", (0, 0), False),
        ("W", (1, 0), True),
        ("WL", (1, 1), False),
        ("WLL", (1, 2), False),
        ("LDWDW", (2, 1), True),
        ("WWLLL", (2, 0), True),
    ],
)
def test_a_match_is_held_by_its_leader_and_ends_at_two_wins(games, score, held):
    match = match_of(RESULTS[letter] for letter in games)
    assert (match, match.held) == (score, held)


@pytest.mark.parametrize(
    ("held", "points"),
    [
        ([5, 4, 3, 2, 1, 0], [5, 4, 3, 2, 2, 1]),
        ([3, 3, 2, 1], [5, 5, 3, 2]),
        ([3, 2, 2, 2, 1], [5, 4, 4, 4, 2]),
        ([2, 2, 2, 1], [5, 5, 5, 2]),
        ([1, 0], [5, 1]),
        ([0, 0], [1, 1]),
    ],
)
def test_equal_players_share_the_higher_award_and_use_up_the_places(held, points):
    assert [award(each, held[:3]) for each in held] == points


@pytest.mark.parametrize(
    ("day", "week", "season"),
    [
        ("2025-12-29", "2026-W01", "2026-1"),
        ("2026-03-29", "2026-W13", "2026-1"),
        ("2026-03-30", "2026-W14", "2026-2"),
        ("2026-06-29", "2026-W27", "2026-3"),
        ("2026-09-28", "2026-W40", "2026-4"),
        ("2027-01-03", "2026-W53", "2026-4"),
    ],
)
def test_a_season_is_made_of_iso_weeks(day, week, season):
    found = Week.of(date.fromisoformat(day))
    assert (found.name, found.season.name) == (week, season)
    assert found in Season.named(season).weeks


def test_only_the_last_season_of_a_long_year_has_fourteen_weeks():
    assert [len(Season(2026, number).weeks) for number in (1, 2, 3, 4)] == [13, 13, 13, 14]
    assert len(Season(2025, 4).weeks) == 13


def test_a_week_follows_the_clubs_clocks():
    sunday_night = datetime(2026, 3, 29, 22, 30, tzinfo=UTC).timestamp()
    berlin = ZoneInfo("Europe/Berlin")
    assert (Week.at(sunday_night, UTC), Week.at(sunday_night, berlin)) == ((2026, 13), (2026, 14))
    clocks_go_forward = Week(2026, 13)
    assert clocks_go_forward.ends_at(berlin) - clocks_go_forward.starts_at(berlin) == 167 * 3600


@pytest.mark.parametrize("name", ["", "2026", "2026-0", "2026-5", "0000-1", "9999-4", "2026-1x"])
def test_other_names_are_no_season(name):
    with pytest.raises(NotFound):
        Season.named(name)
