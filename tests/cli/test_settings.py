"""Settings and URLs, as people type them."""

import sqlite3

import pytest

from cuttle.cli.notes import warnings_for_serving
from cuttle.db.connect import database_at
from cuttle.errors import SetupError
from cuttle.settings import Settings, load_settings
from tests.cli.commands import refusal, run


@pytest.mark.parametrize(
    ("name", "typed", "meant"),
    [
        ("ranked_clock", "5+3", "5+3"),
        ("ranked_clock", "5m+3s", "300+3"),
        ("ranked_clock", " 5 MIN + 3 ", "300+3"),
        ("ranked_clock", "1h+1m", "3600+60"),
        ("public_url", "HTTPS://Müller.test:443/", "https://xn--mller-kva.test"),
        ("public_url", "http://192.168.1.9:8000", "http://192.168.1.9:8000"),
        ("public_url", "http://[::1]:8000/", "http://[::1]:8000"),
        ("mail_from", "club@localhost", "club@localhost"),
        ("mail_from", '"Club <club@club.test>"', "Club <club@club.test>"),
        ("mail_from", "Club, Leeds <club@club.test>", '"Club, Leeds" <club@club.test>'),
        ("mail_from", '"Club, Leeds" <club@club.test>', '"Club, Leeds" <club@club.test>'),
        (
            "smtp_url",
            "smtp://me@club.test:p@ss@mail.test",
            "smtp://me%40club.test:p%40ss@mail.test",
        ),
    ],
)
def test_what_is_typed_is_understood(name, typed, meant):
    mail = {"public_url": "https://club.test", "mail_from": "club@club.test"}
    assert str(getattr(Settings(**{**mail, name: typed}), name)) == meant


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("CUTTLE_MAIL_FROM", "Cuttle Club"),
        ("CUTTLE_MAIL_FROM", "Club club@club.test"),
        ("CUTTLE_MAIL_FROM", "Club <club@club.test"),
        ("CUTTLE_MAIL_FROM", "a@club.test, b@club.test"),
        ("CUTTLE_MAIL_FROM", "Club\nBcc: x <club@club.test>"),
        ("CUTTLE_MAIL_FROM", "klüb@club.test"),
        ("CUTTLE_PUBLIC_URL", "https://club.test?from=mail"),
        ("CUTTLE_PUBLIC_URL", "https://club.test/#"),
        ("CUTTLE_PUBLIC_URL", "https://me:secret@club.test"),
        ("CUTTLE_PUBLIC_URL", "https://club .test"),
        ("CUTTLE_PUBLIC_URL", "https://a.test,b.test"),
        ("CUTTLE_PUBLIC_URL", "http://0.0.0.0:8000"),
        ("CUTTLE_DATABASE_POOL_SIZE", "0"),
    ],
)
def test_what_would_break_mail_or_links_is_refused(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(SetupError, match=rf"\A{name} is not valid"):
        load_settings()


@pytest.mark.parametrize(
    "password", ["hun/ter", "hun#ter", "hun?ter", "12/ter", "[hun]ter", "h@un/ter"]
)
@pytest.mark.parametrize(
    ("name", "scheme"), [("DATABASE", "postgresql"), ("REDIS", "redis"), ("SMTP", "smtp")]
)
def test_a_sign_in_a_password_is_named_and_the_password_is_not(monkeypatch, name, scheme, password):
    monkeypatch.setenv(f"CUTTLE_{name}_URL", f"{scheme}://club:{password}@service.test/0")
    with pytest.raises(SetupError, match="percent-encode") as refused:
        database_at(load_settings().database_url)
    assert not any(part in str(refused.value) for part in ("hun", "ter", "12"))


def test_an_at_sign_in_an_option_is_no_password():
    assert database_at("postgresql://db.test:5432/club?user=me@db").label == "db.test:5432/club"


def test_a_clock_of_a_few_seconds_is_pointed_out():
    (warning,) = warnings_for_serving(Settings(ranked_clock="5+3"))
    assert "5 seconds" in warning
    assert "5m+3s" in warning
    assert warnings_for_serving(Settings()) == []


async def test_a_sqlite_urls_options_are_not_part_of_the_files_name(tmp_path):
    done = await run(f"sqlite:///{tmp_path}/a.db?timeout=30", "migrate")
    assert "?timeout=30 is ignored" in done.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["a.db"]

    (tmp_path / "a.db").rename(tmp_path / "a.db?timeout=30")
    done = await run(f"sqlite:///{tmp_path}/a.db?timeout=30", "migrate")
    assert "whose name includes the URL's options" in done.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["a.db?timeout=30"]


async def test_listing_reports_warns_of_ignored_options_too(tmp_path):
    await run(f"sqlite:///{tmp_path}/a.db", "migrate")
    done = await run(f"sqlite:///{tmp_path}/a.db?timeout=30", "reports")
    assert "?timeout=30 is ignored" in done.stderr


async def test_an_old_sqlite_is_refused_at_the_start(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    line = await refusal(f"sqlite:///{tmp_path}/a.db", "migrate")
    assert "needs SQLite 3.35 or later, and this Python has 3.34.1" in line
