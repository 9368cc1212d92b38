"""Install whichever of the browsers and servers the tests cannot find.

As root it uses apt. Otherwise it changes nothing outside the checkout and the user's caches:
servers come from conda-forge into .tools/, and Chromium from Playwright.
"""

import os
import shutil
import subprocess
import sys

from tests.support.programs import PROGRAMS, TOOLS, advice, find


def missing() -> list[str]:
    return [name for name in PROGRAMS if find(name) is None]


def succeeds(*command: str) -> bool:
    print(" ".join(command), flush=True)
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.run(command, env=environment).returncode == 0


def install_with_apt(names: list[str]) -> None:
    packages = [package for name in names if (package := PROGRAMS[name].debian)]
    if packages and os.geteuid() == 0 and shutil.which("apt-get"):
        succeeds("apt-get", "update", "-qq")
        succeeds("apt-get", "install", "-qq", "--yes", "--no-install-recommends", *packages)


def install_with_conda(names: list[str]) -> None:
    conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    for name in names:
        if conda and (package := PROGRAMS[name].conda):
            source = ("--override-channels", "--channel", "conda-forge")
            succeeds(conda, "create", "-q", "-y", "--prefix", str(TOOLS / name), *source, package)


def main() -> None:
    install_with_apt(missing())
    install_with_conda(missing())
    left = missing()
    if "chromium" in left and succeeds(sys.executable, "-m", "playwright", "install", "chromium"):
        left.remove("chromium")
    for name in left:
        print(advice(name), file=sys.stderr)
    if any(not PROGRAMS[name].optional for name in left):
        sys.exit(1)


if __name__ == "__main__":
    main()
