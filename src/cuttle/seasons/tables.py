"""All of this follows from `results`, and tally.py can write it again."""

from sqlalchemy import Column, Double, Index, Integer, Table, Text

from cuttle.db.schema import Id, metadata, user_column

# A row for each player who finished a rated game in the week.
week_scores = Table(
    "week_scores",
    metadata,
    user_column(primary_key=True),
    Column("week", Text, primary_key=True),
    Column("held", Integer, nullable=False),
    Column("points", Integer, nullable=False),
    Index(None, "week", "held"),
    Index(None, "week", "points"),
)

# The sums of `week_scores`.
season_scores = Table(
    "season_scores",
    metadata,
    user_column(primary_key=True),
    Column("season", Text, primary_key=True),
    Column("held", Integer, nullable=False),
    Column("points", Integer, nullable=False),
    Index("ix_season_scores_order", "season", "points", "held", "user_id"),
)

# Each row asks for one player's week to be scored again.
unscored_games = Table(
    "unscored_games",
    metadata,
    Column("id", Id, primary_key=True),
    user_column(),
    Column("finished_at", Double, nullable=False),
)

# One row. Whoever tallies holds its lock.
season_tally = Table(
    "season_tally",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("time_zone", Text, nullable=False),
    # Results with a lower id have yet to be counted in this time zone.
    Column("recount_below", Id, nullable=False),
)
