"""Puzzle ratings and attempts"""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def _players_table(name: str, keys: list[str], *columns: sa.Column[Any]) -> None:
    op.create_table(
        name,
        sa.Column("user_id", ID, nullable=False),
        *columns,
        sa.ForeignKeyConstraint(
            ["user_id"], ["users.id"], name=f"fk_{name}_user_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("user_id", *keys, name=f"pk_{name}"),
    )


def upgrade() -> None:
    _players_table(
        "puzzle_ratings",
        [],
        sa.Column("rating", sa.Double(), nullable=False),
        sa.Column("rd", sa.Double(), nullable=False),
        sa.Column("volatility", sa.Double(), nullable=False),
        sa.Column("rated_at", sa.Double(), nullable=False),
    )
    _players_table(
        "puzzle_attempts",
        ["puzzle_id"],
        sa.Column("puzzle_id", sa.Text(), nullable=False),
        sa.Column("result", sa.Text(), nullable=False),
        sa.Column("rating_change", sa.Integer()),
        sa.Column("created_at", sa.Double(), nullable=False),
    )
    _players_table("puzzle_days", ["day"], sa.Column("day", sa.Integer(), nullable=False))
    _players_table(
        "next_puzzles",
        ["theme"],
        sa.Column("theme", sa.Text(), nullable=False),
        sa.Column("puzzle_id", sa.Text(), nullable=False),
    )
