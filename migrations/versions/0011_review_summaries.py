"""Each player's summary of a reviewed game, and where a game was played on from"""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("reviews", sa.Column("summaries", sa.JSON(none_as_null=True)))
    op.add_column("games", sa.Column("first_ply", sa.Integer(), nullable=False, server_default="0"))
