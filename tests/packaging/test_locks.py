"""The lock files match what the project asks for, and work with any registry."""

import json
import tomllib

import pytest
from packaging.requirements import Requirement

from tests.support.programs import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]


def pins(name):
    lines = (line.partition("#")[0].strip() for line in (ROOT / name).read_text().splitlines())
    return [Requirement(line) for line in lines if line]


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        ("requirements.txt", PROJECT["dependencies"]),
        ("requirements-dev.txt", PROJECT["optional-dependencies"]["dev"]),
    ],
)
def test_every_requirement_is_pinned_within_its_range(name, wanted):
    versions = {pin.name: str(pin.specifier).removeprefix("==") for pin in pins(name)}
    for requirement in map(Requirement, wanted):
        assert versions[requirement.name] in requirement.specifier, "run `make lock`"


def test_the_tests_run_on_the_versions_that_the_site_does():
    assert set(pins("requirements.txt")) <= set(pins("requirements-dev.txt"))


def test_no_lock_file_names_a_registry():
    assert not any(pin.url for pin in pins("requirements-dev.txt"))
    packages = json.loads((ROOT / "static/package-lock.json").read_text())["packages"]
    assert [name for name, package in packages.items() if "resolved" in package] == []
