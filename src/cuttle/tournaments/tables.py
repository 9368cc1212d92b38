from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    UniqueConstraint,
    text,
)

from cuttle.db.schema import Document, Id, metadata, user_column

# The columns are the fields of the values in model.py, which explains them.


def _tournament_column(*, primary_key: bool = False) -> Column[str]:
    key = ForeignKey("tournaments.id", ondelete="CASCADE")
    return Column("tournament_id", Text, key, nullable=False, primary_key=primary_key)


weekly_events = Table(
    "weekly_events",
    metadata,
    Column("id", Text, primary_key=True),
    user_column("director_id"),
    Column("setup", Document, nullable=False),
    Column("weekday", Integer, nullable=False),
    Column("local_time", Text, nullable=False),
    Column("time_zone", Text, nullable=False),
    Column("last_night", Text, nullable=False),  # the local date of the latest that was made
    Column("stopped", Boolean, nullable=False),
    Column("best_nights", Integer),
    Column("table_from", Double, nullable=False),
)

tournaments = Table(
    "tournaments",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, nullable=False, unique=True),
    Column("setup", Document, nullable=False),
    Column("listed", Boolean, nullable=False),  # copied from the setup, to be searched
    user_column("director_id", index=True),
    Column("created_at", Double, nullable=False),
    Column("weekly_id", Text, ForeignKey("weekly_events.id"), index=True),
    Column("status", Text, nullable=False),
    Column("end_reason", Text),
    Column("started_at", Double),
    Column("finished_at", Double),
    Column("reminded", Boolean, nullable=False),
    Column("rounds", Integer),
    Column("round", Integer, nullable=False),
    Column("resumes", Double),
    Column("closes", Double),
    Column("held_since", Double),
    Column("due", Double),
    Column("due_at", Double),
    Index(None, "status", "listed", "finished_at"),
)

entrants = Table(
    "tournament_entrants",
    metadata,
    _tournament_column(primary_key=True),
    Column("id", Integer, primary_key=True, autoincrement=False),
    user_column(nullable=True),
    Column("typed_name", Text),
    Column("status", Text, nullable=False),
    Column("entered_at", Double, nullable=False),
    Column("rating", Double, nullable=False),
    Column("chosen_seed", Integer),
    Column("seed", Integer),
    Column("checked_in_at", Double),
    Column("vouched", Boolean, nullable=False),
    Column("free_since", Double),
    Column("out", Boolean, nullable=False),
    Column("place", Integer),
    Column("award", Integer, nullable=False),
    UniqueConstraint("user_id", "tournament_id"),
)

# A game's transaction writes `wins`, `game_ids` and `report`, and never locks the tournament.
matches = Table(
    "tournament_matches",
    metadata,
    Column("id", Text, primary_key=True),
    _tournament_column(),
    Column("number", Integer, nullable=False),
    Column("round", Integer, nullable=False),
    Column("first_id", Integer, nullable=False),
    Column("second_id", Integer),
    Column("slot", Text),
    Column("status", Text, nullable=False),
    Column("due", Double),
    Column("deadline", Double),
    Column("table_number", Integer),
    Column("result", Text),
    Column("winner", Integer),
    Column("by_director", Boolean, nullable=False),
    Column("wins", Document, nullable=False),
    Column("game_ids", Document, nullable=False),
    Column("series_id", Text, unique=True),
    Column("report", Document),
    Column("first_dealer", Integer),
    Column("ready_since", Document, nullable=False),
    Column("ever_ready", Document, nullable=False),
    Index(None, "tournament_id", "number", unique=True),
    Index(None, "tournament_id", "slot", unique=True),
    Index(None, "tournament_id", "first_id"),
    Index(None, "tournament_id", "second_id"),
    Index(
        None,
        "tournament_id",
        "status",
        postgresql_where=text("status != 'over'"),
        sqlite_where=text("status != 'over'"),
    ),
)

acts = Table(
    "tournament_acts",
    metadata,
    Column("id", Id, primary_key=True),
    _tournament_column(),
    user_column(index=True),
    Column("at", Double, nullable=False),
    Column("kind", Text, nullable=False),
    Column("entrant_ids", Document, nullable=False),
    Column("round", Integer),
    Column("drawn", Boolean, nullable=False),
    Column("text", Text),
    Index(None, "tournament_id", "id"),
)
