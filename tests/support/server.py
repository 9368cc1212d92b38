"""The real `cuttle serve`, in a process of its own."""

import asyncio
import http.client
import os
import subprocess
import sys
from pathlib import Path

from tests.support.database import Database
from tests.support.forking import ForkedCuttle
from tests.support.player import Player
from tests.support.service import HOST, Service

CUTTLE = Path(sys.executable).with_name("cuttle")
DEFAULTS = {
    "rate_limits": "off",
    "bot_pace": 0,
    # In place of the real push services, which no test may reach.
    "push_origins": "https://127.0.0.1:1",
}


def environment(**settings):
    """This process's environment, with `settings` in place of its own CUTTLE_* variables.

    CUTTLE_CLIENT_DIR passes through, so that the tests can try another build of the client.
    """
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("CUTTLE_") or name == "CUTTLE_CLIENT_DIR"
    }
    chosen = {
        f"CUTTLE_{name.upper()}": str(value)
        for name, value in settings.items()
        if value is not None
    }
    return {**inherited, **chosen, "PYTHONUNBUFFERED": "1"}


def cuttle(*arguments, database_url, program=CUTTLE, **settings):
    """Run a `cuttle` command to its end, and return the CompletedProcess."""
    return subprocess.run(
        [program, *map(str, arguments)],
        env=environment(database_url=database_url, **settings),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=120,
    )


def error_line(done):
    """The single line with which a command must have failed."""
    assert done.returncode == 1, done
    assert done.stdout == ""
    (line,) = done.stderr.splitlines()
    return line


class Site:
    """Makes players. A subclass has `visitor()`, which adds each to `_players`."""

    async def member(self, username=None, *, connect=True):
        player = await self.visitor().register(username)
        return await player.connect() if connect else player

    async def members(self, count=2):
        return await asyncio.gather(*(self.member() for _ in range(count)))

    async def guest(self, *, connect=True):
        player = await self.visitor().play_as_guest()
        return await player.connect() if connect else player

    async def close_players(self):
        players, self._players = self._players, []
        await asyncio.gather(*(player.close() for player in players))


class Server(Service, Site):
    """`Server(ranked_clock="60+0")` sets CUTTLE_RANKED_CLOCK, and None leaves a setting unset.

    By default it has a new SQLite database, no rate limits, and bots that answer at once.
    `settings` may be changed before a restart.
    """

    def __init__(self, *, arguments=(), program=CUTTLE, **settings):
        super().__init__()
        self.url = f"http://{HOST}:{self.port}"
        self.settings = {
            "database_url": f"sqlite:///{self.folder / 'cuttle.sqlite3'}",
            **DEFAULTS,
            **settings,
        }
        self._command = [program, "serve", "--port", self.port, *arguments]
        self._players = []

    def command(self):
        return self._command

    def popen_options(self):
        return {"env": environment(**self.settings)}

    def spawn(self, command):
        # Benchmarks and the fault harness must see what a real start costs.
        testing = "PYTEST_CURRENT_TEST" in os.environ
        if not testing or command != [str(CUTTLE), "serve", "--port", str(self.port)]:
            return super().spawn(command)
        return ForkedCuttle(command[1:], self.popen_options()["env"], self.folder, self.log_path)

    def ready(self):
        connection = http.client.HTTPConnection(HOST, self.port, timeout=5)
        try:
            connection.request("GET", "/healthz")
            return connection.getresponse().status == 200
        except (OSError, http.client.HTTPException):
            return False
        finally:
            connection.close()

    @property
    def database(self):
        return Database(self.settings["database_url"], beat=self.ready)

    def cuttle(self, *arguments):
        """Run another `cuttle` command with this site's settings."""
        return cuttle(*arguments, program=self._command[0], **self.settings)

    def visitor(self, **options):
        """A Player who is signed out and has no socket yet."""
        player = Player(self.url, **options)
        self._players.append(player)
        return player
