"""Last week's standings, the seasons' scores, and the choice not to be listed as online.

The first two start empty: the server fills them from the games and the ledger, in the background.
"""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def _user(table: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(
        ["user_id"], ["users.id"], name=f"fk_{table}_user_id", ondelete="CASCADE"
    )


def upgrade() -> None:
    op.create_table(
        "hidden_players",
        sa.Column("user_id", ID, autoincrement=False, nullable=False),
        _user("hidden_players"),
        sa.PrimaryKeyConstraint("user_id", name="pk_hidden_players"),
    )
    op.add_column(
        "ratings", sa.Column("removed", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
    op.execute(
        "UPDATE ratings SET removed = true WHERE unlisted"
        " AND user_id IN (SELECT id FROM users WHERE kind != 'deleted')"
    )
    _past_standings()
    _seasons()


def _past_standings() -> None:
    op.create_table(
        "past_standings",
        sa.Column("user_id", ID, autoincrement=False, nullable=False),
        sa.Column("rating", sa.Double(), nullable=False),
        sa.Column("rank", sa.Integer(), nullable=True),
        _user("past_standings"),
        sa.PrimaryKeyConstraint("user_id", name="pk_past_standings"),
    )
    op.create_table(
        "past_standings_schedule",
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("due_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_past_standings_schedule"),
    )


def _seasons() -> None:
    for period in ("week", "season"):
        table = f"{period}_scores"
        op.create_table(
            table,
            sa.Column("user_id", ID, nullable=False),
            sa.Column(period, sa.Text(), nullable=False),
            sa.Column("held", sa.Integer(), nullable=False),
            sa.Column("points", sa.Integer(), nullable=False),
            _user(table),
            sa.PrimaryKeyConstraint("user_id", period, name=f"pk_{table}"),
        )
    op.create_index("ix_week_scores_week_held", "week_scores", ["week", "held"])
    op.create_index("ix_week_scores_week_points", "week_scores", ["week", "points"])
    op.create_index(
        "ix_season_scores_order", "season_scores", ["season", "points", "held", "user_id"]
    )
    op.create_table(
        "unscored_games",
        sa.Column("id", ID, nullable=False),
        sa.Column("user_id", ID, nullable=False),
        sa.Column("finished_at", sa.Double(), nullable=False),
        _user("unscored_games"),
        sa.PrimaryKeyConstraint("id", name="pk_unscored_games"),
    )
    op.create_table(
        "season_tally",
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("time_zone", sa.Text(), nullable=False),
        sa.Column("recount_below", ID, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_season_tally"),
    )
