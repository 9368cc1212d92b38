"""The pure parts of being told. Nothing here sends anything."""

import time
from datetime import datetime
from email.utils import formatdate

import pytest

from cuttle.errors import SetupError
from cuttle.i18n import catalogue
from cuttle.notifications.choices import QuietHours
from cuttle.notifications.club_news import webhook_body
from cuttle.notifications.outbox import back_off
from cuttle.notifications.posting import retry_after
from cuttle.notifications.routing import ROUTES
from cuttle.notifications.subscriptions import is_allowed
from cuttle.settings import Settings, load_settings


@pytest.mark.parametrize(
    ("start", "end", "now", "over"),
    [
        ("22:00", "08:00", "2027-01-10T21:59+01:00", None),
        ("22:00", "08:00", "2027-01-10T22:00+01:00", "2027-01-11T08:00+01:00"),
        ("22:00", "08:00", "2027-01-11T03:00+01:00", "2027-01-11T08:00+01:00"),
        ("22:00", "08:00", "2027-01-11T08:00+01:00", None),
        ("09:00", "17:00", "2027-01-11T12:00+01:00", "2027-01-11T17:00+01:00"),
        ("09:00", "17:00", "2027-01-11T23:00+01:00", None),
        # The nights on which the clocks change.
        ("22:00", "08:00", "2027-03-27T23:00+01:00", "2027-03-28T08:00+02:00"),
        ("22:00", "02:30", "2027-03-28T01:00+01:00", "2027-03-28T03:30+02:00"),
        ("22:00", "02:30", "2027-10-31T02:10+01:00", "2027-10-31T02:30+01:00"),
    ],
)
def test_quiet_hours_follow_the_players_clock(start, end, now, over):
    until = QuietHours(start, end, "Europe/Berlin").over_at(datetime.fromisoformat(now).timestamp())
    assert until == (over and datetime.fromisoformat(over).timestamp())


@pytest.mark.parametrize(
    ("due", "deadline", "given"),
    [
        ("10T21:30", "11T02:18", "10T21:30"),
        ("10T23:00", "11T03:48", "10T21:00"),
        ("11T04:00", "11T08:48", "10T21:00"),
        ("11T04:30", "11T09:18", "11T04:30"),
    ],
)
def test_a_warning_leaves_an_hour_outside_the_quiet(due, deadline, given):
    due, deadline, given = (
        datetime.fromisoformat(f"2027-01-{each}+01:00").timestamp()
        for each in (due, deadline, given)
    )
    assert QuietHours("22:00", "08:00", "Europe/Berlin").in_time(due, deadline) == given


def test_an_endpoint_is_allowed_by_its_exact_origin():
    origins = Settings(push_origins="HTTPS://Push.test:443/, https://*.maker.test").push_origins
    for allowed in ("https://push.test/a", "https://PUSH.test:443/a", "https://a.b.maker.test/?t"):
        assert is_allowed(allowed, origins)
    for refused in (
        *("http://push.test/a", "https://push.test:444/a", "https://push.test.other.test/a"),
        *(
            "https://push.test@other.test/a",
            "https://other.test\\@push.test/",
            "https://push.test ",
        ),
        *("https://maker.test/", "https://notmaker.test/", "https://other.test/.maker.test"),
        *("https://other.test#.maker.test", "https://a.maker.test:444/", ""),
    ):
        assert not is_allowed(refused, origins), refused


@pytest.mark.parametrize("name", ["CUTTLE_PUSH_ORIGINS", "CUTTLE_WEBHOOK_URL"])
def test_a_bad_setting_is_named_and_not_quoted(monkeypatch, name):
    monkeypatch.setenv(name, "chat.test/secret")
    with pytest.raises(SetupError, match=f"{name} is not valid: it must start with") as error:
        load_settings()
    assert "secret" not in str(error.value)


def test_retries_begin_within_seconds_and_slow_to_one_an_hour():
    assert [back_off(attempts) for attempts in (1, 2, 3, 11, 12, 400)] == [
        2,
        4,
        8,
        2048,
        3600,
        3600,
    ]


def test_a_wait_is_read_in_each_of_its_forms():
    assert retry_after("3", b'{"retry_after": 4.5}') == 4.5
    assert retry_after("3", b"<html>") == 3
    assert retry_after(formatdate(time.time() + 500, usegmt=True), b"") == pytest.approx(500, 0.2)
    assert retry_after("inf", b'{"retry_after": null}') == retry_after("-4", b"[]") == 0


def test_every_kind_that_leaves_the_inbox_has_its_words():
    results = ("win", "loss", "draw", "aborted")
    for kind in (*ROUTES.keys() - {"game_over"}, *(f"game_over.{each}" for each in results)):
        assert {f"told.{kind}.title", f"told.{kind}.body"} <= catalogue().keys()


def news(kind, name="", winners=(), starts_at=None):
    params = {"path": "/there", "name": name, "winners": winners, "starts_at": starts_at}
    return webhook_body(kind, params, "https://club.test")


def test_names_in_the_clubs_news_stay_text_and_mention_nobody():
    body = news("tournament_won", "@everyone\n# <@1> [a](https://b.test) **", ["_north_"])
    assert body == {
        "content": r"**\_north\_** won the tournament "
        "**@\N{ZERO WIDTH SPACE}everyone \\# \\<@\N{ZERO WIDTH SPACE}1\\> "
        r"\[a\](https\:\/\/b.test) \*\***."
        "\nhttps://club.test/there",
        "allowed_mentions": {"parse": []},
    }


def test_the_longest_news_fits_and_keeps_its_link():
    content = news("tournament_won", "😀" * 5000, ["_" * 30] * 500)["content"]
    assert len(content.encode("utf-16-le")) // 2 <= 2000
    assert content.endswith("….\nhttps://club.test/there")


def test_a_start_is_shown_in_each_readers_own_time():
    assert "<t:1800000000:F>" in news("tournament_announced", "A", starts_at=1.8e9)["content"]
