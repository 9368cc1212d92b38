"""Bringing a database up to this release's schema."""

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from cuttle.errors import SetupError
from cuttle.shipped import MIGRATIONS_DIR


def upgrade(conn: Connection) -> None:
    """Apply the missing migrations. Run it with `Database.maintain`."""
    config = Config(attributes={"connection": conn})
    config.set_main_option("script_location", str(MIGRATIONS_DIR).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    current = MigrationContext.configure(conn).get_current_revision()
    if current is not None and current not in known:
        raise SetupError(
            f"The database comes from a newer release of Cuttle Club (schema {current}), "
            "and was left untouched. Upgrade Cuttle Club to use it."
        )
    command.upgrade(config, "head")
