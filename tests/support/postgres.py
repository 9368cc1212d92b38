"""A throwaway Postgres cluster."""

import os
import pwd
import secrets
import shutil
import signal
import subprocess
from contextlib import contextmanager

from tests.support import programs
from tests.support.service import HOST, Service


class Postgres(Service):
    """`durable=False` turns fsync off, which only a power cut could tell."""

    # A fast shutdown. On SIGTERM, Postgres would wait for its clients to leave.
    stop_signal = signal.SIGINT

    def __init__(self, *, durable=True, **settings):
        self._bin = programs.require("postgres").resolve().parent
        super().__init__()
        self._data = self.folder / "data"
        self._settings = {
            "listen_addresses": HOST,
            "port": self.port,
            "unix_socket_directories": "",
            "max_connections": 200,
            "fsync": "on" if durable else "off",
            **settings,
        }
        if account := self.popen_options():
            os.chown(self.folder, account["user"], account["group"])
        self._run("initdb", self._data, "--no-sync", "--auth=trust", "-E", "UTF8", "--locale=C")

    def command(self):
        flags = [f"--{name}={value}" for name, value in self._settings.items()]
        return [self._bin / "postgres", "-D", self._data, *flags]

    def popen_options(self):
        """Postgres refuses to run as root."""
        if os.geteuid() != 0:
            return {}
        nobody = pwd.getpwnam("nobody")
        return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}

    def ready(self):
        return super().ready() and self._run("pg_isready", check=False).returncode == 0

    def new_database(self, copy_of="template1"):
        """The URL of a new database: empty, or a copy of the one with that name."""
        name = f"cuttle_{secrets.token_hex(4)}"
        self._run("createdb", f"--template={copy_of}", name)
        return f"postgresql://cuttle@{HOST}:{self.port}/{name}"

    @contextmanager
    def database(self, copy_of="template1"):
        """Like `new_database`, but dropped afterwards: once on disk, files are slow to delete."""
        url = self.new_database(copy_of)
        yield url
        self._run("dropdb", "--force", url.rpartition("/")[2])

    def follow(self, primary):
        """Throw this cluster's data away, and start as a standby of `primary`."""
        self.stop()
        shutil.rmtree(self._data)
        options = ("--write-recovery-conf", "--checkpoint=fast", "--no-sync")
        self._run("pg_basebackup", "--port", str(primary.port), "--pgdata", self._data, *options)
        self.start()

    def sql(self, statement):
        """What psql prints for a statement, which runs outside any transaction."""
        return self._run("psql", "-XAtc", statement).stdout.strip()

    def close(self):
        # Killed, it would leave its shared memory behind.
        self.stop()
        super().close()

    def _run(self, tool, *arguments, check=True):
        done = subprocess.run(
            [self._bin / tool, "--username=cuttle", *arguments],
            cwd=self.folder,
            env={"PGHOST": HOST, "PGPORT": str(self.port), "PGDATABASE": "postgres"},
            capture_output=True,
            text=True,
            **self.popen_options(),
        )
        if check and done.returncode != 0:
            raise RuntimeError(f"{tool} failed: {done.stderr}")
        return done
