from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from cuttle.tournaments.duration import expected_seconds, round_count
from cuttle.tournaments.formats import standings_of
from cuttle.tournaments.nights import awards_of, table_of
from cuttle.tournaments.schedule import WeeklyTime
from cuttle.tournaments.setup import Setup
from tests.tournaments.simulation import Simulation


@pytest.mark.parametrize("zone", ["Europe/Lisbon", "America/New_York", "Australia/Lord_Howe"])
@pytest.mark.parametrize("local_time", ["01:30", "02:15", "19:30"])
def test_a_weekly_event_comes_once_a_week_whatever_the_clocks_do(zone, local_time):
    sundays, night = WeeklyTime(6, local_time, zone), date(2027, 1, 3)
    shown = []
    for _ in range(52):
        following = sundays.night_after(night, sundays.start_on(night))
        assert following - night == timedelta(weeks=1)
        night = following
        shown.append(f"{datetime.fromtimestamp(sundays.start_on(night), ZoneInfo(zone)):%a %H:%M}")
    assert shown.count(f"Sun {local_time}") >= 51  # but for the day on which that time is skipped


def test_nights_missed_while_the_site_was_down_are_not_made_up():
    fridays = WeeklyTime(4, "19:00", "UTC")
    late = datetime(2027, 2, 5, 19, 1, tzinfo=UTC).timestamp()
    assert fridays.night_after(date(2027, 1, 1), late) == date(2027, 2, 12)


def test_a_night_awards_its_places_then_its_winners_then_its_players():
    cup = Simulation("knockout", 16)
    cup.report(cup.match_of(16), no_shows=(1,))
    cup.play_out()
    awards = awards_of(standings_of(cup.state), cup.state.matches.values())
    assert [awards.get(seed) for seed in range(1, 17)] == [5, 4, 3, 3, *[2] * 4, *[1] * 7, None]


def test_the_table_counts_each_players_best_nights():
    nights = [{"north": 5, "south": 4}, {"north": 1, "south": 4, "east": 5}, {"north": 3}]
    assert [(line.rank, line.who, line.points) for line in table_of(nights, None)] == [
        (1, "north", 9),
        (2, "south", 8),
        (3, "east", 5),
    ]
    north, south, east = table_of(nights, 2)
    assert (north.rank, south.rank, east.rank) == (1, 1, 3)
    assert (north.counted, east.awards) == ([True, False, True], [None, 5, None])


def test_how_long_a_tournament_takes():
    def rounds(format, entrants):
        return round_count(Setup("", format), entrants)

    assert [rounds(each, 12) for each in ("swiss", "round_robin", "knockout")] == [4, 11, 4]
    assert (rounds("double_knockout", 8), rounds("arena", 8)) == (6, None)
    night = Setup("", "swiss", clock="300+5", best_of=3, break_seconds=60)
    assert expected_seconds(night, 12, 0) == 4 * 3 * 390 + 3 * 60
    assert expected_seconds(Setup("", "arena", clock="60+0", minutes=45), 12, 0) == 2700
