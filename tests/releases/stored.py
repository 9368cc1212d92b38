"""The files that pin each release, in a folder named for it. `scripts.pin_release` makes them."""

import gzip
import json
import re
import sqlite3
from contextlib import closing
from decimal import Decimal
from pathlib import Path

import asyncpg

PINNED = Path(__file__).with_name("pinned")
RELEASES = sorted(folder.name for folder in PINNED.glob("*"))
YEAR = 365 * 86400
_NUMBER = re.compile(r"(?<![\w.-])(\d{10}(\.\d+)?|\d\.\d+e\+09)(?![\w-])")


def read(release, name):
    path = PINNED / release / name
    data = path.read_bytes()
    return json.loads(gzip.decompress(data) if path.suffix == ".gz" else data)


def write(release, name, value):
    path = PINNED / release / name
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix == ".gz":
        path.write_bytes(gzip.compress(json.dumps(value).encode(), mtime=0))
    else:
        path.write_text(json.dumps(value, indent=1) + "\n")


def redated(site, made_at):
    """A stored site as if it had been made at another time, since sign-ins and links expire.

    Every number within a year of its making, in its SQL and its answers alike, is a date.
    """
    seconds = round(made_at - site["made_at"])

    def shifted(match):
        number = Decimal(match[0])
        return str(number + seconds) if abs(float(number) - site["made_at"]) < YEAR else match[0]

    return {
        **site,
        "made_at": site["made_at"] + seconds,
        "sql": _NUMBER.sub(shifted, site["sql"]),
        "answers": json.loads(_NUMBER.sub(shifted, json.dumps(site["answers"]))),
    }


async def restore(sql, database_url):
    """Run a dump in an empty database."""
    if database_url.startswith("sqlite"):
        with closing(sqlite3.connect(database_url.removeprefix("sqlite:///"))) as connection:
            connection.executescript(sql)
        return
    connection = await asyncpg.connect(database_url)
    try:
        await connection.execute(sql)
    finally:
        await connection.close()
