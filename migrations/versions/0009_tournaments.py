"""Tournaments, their entrants, matches and directors' acts, and weekly events"""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
JSON = sa.JSON(none_as_null=True)


def upgrade() -> None:
    op.create_table(
        "weekly_events",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("director_id", ID, nullable=False),
        sa.Column("setup", JSON, nullable=False),
        sa.Column("weekday", sa.Integer(), nullable=False),
        sa.Column("local_time", sa.Text(), nullable=False),
        sa.Column("time_zone", sa.Text(), nullable=False),
        sa.Column("last_night", sa.Text(), nullable=False),
        sa.Column("stopped", sa.Boolean(), nullable=False),
        sa.Column("best_nights", sa.Integer()),
        sa.Column("table_from", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["director_id"], ["users.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "tournaments",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("setup", JSON, nullable=False),
        sa.Column("listed", sa.Boolean(), nullable=False),
        sa.Column("director_id", ID, nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("weekly_id", sa.Text()),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("end_reason", sa.Text()),
        sa.Column("started_at", sa.Double()),
        sa.Column("finished_at", sa.Double()),
        sa.Column("reminded", sa.Boolean(), nullable=False),
        sa.Column("rounds", sa.Integer()),
        sa.Column("round", sa.Integer(), nullable=False),
        sa.Column("resumes", sa.Double()),
        sa.Column("closes", sa.Double()),
        sa.Column("held_since", sa.Double()),
        sa.Column("due", sa.Double()),
        sa.Column("due_at", sa.Double()),
        sa.ForeignKeyConstraint(["director_id"], ["users.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["weekly_id"], ["weekly_events.id"]),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("code"),
    )
    op.create_index(None, "tournaments", ["director_id"])
    op.create_index(None, "tournaments", ["status", "listed", "finished_at"])
    op.create_index(None, "tournaments", ["weekly_id"])

    op.create_table(
        "tournament_acts",
        sa.Column("id", ID, nullable=False),
        sa.Column("tournament_id", sa.Text(), nullable=False),
        sa.Column("user_id", ID, nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("entrant_ids", JSON, nullable=False),
        sa.Column("round", sa.Integer()),
        sa.Column("drawn", sa.Boolean(), nullable=False),
        sa.Column("text", sa.Text()),
        sa.ForeignKeyConstraint(["tournament_id"], ["tournaments.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(None, "tournament_acts", ["tournament_id", "id"])
    op.create_index(None, "tournament_acts", ["user_id"])

    op.create_table(
        "tournament_entrants",
        sa.Column("tournament_id", sa.Text(), nullable=False),
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("user_id", ID),
        sa.Column("typed_name", sa.Text()),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("entered_at", sa.Double(), nullable=False),
        sa.Column("rating", sa.Double(), nullable=False),
        sa.Column("chosen_seed", sa.Integer()),
        sa.Column("seed", sa.Integer()),
        sa.Column("checked_in_at", sa.Double()),
        sa.Column("vouched", sa.Boolean(), nullable=False),
        sa.Column("free_since", sa.Double()),
        sa.Column("out", sa.Boolean(), nullable=False),
        sa.Column("place", sa.Integer()),
        sa.Column("award", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["tournament_id"], ["tournaments.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("tournament_id", "id"),
        sa.UniqueConstraint("user_id", "tournament_id"),
    )
    op.create_table(
        "tournament_matches",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("tournament_id", sa.Text(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("round", sa.Integer(), nullable=False),
        sa.Column("first_id", sa.Integer(), nullable=False),
        sa.Column("second_id", sa.Integer()),
        sa.Column("slot", sa.Text()),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("due", sa.Double()),
        sa.Column("deadline", sa.Double()),
        sa.Column("table_number", sa.Integer()),
        sa.Column("result", sa.Text()),
        sa.Column("winner", sa.Integer()),
        sa.Column("by_director", sa.Boolean(), nullable=False),
        sa.Column("wins", JSON, nullable=False),
        sa.Column("game_ids", JSON, nullable=False),
        sa.Column("series_id", sa.Text()),
        sa.Column("report", JSON),
        sa.Column("first_dealer", sa.Integer()),
        sa.Column("ready_since", JSON, nullable=False),
        sa.Column("ever_ready", JSON, nullable=False),
        sa.ForeignKeyConstraint(["tournament_id"], ["tournaments.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("series_id"),
    )
    op.create_index(None, "tournament_matches", ["tournament_id", "first_id"])
    op.create_index(None, "tournament_matches", ["tournament_id", "number"], unique=True)
    op.create_index(None, "tournament_matches", ["tournament_id", "second_id"])
    op.create_index(None, "tournament_matches", ["tournament_id", "slot"], unique=True)
    op.create_index(
        None,
        "tournament_matches",
        ["tournament_id", "status"],
        postgresql_where=sa.text("status != 'over'"),
        sqlite_where=sa.text("status != 'over'"),
    )
