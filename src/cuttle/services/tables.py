"""The whole schema. Importing a feature's tables adds them to the shared metadata."""

from importlib import import_module
from pathlib import Path

from cuttle.db.schema import metadata

__all__ = ["metadata"]

for path in sorted(Path(__file__).parents[1].glob("*/*tables.py")):
    import_module(f"cuttle.{path.parent.name}.{path.stem}")
