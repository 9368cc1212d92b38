"""Organisers, the club's details, avatars, nicknames and rivalries"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column(
        "users", sa.Column("organiser", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.add_column("users", sa.Column("avatar", sa.Text()))
    op.add_column("users", sa.Column("nickname_until", sa.Double()))
    op.create_table(
        "club",
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("line", sa.Text()),
        sa.Column("chat_url", sa.Text()),
        sa.Column("time_zone", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_club"),
    )
