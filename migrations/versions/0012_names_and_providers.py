"""Names in any script, and sign-in by provider"""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    # Earlier names are ASCII: their keys and skeletons stay as they are, and they need no new one.
    key = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
    op.add_column("users", sa.Column("plain_key", key))
    op.create_index("ix_users_plain_key", "users", ["plain_key"], unique=True)

    op.add_column("sign_ins", sa.Column("confirmed_until", sa.Double()))
    op.create_table(
        "provider_links",
        sa.Column("issuer", sa.Text(), nullable=False),
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("user_id", ID, nullable=False),
        sa.Column("handle", sa.Text(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(
            ["user_id"], ["users.id"], name="fk_provider_links_user_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("issuer", "subject", name="pk_provider_links"),
        sa.UniqueConstraint("user_id", "issuer", name="uq_provider_links_user_id_issuer"),
    )
    op.create_table(
        "provider_attempts",
        sa.Column("key_hash", sa.Text(), nullable=False),
        sa.Column("purpose", sa.Text(), nullable=False),
        sa.Column("next_path", sa.Text(), nullable=False),
        sa.Column("sign_in_id", ID),
        sa.Column("redirect_uri", sa.Text(), nullable=False),
        sa.Column("code_verifier", sa.Text(), nullable=False),
        sa.Column("nonce", sa.Text()),
        sa.Column("subject", sa.Text()),
        sa.Column("handle", sa.Text()),
        sa.Column("expires_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("key_hash", name="pk_provider_attempts"),
    )
