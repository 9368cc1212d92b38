"""Names in any script, and sign-in by provider"""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    # Earlier names are ASCII: their keys and skeletons stay as they are, and they need no new one.
    key = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
    op.add_column("users", sa.Column("plain_key", key))
    op.create_index("ix_users_plain_key", "users", ["plain_key"], unique=True)
