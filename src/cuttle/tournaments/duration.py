"""About how long a tournament takes. The figures are allowances, not measurements."""

from cuttle.time_control import TimeControl
from cuttle.tournaments.formats import double_knockout, knockout, round_robin, swiss
from cuttle.tournaments.setup import DEFAULT_MINUTES, Setup

TURNS_PER_GAME = 20
SECONDS_PER_TURN = 18
REAL_GAME_SECONDS = 600
SEATING_SECONDS = 30
# The share of the days allowed that a decision by correspondence takes.
SHARE_OF_DAYS = 0.25


def round_count(setup: Setup, entrants: int) -> int | None:
    """None for an arena. A double knockout's second final is not counted."""
    entrants = max(2, entrants)
    match setup.format:
        case "arena":
            return None
        case "swiss":
            return setup.rounds or swiss.default_rounds(entrants)
        case "round_robin":
            return round_robin.round_count(entrants)
        case "knockout":
            return knockout.round_count(entrants)
        case "double_knockout":
            return double_knockout.slots(entrants)[-1].round - 1


def _game_seconds(setup: Setup) -> float:
    if setup.days is not None:
        return TURNS_PER_GAME * setup.days * 86400 * SHARE_OF_DAYS
    if setup.clock is None:
        return REAL_GAME_SECONDS
    clock = TimeControl.parse(setup.clock)
    most = 2 * clock.initial + TURNS_PER_GAME * clock.increment
    return SEATING_SECONDS + min(most, TURNS_PER_GAME * SECONDS_PER_TURN)


def expected_seconds(setup: Setup, entrants: int, wall: float) -> float:
    """A round lasts as long as its slowest match, so every match is given all its games."""
    if setup.ends_at is not None:
        return max(0.0, setup.ends_at - (setup.starts_at or wall))
    rounds = round_count(setup, entrants)
    if rounds is None:
        return 60 * (setup.minutes or DEFAULT_MINUTES)
    return rounds * setup.best_of * _game_seconds(setup) + (rounds - 1) * setup.break_seconds
