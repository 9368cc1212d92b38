"""Bringing a database up to this release's schema."""

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from cuttle.errors import SetupError
from cuttle.shipped import MIGRATIONS_DIR


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS_DIR).replace("%", "%%"))
    return config


def require_known_schema(revision: str | None) -> None:
    known = {script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()}
    if revision is not None and revision not in known:
        raise SetupError(
            f"The database comes from a newer release of Cuttle Club (schema {revision}), "
            "and was left untouched. Upgrade Cuttle Club to use it."
        )


def upgrade(conn: Connection) -> None:
    """Apply the missing migrations. Run it with `Database.maintain`."""
    require_known_schema(MigrationContext.configure(conn).get_current_revision())
    config = _config()
    config.attributes["connection"] = conn
    command.upgrade(config, "head")
