"""Personal tokens and bot accounts"""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    for table, flag in (("users", "bot"), ("connections", "by_token")):
        op.add_column(
            table, sa.Column(flag, sa.Boolean(), nullable=False, server_default=sa.false())
        )
    op.create_table(
        "personal_tokens",
        sa.Column("sign_in_id", ID, nullable=False, autoincrement=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("last_used_at", sa.Double()),
        sa.ForeignKeyConstraint(
            ["sign_in_id"],
            ["sign_ins.id"],
            name="fk_personal_tokens_sign_in_id",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("sign_in_id", name="pk_personal_tokens"),
    )
