"""Tournaments as iCalendar, for calendar programs to import or subscribe to."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

from icalendar import Calendar, Event

from cuttle.tournaments.duration import expected_seconds
from cuttle.tournaments.model import Tournament
from cuttle.tournaments.setup import Setup
from cuttle.tournaments.weekly import Weekly

WEEKS_AHEAD = 12
# An event's length is worked out for at least this many, since most enter late.
USUAL_FIELD = 8


def _event(uid: str, setup: Setup, start: float, entrants: int, url: str, wall: float) -> Event:
    seconds = expected_seconds(setup, max(entrants, USUAL_FIELD), start)
    event = Event()
    event.add("uid", f"{uid}@cuttle")
    for name, at in (("dtstamp", wall), ("dtstart", start), ("dtend", start + seconds)):
        event.add(name, datetime.fromtimestamp(round(at), UTC))
    event.add("summary", setup.name)
    event.add("description", f"{setup.description}\n\n{url}".strip())
    event.add("url", url)
    return event


def calendar_file(
    name: str,
    tournaments: Iterable[tuple[Tournament, int]],
    weekly: Iterable[Weekly],
    origin: str,
    wall: float,
) -> bytes:
    """Each weekly night is an event of its own in UTC, which every program reads alike."""
    calendar = Calendar()
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//Cuttle Club//Tournaments//EN")
    calendar.add("x-wr-calname", name)
    calendar.add("x-published-ttl", "PT1H")
    for each, entrants in tournaments:
        start = each.started_at or each.setup.starts_at or each.created_at
        event = _event(
            each.id, each.setup, start, entrants, f"{origin}/tournaments/{each.id}", wall
        )
        event.add("status", "CANCELLED" if each.status == "cancelled" else "CONFIRMED")
        calendar.add_component(event)
    for series in weekly:
        for weeks in range(1, WEEKS_AHEAD + 1):
            night = series.last_night + timedelta(weeks=weeks)
            start, url = series.time.start_on(night), f"{origin}/weekly/{series.id}"
            calendar.add_component(
                _event(f"{series.id}-{night}", series.setup, start, 0, url, wall)
            )
    return bytes(calendar.to_ical())
