from sqlalchemy import Boolean, Column, Double, Table, Text, UniqueConstraint

from cuttle.db.schema import Document, Id, metadata, user_column

notifications = Table(
    "notifications",
    metadata,
    Column("id", Id, primary_key=True),
    user_column(),
    Column("subject", Text, nullable=False),  # such as game:<id>; a player has one row for each
    Column("kind", Text, nullable=False),
    Column("game_id", Text),
    user_column("player_id", nullable=True, index=True),  # the other player concerned
    Column("params", Document, nullable=False),
    Column("important", Boolean, nullable=False),
    Column("read", Boolean, nullable=False),
    Column("created_at", Double, nullable=False, index=True),
    UniqueConstraint("user_id", "subject"),
    sqlite_autoincrement=True,
)
