"""The outbox, push subscriptions and keys, and how each player wants to be told"""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def reference(name: str, table: str, **options: bool) -> sa.Column[int]:
    return sa.Column(name, ID, sa.ForeignKey(f"{table}.id", ondelete="CASCADE"), **options)


def texts(*names: str) -> list[sa.Column[str]]:
    return [sa.Column(name, sa.Text(), nullable=False) for name in names]


def upgrade() -> None:
    op.create_table(
        "push_keys",
        sa.Column("id", sa.Integer(), primary_key=True, autoincrement=False),
        *texts("private_pem", "public_pem"),
    )
    op.create_table(
        "push_subscriptions",
        sa.Column("id", ID, primary_key=True),
        sa.Column("endpoint", sa.Text(), nullable=False, unique=True),
        reference("user_id", "users", nullable=False, index=True),
        reference("sign_in_id", "sign_ins", nullable=False, index=True),
        *texts("p256dh", "auth", "site_host"),
        sa.Column("created_at", sa.Double(), nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "outbox",
        sa.Column("id", ID, primary_key=True),
        *texts("channel", "destination", "kind"),
        sa.Column("key", sa.Text(), unique=True),
        reference("user_id", "users", index=True),
        reference("subscription_id", "push_subscriptions", index=True),
        sa.Column("params", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("due_at", sa.Double(), nullable=False, index=True),
        sa.Column("expires_at", sa.Double(), nullable=False),
        sa.Index("ix_outbox_destination_due_at", "destination", "due_at"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "notification_choices",
        reference("user_id", "users", primary_key=True, autoincrement=False),
        *texts("your_turn", "challenge", "tournament", "friend_online"),
        sa.Column("seeking", sa.Text(), nullable=False, index=True),
        sa.Column("announce_seeks", sa.Boolean(), nullable=False),
        sa.Column("quiet_hours", sa.JSON(none_as_null=True)),
        sa.Column("unsubscribe_token", sa.Text(), nullable=False, unique=True),
        sa.Column("digest_at", sa.Double(), nullable=False),
        sa.Column("digest_up_to", ID, nullable=False),
        sa.Column("reminder_up_to", ID, nullable=False),
    )
