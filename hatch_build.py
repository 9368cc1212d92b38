"""Puts the built client and the migrations into the wheel, so that it needs no checkout."""

import runpy
import tempfile
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ROOT = Path(__file__).parent
client = SimpleNamespace(**runpy.run_path(str(ROOT / "scripts/client.py")))


class ShipClientAndMigrations(BuildHookInterface):
    def dependencies(self) -> list[str]:
        return [] if client.has_suitable_node() else [client.NODE_PACKAGE]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._output = tempfile.TemporaryDirectory()
        if version == "editable":
            return
        client.install_packages()
        client.npm("run", "build", "--", "--outDir", self._output.name, "--logLevel", "error")
        build_data["force_include"][self._output.name] = "cuttle/_client"
        build_data["force_include"][str(ROOT / "migrations")] = "cuttle/_migrations"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._output.cleanup()
