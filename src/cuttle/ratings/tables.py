from sqlalchemy import Boolean, Column, Double, Index, Integer, Table, Text, UniqueConstraint, false

from cuttle.db.schema import Id, metadata, user_column

# A player has a row from their first rated game.
ratings = Table(
    "ratings",
    metadata,
    user_column(primary_key=True, autoincrement=False),
    Column("rating", Double, nullable=False),
    Column("rd", Double, nullable=False),  # as of rated_at
    Column("volatility", Double, nullable=False),
    Column("rated_at", Double, nullable=False, index=True),
    Column("wins", Integer, nullable=False, default=0),
    Column("losses", Integer, nullable=False, default=0),
    Column("draws", Integer, nullable=False, default=0),
    Column("peak", Double),
    Column("streak", Integer, nullable=False, default=0),  # wins in a row, or minus the losses
    Column("best_streak", Integer, nullable=False, default=0),
    Column("unlisted", Boolean, nullable=False, default=False),
    # Unlisted by a moderator. A deleted account is unlisted too.
    Column("removed", Boolean, nullable=False, server_default=false()),
    # When idleness will take the player off the leaderboard. 0 if they are not on it.
    Column("ranked_until", Double, nullable=False, default=0),
    Index("ix_ratings_board", "rating", "user_id", "ranked_until"),
    Index(None, "ranked_until", "rated_at"),
)

# A band's rows add up to how many of its ratings have a `ranked_until`. Triggers on `ratings` add
# a row for each change, so that no two games wait for each other, and a loop merges the rows.
rating_bands = Table(
    "rating_bands",
    metadata,
    Column("id", Id, primary_key=True),
    Column("band", Integer, nullable=False),
    Column("players", Integer, nullable=False),
)

# Append-only. Each row holds the values after its change.
rating_ledger = Table(
    "rating_ledger",
    metadata,
    Column("id", Id, primary_key=True),
    user_column(),
    Column("game_id", Text, nullable=False),
    Column("kind", Text, nullable=False),  # game or refund
    Column("change", Double, nullable=False),
    Column("rating", Double, nullable=False),
    Column("rd", Double, nullable=False),
    Column("volatility", Double, nullable=False),
    Column("created_at", Double, nullable=False),
    UniqueConstraint("user_id", "game_id", "kind"),
    Index(None, "user_id", "id"),
)

# Where each player stood a week ago. It follows from the ledger, and is written again each day.
past_standings = Table(
    "past_standings",
    metadata,
    user_column(primary_key=True, autoincrement=False),
    Column("rating", Double, nullable=False),
    Column("rank", Integer),
)

# One row: when `past_standings` is next to be written. Moving it on claims the work.
past_standings_schedule = Table(
    "past_standings_schedule",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("due_at", Double, nullable=False),
)
