from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Table, Text, false

from cuttle.db.schema import metadata, user_column

# One row.
heartbeat = Table(
    "heartbeat",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("site_time", Double, nullable=False),
    Column("wall_time", Double, nullable=False),
    Column("online", Integer, nullable=False, server_default="0"),  # when last counted
)

processes = Table(
    "processes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("lease_until", Double, nullable=False),
    # In wall time. Until then site time stands still, since this process cannot store moves.
    Column("stalled_until", Double),
)

connections = Table(
    "connections",
    metadata,
    Column("id", Text, primary_key=True),
    Column("process_id", Text, ForeignKey("processes.id"), nullable=False, index=True),
    user_column(nullable=True, index=True),
    Column("by_token", Boolean, nullable=False, server_default=false()),
)

# The games that each connection is at. A spectator has no seat.
attendance = Table(
    "attendance",
    metadata,
    Column(
        "connection_id", Text, ForeignKey("connections.id", ondelete="CASCADE"), primary_key=True
    ),
    Column("game_id", Text, primary_key=True, index=True),
    Column("seat", Integer),
    # The connection says when its player has seen the game, so being at it is no proof of that.
    Column("confirms", Boolean, nullable=False, server_default=false()),
)

# Members who have chosen not to be listed as online.
hidden_players = Table(
    "hidden_players", metadata, user_column(primary_key=True, autoincrement=False)
)
