"""`cuttle serve` says in one line why it cannot start."""

import socket

import pytest

from cuttle.errors import SetupError
from cuttle.runtime.relay import check_redis
from cuttle.settings import load_settings
from tests.support.player import eventually
from tests.support.server import cuttle, error_line
from tests.support.service import HOST, Port


@pytest.fixture
def refusal(tmp_path):
    def serve(*arguments, **settings):
        settings = {"database_url": f"sqlite:///{tmp_path}/site.sqlite3", **settings}
        return error_line(cuttle("serve", "--port", 0, *arguments, **settings))

    return serve


@pytest.fixture
def closed_port():
    port = Port()
    yield port.number
    port.release()


def test_a_busy_port(refusal):
    with socket.create_server((HOST, 0)) as other:
        port = other.getsockname()[1]
        assert f"{HOST}:{port}: Address already in use" in refusal("--port", port)


def test_an_unreachable_database_is_named_without_its_password(refusal, closed_port):
    line = refusal(database_url=f"postgresql://cuttle:hunter2@{HOST}:{closed_port}/club")
    assert f"Cannot use the database at {HOST}:{closed_port}/club" in line
    assert "hunter2" not in line


async def test_the_site_starts_while_redis_is_down_and_names_it_without_its_password(
    new_server, closed_port
):
    server = new_server(redis_url=f"redis://:hunter2@{HOST}:{closed_port}")

    async def named():
        return "redis unavailable" in server.log

    await eventually(named)
    assert "hunter2" not in server.log


@pytest.mark.parametrize(
    ("address", "cause"),
    [("club:hunter2@{}", "password"), ("{}/99", "out of range"), ("{}?family=6", "among: family")],
)
async def test_what_waiting_for_redis_cannot_mend_is_refused(redis, address, cause):
    with pytest.raises(SetupError, match=cause) as refused:
        await check_redis("redis://" + address.format(f"{HOST}:{redis.port}"))
    assert "hunter2" not in str(refused.value)


def test_a_file_that_is_no_database_is_left_alone(refusal, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("Club night is on Thursday.")
    assert "not a database" in refusal(database_url=f"sqlite:///{notes}")
    assert notes.read_text() == "Club night is on Thursday."


def test_workers_without_postgres_and_redis(refusal):
    line = refusal("--workers", 2)
    assert "needs Postgres (CUTTLE_DATABASE_URL) and Redis (CUTTLE_REDIS_URL)" in line


def test_a_bad_setting(refusal):
    line = refusal(ranked_clock="five minutes")
    assert "CUTTLE_RANKED_CLOCK" in line
    assert "300+5" in line


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("CUTTLE_ABANDON_SECONDS", "nan"),
        ("CUTTLE_RATED_REMATCHES", "-1"),
        ("CUTTLE_RATE_LIMITS", "sometimes"),
        ("CUTTLE_REDIS_URL", "localhost"),
        ("CUTTLE_PUBLIC_URL", "https://example.org/cuttle"),
        ("CUTTLE_TRUSTED_PROXIES", "*"),
        ("CUTTLE_CLIENT_DIR", "no/such/folder"),
        ("CUTTLE_METRICS_TOKEN", "short"),
        ("CUTTLE_SMTP_URL", "smtp://localhost"),
    ],
)
def test_each_bad_setting_is_named(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(SetupError, match=rf"\A{name} .+\Z"):
        load_settings()
