"""Pin a release for tests/releases: `python -m scripts.pin_release COMMIT NAME`.

The commit's own code, run with this environment's packages, describes its public surface and
makes a small site on SQLite and on Postgres.
"""

import asyncio
import json
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import click

from tests.releases import conversation, sample_site, stored
from tests.support import programs
from tests.support.mail import Mailbox
from tests.support.postgres import Postgres
from tests.support.server import Server, environment

LAUNCHER = """#!{python}
import sys
sys.path.insert(0, {source!r})
from cuttle.cli import main
if __name__ == "__main__":
    main()
"""


def output_of(*command, **options):
    return subprocess.run(command, stdout=subprocess.PIPE, check=True, **options).stdout


def check_out(commit, folder):
    """Unpack the commit, and return a `cuttle` command that runs it."""
    output_of("tar", "-xC", folder, input=output_of("git", "archive", commit, cwd=programs.ROOT))
    program = folder / "cuttle"
    program.write_text(LAUNCHER.format(python=sys.executable, source=str(folder / "src")))
    program.chmod(0o755)
    return program


def surface_of(folder):
    describing = (sys.executable, programs.ROOT / "tests/releases/surface.py")
    return json.loads(output_of(*describing, env=environment() | {"PYTHONPATH": folder / "src"}))


def dump(database_url):
    if database_url.startswith("sqlite"):
        with closing(sqlite3.connect(database_url.removeprefix("sqlite:///"))) as connection:
            return "\n".join(connection.iterdump())
    pg_dump = programs.require("postgres").resolve().with_name("pg_dump")
    lines = output_of(pg_dump, "--inserts", "--no-owner", database_url, text=True).splitlines()
    # Only psql knows the backslash commands, and the settings differ between versions.
    return "\n".join(line for line in lines if not line.startswith(("\\", "SET ")))


async def served(program, work, **settings):
    """What `work(server)` returns, once the server has stopped cleanly."""
    with Server(program=program, **settings) as server:
        try:
            result = await work(server)
        finally:
            await server.close_players()
        server.stop()
        return result


async def make_site(program, database_url):
    with Mailbox() as mailbox:
        contents = await served(
            program,
            lambda server: sample_site.populate(server, mailbox),
            database_url=database_url,
            **sample_site.SETTINGS,
            **mailbox.settings,
        )
    site = {"made_at": time.time(), "contents": contents, "sql": dump(database_url)}
    # Asked after a restart, just as the upgraded site will be.
    site["answers"] = await served(
        program,
        lambda server: sample_site.ask_everything(server, contents),
        database_url=database_url,
    )
    return site


async def pin(commit, name, folder):
    program = check_out(commit, folder)
    stored.write(name, "surface.json", surface_of(folder))
    sockets = await served(program, conversation.observe_sockets, **conversation.SETTINGS)
    stored.write(name, "sockets.json", sockets)
    site = await make_site(program, f"sqlite:///{folder / 'site.sqlite3'}")
    stored.write(name, "sqlite.json.gz", site)
    with Postgres(durable=False) as postgres:
        stored.write(name, "postgres.json.gz", await make_site(program, postgres.new_database()))


@click.command(help=__doc__)
@click.argument("commit")
@click.argument("name")
def main(commit, name):
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(pin(commit, name, Path(folder)))
    click.echo(f"Wrote {stored.PINNED / name}.")


if __name__ == "__main__":
    main()
