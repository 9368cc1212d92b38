from sqlalchemy import Boolean, Column, Double, ForeignKey, Table, Text

from cuttle.db.schema import Id, metadata, user_column

reports = Table(
    "reports",
    metadata,
    Column("id", Id, primary_key=True),
    user_column("reporter_id", index=True),
    user_column("subject_id", index=True),
    Column("game_id", Text, ForeignKey("games.id")),
    Column("reason", Text, nullable=False),
    Column("details", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("closed", Boolean, nullable=False, default=False, index=True),
)

moderation_log = Table(
    "moderation_log",
    metadata,
    Column("id", Id, primary_key=True),
    user_column("moderator_id", nullable=True, index=True),  # null for the command line
    user_column("subject_id", index=True),
    Column("action", Text, nullable=False),
    Column("note", Text, nullable=False),
    Column("detail", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("unread", Boolean, nullable=False),  # the subject is yet to be shown it
)
