"""Correspondence games and holidays."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("games", sa.Column("correspondence", sa.JSON()))
    op.add_column("challenges", sa.Column("days", sa.Integer()))
    op.add_column("seats", sa.Column("waiting", sa.Boolean()))
    op.add_column("seats", sa.Column("remind_at", sa.Double()))
    op.add_column("seats", sa.Column("let_through", sa.Boolean()))
    op.add_column("seats", sa.Column("seen_ply", sa.Integer()))
    op.create_index("ix_seats_slot", "seats", ["slot"])
    op.create_index("ix_seats_remind_at", "seats", ["remind_at"])
    op.create_table(
        "holidays",
        sa.Column("user_id", ID, autoincrement=False, nullable=False),
        sa.Column("until", sa.Double(), nullable=False),
        sa.Column("year", sa.Integer(), nullable=False),
        sa.Column("days_taken", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["user_id"], ["users.id"], name="fk_holidays_user_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("user_id", name="pk_holidays"),
    )
