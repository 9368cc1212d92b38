"""What can be shown of the container files with no Docker engine."""

import json
import re
import shlex
import subprocess
import sys

import pytest
import yaml

from cuttle.cli import main
from cuttle.settings import Settings
from tests.support.programs import ROOT
from tests.support.service import HOST, Port

DOCKERFILE = (ROOT / "Dockerfile").read_text()
SERVICES = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]


def command_after(pattern):
    return json.loads(re.search(rf"{pattern} (\[.*\])", DOCKERFILE, re.MULTILINE)[1])


def with_defaults(text):
    return re.sub(r"\$\{\w+:-(.*?)\}", r"\1", text)


def test_cuttle_accepts_both_commands():
    for words in (command_after("^CMD"), shlex.split(with_defaults(SERVICES["app"]["command"]))):
        program, name, *arguments = words
        assert program == "cuttle"
        group = main.make_context(program, [name])
        options = main.get_command(group, name).make_context(name, arguments, group).params
        assert (options["host"], options["port"]) == ("0.0.0.0", 8000)


def test_cuttle_accepts_the_settings():
    settings = {
        name.removeprefix("CUTTLE_").lower(): with_defaults(value)
        for name, value in SERVICES["app"]["environment"].items()
        if name.startswith("CUTTLE_")
    }
    assert Settings(**settings).model_fields_set >= {"database_url", "redis_url"}


@pytest.mark.sqlite_only
def test_the_health_check_tells_a_working_site_from_an_error(server):
    _, *arguments, script = command_after(r"^\s+CMD")
    script = script.replace("http://127.0.0.1:8000", server.url)
    closed = Port()
    proxied = {"http_proxy": f"http://{HOST}:{closed.number}"}
    for path, status in (("/healthz", 0), ("/api/missing", 1)):
        check = [sys.executable, *arguments, script.replace("/healthz", path)]
        assert subprocess.run(check, capture_output=True, env=proxied).returncode == status
    closed.release()


def test_nothing_runs_with_a_default_secret_or_open_to_the_network():
    assert re.findall(r"^USER (.*)", DOCKERFILE, re.MULTILINE) == ["10001"]
    password = SERVICES["postgres"]["environment"]["POSTGRES_PASSWORD"]
    assert password.startswith("${POSTGRES_PASSWORD:?")
    published = [port for service in SERVICES.values() for port in service.get("ports", [])]
    assert published == ["127.0.0.1:8000:8000"]
