"""Processes that cannot store, and whose each waiting review is"""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("processes", sa.Column("stalled_until", sa.Double()))
    op.add_column("reviews", sa.Column("asker", sa.Text()))
    op.add_column("reviews", sa.Column("network", sa.Text()))
    op.add_column("reviews", sa.Column("place", sa.Integer(), nullable=False, server_default="0"))
