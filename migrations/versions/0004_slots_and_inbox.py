"""Seats by slot, topics' versions, and the inbox."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    _seats_by_slot()
    op.create_table(
        "topic_versions",
        sa.Column("topic", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("topic", "id", name="pk_topic_versions"),
    )
    _inbox()
    op.add_column(
        "attendance", sa.Column("confirms", sa.Boolean(), nullable=False, server_default=sa.false())
    )


def _seats_by_slot() -> None:
    taken = op.get_bind().execute(sa.text("SELECT user_id, game_id, against_bot FROM seats")).all()
    op.drop_table("seats")
    seats = op.create_table(
        "seats",
        sa.Column("user_id", ID, nullable=False),
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("slot", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name="fk_seats_game_id"),
        sa.ForeignKeyConstraint(
            ["user_id"], ["users.id"], name="fk_seats_user_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("user_id", "game_id", name="pk_seats"),
    )
    op.create_index("ix_seats_game_id", "seats", ["game_id"])
    single = sa.text("slot <> 'correspondence'")
    op.create_index(
        "uq_seats_user_id_slot",
        "seats",
        ["user_id", "slot"],
        unique=True,
        postgresql_where=single,
        sqlite_where=single,
    )
    op.bulk_insert(
        seats,
        [
            {"user_id": user_id, "game_id": game_id, "slot": "computer" if against_bot else "live"}
            for user_id, game_id, against_bot in taken
        ],
    )


def _inbox() -> None:
    notifications = op.create_table(
        "notifications",
        sa.Column("id", ID, nullable=False),
        sa.Column("user_id", ID, nullable=False),
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("game_id", sa.Text(), nullable=True),
        sa.Column("player_id", ID, nullable=True),
        sa.Column("params", sa.JSON(), nullable=False),
        sa.Column("important", sa.Boolean(), nullable=False),
        sa.Column("read", sa.Boolean(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(
            ["user_id"], ["users.id"], name="fk_notifications_user_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["player_id"], ["users.id"], name="fk_notifications_player_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_notifications"),
        sa.UniqueConstraint("user_id", "subject", name="uq_notifications_user_id_subject"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_notifications_player_id", "notifications", ["player_id"])
    op.create_index("ix_notifications_created_at", "notifications", ["created_at"])
    unread = sa.text(
        "SELECT moderation_log.* FROM moderation_log JOIN users ON users.id = subject_id"
        " WHERE unread AND kind <> 'deleted' ORDER BY moderation_log.id"
    )
    op.bulk_insert(
        notifications,
        [
            {
                "user_id": notice.subject_id,
                "subject": f"notice:{notice.id}",
                "kind": "refund" if notice.action == "refunded" else "moderator_notice",
                "params": {"action": notice.action, "note": notice.note, "detail": notice.detail},
                "important": True,
                "read": False,
                "created_at": notice.created_at,
            }
            for notice in op.get_bind().execute(unread).all()
        ],
    )
