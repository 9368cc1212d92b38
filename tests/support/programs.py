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
    debian: str | None
    conda: str | None
    homebrew: str | None
    optional: bool = False
    """Not every system can have it. Tests that need it are then skipped, except in CI."""


PROGRAMS = {
    "chromium": Program(
        ("chromium", "chromium-browser", "google-chrome", "Chromium", "Google Chrome"),
        debian="chromium",
        conda=None,
        homebrew="google-chrome",
    ),
    "chromium's shell": Program(
        ("chromium-headless-shell",), "chromium-headless-shell", None, None, True
    ),
    "postgres": Program(("postgres",), "postgresql", "postgresql", "postgresql"),
    "pgbouncer": Program(("pgbouncer",), "pgbouncer", "pgbouncer", "pgbouncer"),
    "redis": Program(("redis-server", "valkey-server"), "redis-server", "redis-server", "redis"),
    "nginx": Program(("nginx",), "nginx-light", "nginx", "nginx"),
    "firefox": Program(("firefox-esr", "firefox"), "firefox-esr", "firefox", "firefox", True),
    "geckodriver": Program(("geckodriver",), None, "geckodriver", "geckodriver", True),
    "webkit": Program(("WebKitWebDriver",), "webkit2gtk-driver", None, None, True),
    "xvfb": Program(("xvfb-run",), "xvfb", None, None, True),
    "xauth": Program(("xauth",), "xauth", None, None, True),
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
    installers = {
        "sudo apt-get install": program.debian,
        "micromamba install -c conda-forge": None if program.debian else program.conda,
        "brew install": program.homebrew,
    }
    ways = " or ".join(
        f"`{command} {package}`" for command, package in installers.items() if package
    )
    return f"The tests need {name}, which is not on PATH. Install it with {ways}."


def require(name):
    path = find(name)
    if path is None:
        raise RuntimeError(advice(name))
    return path
