from sqlalchemy import Boolean, Column, Double, Index, Integer, Table, Text, UniqueConstraint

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
    # When idleness will take the player off the leaderboard. 0 if they are not on it.
    Column("ranked_until", Double, nullable=False, default=0),
    Index("ix_ratings_board", "rating", "user_id", "ranked_until"),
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
