"""The site works with the oldest version of each package that it declares."""

import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement

from tests.support.games import pair
from tests.support.programs import ROOT
from tests.support.server import Server

pytestmark = [pytest.mark.long, pytest.mark.timeout(900)]


@pytest.fixture(scope="module")
def oldest_cuttle(tmp_path_factory):
    folder = tmp_path_factory.mktemp("floors")
    floors = []
    for line in tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]:
        assert any(each.operator == ">=" for each in Requirement(line).specifier), line
        floors.append(line.replace(">=", "==", 1))
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    pip = [folder / "bin/python", "-m", "pip", "install", "--quiet"]
    subprocess.run([*pip, *floors, "--editable", ROOT], check=True)
    return folder / "bin/cuttle"


async def test_a_site_plays_on_the_declared_floors(oldest_cuttle, backend, database_url, redis):
    workers = ("--workers", 2) if backend == "postgres" else ()
    settings = {"database_url": database_url, "redis_url": redis.url, "rate_limits": "on"}
    with Server(program=oldest_cuttle, arguments=workers, **settings) as server:
        north, south = await server.members(2)
        game = await pair(north, south)
        await game.play_out()
        await north.post(f"/api/games/{game.id}/review")
        document = await north.get("/api/openapi.json")
        plain = [path for path, item in document["paths"].items() if "get" in item]
        for path in [f"/api/games/{game.id}/replay", "/", *(p for p in plain if "{" not in p)]:
            assert (await north.http.get(path)).status_code < 500, path
        await server.close_players()
        assert server.stop() == 0
        assert "Traceback" not in server.log
