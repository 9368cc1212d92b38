"""The club's calendar, weekly events, files, previews, and what is kept about a player."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from icalendar import Calendar

from cuttle.club.details import DEFAULT_CLUB
from cuttle.tournaments.spreadsheets import _cell
from cuttle.web.previews import preview_of
from tests.support.tournaments import Night, new_organiser, open_night, start_night

LISBON = ZoneInfo("Europe/Lisbon")


async def weekly_night(steps, first, **choices):
    organiser = await new_organiser(steps)
    return await open_night(
        steps,
        "knockout",
        [],
        director=organiser,
        weekly=True,
        real_cards=True,
        starts_at=first.timestamp(),
        time_zone="europe/lisbon",
        **choices,
    )


def before_the_clocks_change(steps):
    year = datetime.fromtimestamp(steps.now.wall).year + 1
    return datetime(year, 3, 23, 19, 30, tzinfo=LISBON)


async def play_next_night(steps, director, winner, loser):
    event = (await director.get("/api/tournaments/next"))["event"]
    night = Night(event["tournament_id"], director, [])
    for name in (winner, loser):
        await night.direct("entrants", {"name": name})
    await steps.advance_to(event["starts_at"])
    [match] = (await night.page())["matches"]
    await night.direct(f"matches/{match['match_id']}/result", {"winner": winner})
    return datetime.fromtimestamp(event["starts_at"], LISBON)


async def test_a_weekly_event_keeps_its_local_time_and_a_table(steps):
    first = before_the_clocks_change(steps)
    await steps.advance_to(first.timestamp() - 86400)  # or the organiser's sign-in would expire
    night = await weekly_night(steps, first)
    organiser, path = night.director, f"/api/weekly/{(await night.page())['weekly_id']}"
    results = [("North", "South"), ("north", "East"), ("South", "East")]
    starts = [await play_next_night(steps, organiser, *names) for names in results]
    assert starts == [first + timedelta(weeks=weeks) for weeks in range(3)]

    async def table():
        return [(e["username"].lower(), e["points"]) for e in (await organiser.get(path))["table"]]

    assert await table() == [("north", 10), ("south", 9), ("east", 8)]
    await organiser.api("PUT", f"{path}/table", {"best_nights": 1})
    assert await table() == [("north", 5), ("south", 5), ("east", 4)]
    await organiser.api("PUT", f"{path}/table", {"best_nights": None, "table_from": steps.now.wall})
    assert await table() == []

    await organiser.api("DELETE", path)
    await play_next_night(steps, organiser, "North", "South")
    await steps.advance(14 * 86400)
    calendar = await steps.visitor().get("/api/tournaments")
    assert (calendar["events"], calendar["weekly"], len(calendar["recent"])) == ([], [], 4)


@pytest.mark.sqlite_only
async def test_one_night_can_be_cancelled_or_all_of_them_moved(steps):
    first = before_the_clocks_change(steps)
    night = await weekly_night(steps, first)
    await night.direct("cancel")
    [event] = (await night.director.get("/api/tournaments"))["events"]
    assert event["starts_at"] == (first + timedelta(weeks=1)).timestamp()
    moved = first + timedelta(days=8, hours=1)
    body = {"name": "Later", "format": "swiss", "weekly": True, "starts_at": moved.timestamp()}
    following = Night(event["tournament_id"], night.director, [])
    await following.direct("", body, "PUT")
    await following.direct("cancel")
    [event] = (await night.director.get("/api/tournaments"))["events"]
    assert (event["name"], event["starts_at"]) == (
        "Later",
        (moved + timedelta(weeks=1)).timestamp(),
    )


async def test_the_calendar_and_its_subscription_hold_only_what_is_listed(steps):
    first, name = before_the_clocks_change(steps), "Cards; chips, \\ and fish"
    await weekly_night(steps, first, name=name, description="One\r\nEND:VEVENT")
    by_link = await open_night(steps, "swiss", 1, starts_at=steps.now.wall + 60)
    for viewer, own in ((steps.visitor(), []), (by_link.players[0], [by_link.id])):
        calendar = await viewer.get("/api/tournaments")
        assert [event["name"] for event in calendar["events"]] == [name]
        assert [event["tournament_id"] for event in calendar["own"]] == own
    response = await steps.visitor().http.get("/api/tournaments/calendar.ics")
    events = Calendar.from_ical(response.content).walk("VEVENT")
    assert response.headers["content-type"].startswith("text/calendar")
    assert len(events) == len({event["uid"] for event in events}) == 13
    assert {
        (str(e["summary"]), f"{e['dtstart'].dt.astimezone(LISBON):%a %H:%M}") for e in events
    } == {(name, f"{first:%a %H:%M}")}


@pytest.mark.parametrize("name", ["=A1", "+1", "-x", "@sum", "007", "1e5", "1-2", "MAR1", "true"])
def test_a_name_that_a_spreadsheet_would_change_is_marked_as_text(name):
    assert _cell(name) == f"'{name}"


def test_an_ordinary_name_is_left_alone():
    names = ["north", "Zoë", "Mark", "may_fly", "Truest"]
    assert list(map(_cell, names)) == names


@pytest.mark.sqlite_only
async def test_a_link_has_a_qr_code_and_a_preview(steps):
    night = await open_night(steps, "knockout", 2)
    code = (await night.page())["code"]
    picture = await steps.visitor().http.get(f"/api/tournaments/{code}/qr.svg")
    assert (picture.headers["content-type"], "<svg" in picture.text) == ("image/svg+xml", True)
    preview = await preview_of(steps.site, DEFAULT_CLUB, f"/t/{code}")
    assert (preview.title, "2 have entered" in preview.description) == (
        "Friday: a Cuttle knockout",
        True,
    )
    await night.direct("start")
    await night.win(night.players[1])
    await steps.tick()
    preview = await preview_of(steps.site, DEFAULT_CLUB, f"/tournaments/{night.id}")
    assert f"{night.players[1].username} won." in preview.description


async def test_a_players_tournaments_are_in_their_data_and_their_words_go_with_them(steps):
    night = await start_night(steps, "swiss", 2)
    director, player = night.director, night.players[0]
    await night.direct("notices", {"text": "Ring me"})
    [entry] = (await player.get("/api/me/data"))["tournaments"]
    assert (entry["name"], entry["entry"]["seed"], len(entry["matches"])) == ("Friday", 1, 1)
    [entry] = (await director.get("/api/me/data"))["tournaments"]
    assert (entry["directs"], entry["acts"][0]["text"]) == (True, "Ring me")
    await director.post("/api/me/delete", {"password": director.password})
    page = await night.page(player)
    assert (page["director"], page["notices"], page["acts"][0]["by"]) == (None, [], None)


async def test_a_guest_who_signs_in_keeps_their_place_unless_the_account_has_one_too(steps):
    night = await open_night(steps, "swiss", [await steps.guest(), await steps.guest()])
    first, second = night.players
    member = await steps.member()
    await first.login(member.username)
    assert member.username in await night.points()
    body = {"username": member.username, "password": member.password, "guest_games": "require"}
    response = await second.http.post("/api/auth/login", json=body)
    assert response.json()["error"]["key"] == "error.guest_games_left.same_tournament"


@pytest.mark.sqlite_only
async def test_a_guest_who_only_played_with_real_cards_is_not_cleared_away(steps):
    guest = await steps.guest(connect=False)
    night = await open_night(steps, "swiss", [guest], real_cards=True, starts_at=4e9)
    await steps.advance(8 * 86400)
    assert list(await night.points()) == [guest.username]
