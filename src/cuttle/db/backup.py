"""A consistent copy of a SQLite database, taken while the site runs."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from cuttle.errors import SetupError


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
