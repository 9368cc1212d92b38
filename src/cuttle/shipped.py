"""Where the files that ship beside the code are, in an installed wheel or in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent


def _locate(in_wheel: str, in_checkout: str) -> Path:
    installed = _PACKAGE / in_wheel
    return installed if installed.is_dir() else _PACKAGE.parents[1] / in_checkout


CLIENT_DIR = _locate("_client", "static/dist")
MIGRATIONS_DIR = _locate("_migrations", "migrations")
