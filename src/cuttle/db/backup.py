"""A consistent copy of a SQLite database, taken while the site runs, and putting one back."""

import itertools
import os
import shutil
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from cuttle.db.migrate import require_known_schema
from cuttle.errors import SetupError

# SQLite applies these to whichever file has the name that they were written beside.
_SIDE_FILES = ("-wal", "-shm", "-journal")


def back_up(source: Path, destination: Path) -> None:
    """Write `destination` whole or not at all. Players' moves are not held up meanwhile."""
    try:
        if destination.exists():
            raise SetupError(f"{destination} already exists. Name a new file for the backup.")
        with tempfile.TemporaryDirectory(dir=destination.parent, prefix=".backup-") as folder:
            copy = Path(folder, "copy")
            # It holds password hashes and live seeds.
            copy.touch(mode=0o600)
            with closing(sqlite3.connect(source)) as connection:
                # One read transaction, so one instant, and what is only in the WAL comes too.
                connection.execute("VACUUM INTO ?", (str(copy),))
            copy.rename(destination)
    except OSError as error:
        raise SetupError(f"Cannot write {destination}: {error.strerror}.") from error
    except sqlite3.Error as error:
        raise SetupError(f"Cannot back up {source}: {error}.") from error


def restore_backup(backup: Path, site: Path) -> Path | None:
    """Put a copy of `backup` in the place of a stopped site. Return where that one was moved."""
    site = site.resolve()
    try:
        if site.exists() and backup.samefile(site):
            raise SetupError(f"{backup} is the site's own database. Name a backup of it.")
        site.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=site.parent, prefix=".restore-") as folder:
            copy = Path(folder, "copy")
            _copy_checked(backup, copy)
            if site.exists():
                _require_unused(site)
                _give_to_owner_of(site, copy)
            kept = _set_aside(site)
            copy.rename(site)
            return kept
    except OSError as error:
        raise SetupError(f"Cannot restore {backup} to {site}: {error.strerror}.") from error


def _copy_checked(backup: Path, copy: Path) -> None:
    """Checks the copy, so that the backup itself is never written to."""
    copy.touch(mode=0o600)
    shutil.copyfile(backup, copy)
    if (log := Path(f"{backup}-wal")).exists():
        shutil.copyfile(log, f"{copy}-wal")
    try:
        with closing(sqlite3.connect(copy)) as connection:
            (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
            if verdict != "ok":
                raise sqlite3.DatabaseError("it is damaged")
            (schema,) = connection.execute("SELECT version_num FROM alembic_version").fetchone()
    except (sqlite3.Error, TypeError) as error:
        raise SetupError(f"{backup} is not a whole backup of a site: {error}.") from error
    require_known_schema(schema)
    with copy.open("rb+") as file:
        os.fsync(file.fileno())


def _require_unused(site: Path) -> None:
    try:
        with closing(sqlite3.connect(site, timeout=1)) as connection:
            connection.execute("PRAGMA locking_mode=EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        # Any other error means that it is damaged, which is a reason to restore.
        if error.sqlite_errorname.startswith("SQLITE_BUSY"):
            raise SetupError(f"{site} is in use. Stop the site first.") from None


def _give_to_owner_of(site: Path, copy: Path) -> None:
    """Otherwise a restore by root would lock the site's own user out."""
    if sys.platform != "win32" and os.geteuid() == 0:
        os.chown(copy, site.stat().st_uid, site.stat().st_gid)


def _set_aside(site: Path) -> Path | None:
    stem = f"{site}.replaced-{time.strftime('%Y%m%d-%H%M%S')}"
    kept = Path(stem)
    for number in itertools.count(2):
        if not kept.exists():
            break
        kept = Path(f"{stem}-{number}")
    for suffix in ("", *_SIDE_FILES):
        if (file := Path(f"{site}{suffix}")).exists():
            file.rename(f"{kept}{suffix}")
    return kept if kept.exists() else None
