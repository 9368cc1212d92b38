from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, Table, Text, text

from cuttle.db.schema import Document, Id, metadata, user_column

# The last game of a series that awaits another. A query must use these words to get its indexes.
BETWEEN_GAMES = text("status = 'over' AND deadline IS NOT NULL")

# The row is the game: every change to it raises `version`. Times are site time, but for the
# dates whose names end in _at.
games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("previous_id", Text, unique=True),  # so a game has at most one rematch
    Column("series_id", Text, nullable=False, index=True),
    Column("source", Text, nullable=False),
    Column("rules", Text, nullable=False),
    Column("seed", Text, nullable=False),
    Column("dealer", Integer, nullable=False),
    Column("player0_id", Id, ForeignKey("users.id"), nullable=False, index=True),
    Column("player1_id", Id, ForeignKey("users.id"), index=True),  # null for the computer
    Column("bot_level", Integer),
    Column("ratings", Document, nullable=False),  # as shown when the game began
    Column("created_at", Double, nullable=False),
    Column("version", Integer, nullable=False),
    Column("status", Text, nullable=False),
    Column("rated_reason", Text, nullable=False),
    Column("state", Document, nullable=False),
    Column("moves", Text, nullable=False),  # one to a line
    Column("events", Document, nullable=False),  # of the latest moves, hiding nothing
    Column("clock", Document),
    Column("deadline", Double),
    Column("away", Document, nullable=False),
    Column("draw_offer", Integer),
    Column("draw_run", Document),
    Column("series", Document, nullable=False),  # the score, as of this game
    Column("ending", Document),
    Column("rematch", Document),
    Column("correspondence", Document),
    Column("first_ply", Integer, nullable=False, server_default="0"),
    Index(
        None,
        "deadline",
        postgresql_where=text("deadline IS NOT NULL"),
        sqlite_where=text("deadline IS NOT NULL"),
    ),
    *(
        Index(
            f"ix_games_between_{player}",
            player,
            postgresql_where=BETWEEN_GAMES,
            sqlite_where=BETWEEN_GAMES,
        )
        for player in ("player0_id", "player1_id")
    ),
)

# One row for each person in each unfinished game. The index allows one game in each slot.
seats = Table(
    "seats",
    metadata,
    user_column(primary_key=True),
    Column("game_id", Text, ForeignKey("games.id"), primary_key=True, index=True),
    Column("slot", Text, nullable=False),
    Column("created_at", Double, nullable=False, server_default="0"),  # the game's
    # The rest is for correspondence. It is no part of the game, so only its own player sees it.
    Column("waiting", Boolean),  # it is this player's decision
    Column("remind_at", Double, index=True),  # site time
    Column("let_through", Boolean),  # the opponent's next one-off is to resolve at once
    Column("seen_ply", Integer),
    Index(None, "slot", "created_at"),
    Index(
        "uq_seats_user_id_slot",
        "user_id",
        "slot",
        unique=True,
        postgresql_where=text("slot <> 'correspondence'"),
        sqlite_where=text("slot <> 'correspondence'"),
    ),
)

# One row for each person in each finished game, in the order of finishing.
results = Table(
    "results",
    metadata,
    Column("id", Id, primary_key=True),
    user_column(),
    Column("game_id", Text, ForeignKey("games.id"), nullable=False),
    Column("opponent_id", Id),
    Column("rules", Text, nullable=False),
    Column("category", Text, nullable=False),
    Column("result", Text, nullable=False),
    Column("pairing", Text),  # the label that the game's policy gives it
    Column("lapse", Text),
    Column("finished_at", Double, nullable=False),
    Column("series_result", Text),  # win or loss, on the last game of a best of 3 or more
    # Holds all that a history filters on, so that counting and paging read nothing else.
    Index("ix_results_history", "user_id", "id", "result", "category", "rules", "opponent_id"),
    # The same for two players' record.
    Index(
        "ix_results_rivalry", "user_id", "opponent_id", "id", "result", "category", "series_result"
    ),
    Index(None, "user_id", "finished_at"),
    Index(None, "game_id", "user_id", unique=True),
)

reviews = Table(
    "reviews",
    metadata,
    Column("game_id", Text, ForeignKey("games.id"), primary_key=True),
    Column("progress", Double, nullable=False),
    Column("review", Document),
    Column("summaries", Document),  # the review's `players`, apart so that a profile reads little
    Column("deadline", Double, index=True),  # when another process may take the work over
    # Hashes of who asked and from where, kept only while it waits.
    Column("asker", Text),
    Column("network", Text),
    # How many that network already had waiting, so that networks take turns.
    Column("place", Integer, nullable=False, server_default="0"),
)

# A player's latest holiday from correspondence games, and the days taken in its year.
holidays = Table(
    "holidays",
    metadata,
    user_column(primary_key=True, autoincrement=False),
    Column("until", Double, nullable=False),  # site time
    Column("year", Integer, nullable=False),
    Column("days_taken", Integer, nullable=False),
)
