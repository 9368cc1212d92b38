"""How the club has been doing lately, for the home page."""

from dataclasses import dataclass

from sqlalchemy import Connection

from cuttle.games.activity import Period, busy_periods, latest_results
from cuttle.games.archive import GameSummary
from cuttle.ratings.leaderboard import Standing, leaders

LEADERS_SHOWN = 5
RESULTS_SHOWN = 5


@dataclass(frozen=True, slots=True)
class Activity:
    leaders: list[Standing]
    """The top of the leaderboard. Until anybody is ranked, those who are nearest to a rank."""
    results: list[GameSummary]
    """The latest games between people, newest first."""
    periods: list[Period]


def club_activity(conn: Connection, wall: float) -> Activity:
    return Activity(
        leaders(conn, LEADERS_SHOWN, wall),
        latest_results(conn, RESULTS_SHOWN),
        busy_periods(conn, wall),
    )
