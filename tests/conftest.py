"""Fixtures for a site in this process, and for real servers. Each test worker has its own."""

import contextlib
import functools
import multiprocessing
import os
import re
import shutil
import subprocess

import pytest

from cuttle.db.connect import open_database
from cuttle.db.migrate import upgrade
from tests.support.postgres import Postgres
from tests.support.redis import Redis
from tests.support.server import Server
from tests.support.service import Service
from tests.support.steps import Steps

PROGRAM_FIXTURES = {"server", "new_server", "shared_server", "postgres", "redis", "browser"}
SLOW_FOLDERS = {"bots", "browser", "cli", "cluster", "packaging"}
SERVER_LOGS = pytest.StashKey[dict]()


def pytest_configure(config):
    config.addinivalue_line("markers", "quick: given to each test that starts no other program")


def pytest_generate_tests(metafunc):
    """A test that needs a `backend` runs on each database; in a browser, on SQLite alone."""
    if "backend" not in metafunc.fixturenames:
        return
    marked = metafunc.definition.get_closest_marker
    if marked("postgres_only"):
        backends = ["postgres"]
    elif marked("sqlite_only") or metafunc.definition.path.parent.name == "browser":
        backends = ["sqlite"]
    else:
        backends = ["sqlite", "postgres"]
    metafunc.parametrize("backend", backends)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if _is_quick(item):
            item.add_marker("quick")


def _is_quick(item):
    """It starts no other program: no server, browser, Postgres or subprocess."""
    backend = getattr(item, "callspec", None) and item.callspec.params.get("backend")
    return not (
        backend == "postgres"
        or item.get_closest_marker("long")
        or item.path.parent.name in SLOW_FOLDERS
        or PROGRAM_FIXTURES & set(item.fixturenames)
        or any(map(_starts_programs, vars(item.module).values()))
    )


def _starts_programs(imported):
    if isinstance(imported, type):
        return issubclass(imported, Service)
    return imported is subprocess or imported is multiprocessing


@pytest.fixture(scope="session")
def postgres():
    """Shared, so a test that stops or freezes Postgres makes its own."""
    with Postgres(durable=False) as postgres:
        yield postgres


@pytest.fixture
def redis():
    with Redis() as redis:
        yield redis


@pytest.fixture
def database_url(backend, request, tmp_path):
    """An empty database of each kind."""
    if backend == "postgres":
        with request.getfixturevalue("postgres").database() as url:
            yield url
    else:
        yield f"sqlite:///{tmp_path / 'cuttle.sqlite3'}"


async def _migrate(url):
    async with open_database(url) as database:
        await database.maintain(upgrade)


@pytest.fixture(scope="session")
async def migrated_sqlite(tmp_path_factory):
    path = tmp_path_factory.mktemp("template") / "cuttle.sqlite3"
    await _migrate(f"sqlite:///{path}")
    return path


@pytest.fixture(scope="session")
async def migrated_postgres(postgres):
    url = postgres.new_database()
    await _migrate(url)
    return url.rpartition("/")[2]


@pytest.fixture
def migrated_url(backend, request, tmp_path):
    """A database of each kind with the schema and nothing else."""
    template = request.getfixturevalue(f"migrated_{backend}")
    if backend == "postgres":
        with request.getfixturevalue("postgres").database(copy_of=template) as url:
            yield url
    else:
        yield f"sqlite:///{shutil.copy(template, tmp_path)}"


@pytest.fixture
async def new_steps(migrated_url):
    """`await new_steps(**settings)`, once in a test, for settings that a marker cannot hold."""
    async with contextlib.AsyncExitStack() as stack:
        yield lambda **settings: stack.enter_async_context(
            Steps(database_url=migrated_url, **settings).running()
        )


@pytest.fixture
async def steps(new_steps, request):
    """A new, empty site in this process. Use it for every test of a rule."""
    return await new_steps(**_marked_settings(request))


def _marked_settings(request):
    marker = request.node.get_closest_marker("settings")
    return marker.kwargs if marker else {}


@pytest.fixture(scope="session")
def shared_server(request):
    """`shared_server(backend, **settings)` starts each such server once, for the whole run."""
    with contextlib.ExitStack() as stack:

        @functools.cache
        def get(backend, **settings):
            if backend == "postgres":
                settings["database_url"] = request.getfixturevalue("postgres").new_database()
            return stack.enter_context(Server(**settings))

        yield get


# A loop, or the computer, may still be at work on a row that the last test's wipe removed.
_WIPED_MEANWHILE = re.compile(
    r"background work failed.*(errors\.NotFound|NoResultFound|(?i:foreign key constraint))"
)


@pytest.fixture
async def server(backend, shared_server, request):
    """A running site that is emptied after each test. Its site time may have been moved on.

    `@pytest.mark.settings(rated_rematches=1)` picks one with other settings. Do not stop it.
    """
    server = shared_server(backend, **_marked_settings(request))
    start = len(server.log)
    request.node.stash.setdefault(SERVER_LOGS, {})[server] = start
    yield server
    await server.close_players()
    log = server.log[start:]
    await server.database.wipe()
    faults = [line for line in log.splitlines() if not _WIPED_MEANWHILE.search(line)]
    assert "Traceback" not in "".join(faults), log


@pytest.fixture
async def new_server(request):
    """`new_server(**settings)` starts a site for this test alone.

    It is on a new SQLite file, unless given `database_url`, such as the fixture of that name.
    """
    if "database_url" in request.fixturenames:
        request.getfixturevalue("database_url")  # so that it outlasts the servers
    servers = []

    def make(*, wait=True, **settings):
        server = Server(**settings)
        servers.append(server)
        server.launch()
        request.node.stash.setdefault(SERVER_LOGS, {})[server] = 0
        return server.wait_until_ready() if wait else server

    yield make
    with contextlib.ExitStack() as stack:
        for server in servers:
            stack.callback(server.close)
        for server in servers:
            await server.close_players()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.failed and call.when == "call":
        for server, start in item.stash.get(SERVER_LOGS, {}).items():
            report.sections.append((f"log of {server.url}", server.log[start:][-8000:]))
    return _forbid_skipping_in_ci(report)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _forbid_skipping_in_ci((yield))


def _forbid_skipping_in_ci(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"In CI a skipped test is a failure: {report.longrepr}"
        # pytest leaves a report with this mark out of its count of failures.
        vars(report).pop("wasxfail", None)
    return report
