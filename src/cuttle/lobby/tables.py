from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Table, Text

from cuttle.db.schema import Id, metadata, user_column

seeks = Table(
    "seeks",
    metadata,
    user_column(primary_key=True, autoincrement=False),
    Column("rated_only", Boolean, nullable=False),
    Column("since", Double, nullable=False),
)

# Each player's latest pairing: whom not to meet again at once, and how to seek after a no-show.
last_pairings = Table(
    "last_pairings",
    metadata,
    user_column(primary_key=True, autoincrement=False),
    Column("opponent_id", Id, nullable=False),
    Column("rated_only", Boolean, nullable=False),
)

challenges = Table(
    "challenges",
    metadata,
    Column("id", Text, primary_key=True),
    user_column("host_id", index=True),
    user_column("opponent_id", nullable=True, index=True),
    Column("kind", Text, nullable=False),
    Column("rules", Text, nullable=False),
    Column("best_of", Integer, nullable=False),
    Column("clock", Text),
    Column("status", Text, nullable=False, index=True),
    Column("game_id", Text),
    Column("deadline", Double, nullable=False, index=True),
    Column("days", Integer),
)

# The unanswered offer of a finished game's next game.
offers = Table(
    "offers",
    metadata,
    Column("game_id", Text, ForeignKey("games.id"), primary_key=True),
    Column("seat", Integer, nullable=False),
    user_column(index=True),
    user_column("opponent_id", index=True),
    Column("live", Boolean, nullable=False),  # its players have to be present
    Column("in_series", Boolean, nullable=False),
    Column("deadline", Double, nullable=False),
    Column("playing_id", Id),  # whichever of the two has since started another game
    Column("paused_until", Double),  # set while the game shows it as ended
)
