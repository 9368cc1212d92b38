from sqlalchemy import Column, Double, Integer, Table, Text

from cuttle.db.schema import metadata, user_column

puzzle_ratings = Table(
    "puzzle_ratings",
    metadata,
    user_column(primary_key=True),
    Column("rating", Double, nullable=False),
    Column("rd", Double, nullable=False),
    Column("volatility", Double, nullable=False),
    Column("rated_at", Double, nullable=False),
)

# How each player's first attempt at a puzzle ended.
puzzle_attempts = Table(
    "puzzle_attempts",
    metadata,
    user_column(primary_key=True),
    Column("puzzle_id", Text, primary_key=True),
    Column("result", Text, nullable=False),
    Column("rating_change", Integer),
    Column("created_at", Double, nullable=False),
)

# The days on which a player solved a puzzle, in the club's time zone, as `date.toordinal` counts.
puzzle_days = Table(
    "puzzle_days",
    metadata,
    user_column(primary_key=True),
    Column("day", Integer, primary_key=True, autoincrement=False),
)

# The puzzle that a player was last given on each theme. The empty theme is any.
next_puzzles = Table(
    "next_puzzles",
    metadata,
    user_column(primary_key=True),
    Column("theme", Text, primary_key=True),
    Column("puzzle_id", Text, nullable=False),
)
