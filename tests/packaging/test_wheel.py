"""A wheel, installed far from the checkout, is the whole site."""

import re
import subprocess
import sys
import sysconfig
import venv
import zipfile

from tests.support.games import challenge
from tests.support.programs import ROOT


async def test_an_installed_wheel_serves_the_whole_site(tmp_path, new_server):
    build = [sys.executable, "-m", "hatchling", "build", "--target=wheel", "--directory", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
    assert all(re.match(r"cuttle/|cuttle_club-.*\.dist-info/", name) for name in names)
    assert not any(name.endswith(".pyc") for name in names)

    home = tmp_path / "environment"
    venv.create(home, symlinks=True)
    python = home / "bin/python"
    install = ["--python", python, "install", "--no-index", "--no-deps", "--no-compile", wheel]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    # This lends it the dependencies but not the checkout, whose own .pth file is not read.
    (packages,) = home.glob("lib/*/site-packages")
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    where = "from cuttle.shipped import *; print(CLIENT_DIR, MIGRATIONS_DIR)"
    found = subprocess.check_output([python, "-c", where], cwd=tmp_path, text=True)
    assert found == f"{packages}/cuttle/_client {packages}/cuttle/_migrations\n"

    server = new_server(program=home / "bin/cuttle", client_dir="")
    visitor = server.visitor().http
    for path in ("/leaderboard", "/api/docs"):
        page = (await visitor.get(path)).raise_for_status().text
        files = re.findall(r'(?:src|href)="(/[^"]+)"', page)
        assert any(name.endswith(".js") for name in files)
        for name in files:
            (await visitor.get(name)).raise_for_status()
    game = await challenge(await server.member(), await server.guest())
    assert (await game.play_out())["status"] == "over"
