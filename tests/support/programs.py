"""Finding the programs that the tests drive. Standard library only: set-up imports it too."""

import os
import shutil
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TOOLS = ROOT / ".tools"


@dataclass(frozen=True)
class Program:
    commands: tuple[str, ...]
    debian: str
    conda: str | None
    homebrew: str


PROGRAMS = {
    "chromium": Program(
        ("chromium", "chromium-browser", "google-chrome", "Chromium", "Google Chrome"),
        debian="chromium",
        conda=None,
        homebrew="google-chrome",
    ),
    "postgres": Program(("postgres",), "postgresql", "postgresql", "postgresql"),
    "pgbouncer": Program(("pgbouncer",), "pgbouncer", "pgbouncer", "pgbouncer"),
    "redis": Program(("redis-server", "valkey-server"), "redis-server", "redis-server", "redis"),
    "nginx": Program(("nginx",), "nginx-light", "nginx", "nginx"),
}

# Where packages put programs that they keep off PATH.
ELSEWHERE = (
    "usr/sbin",
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "Applications/*Chrom*.app/Contents/MacOS",
)


def find(name):
    """The path of one of PROGRAMS, or None."""
    folders = [*os.get_exec_path(), *TOOLS.glob("*/bin")]
    for pattern in ELSEWHERE:
        folders += sorted(Path("/").glob(pattern), reverse=True)
    path = os.pathsep.join(map(str, folders))
    found = (shutil.which(command, path=path) for command in PROGRAMS[name].commands)
    return next((Path(each) for each in found if each), None)


def advice(name):
    program = PROGRAMS[name]
    return (
        f"The tests need {name}, which is not on PATH. Install it with "
        f"`sudo apt-get install {program.debian}` or `brew install {program.homebrew}`."
    )


def require(name):
    path = find(name)
    if path is None:
        raise RuntimeError(advice(name))
    return path
