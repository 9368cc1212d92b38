from sqlalchemy import Boolean, Column, Table

from cuttle.db.schema import Id, metadata, user_column

# One row for a pair, with the lower id first.
friendships = Table(
    "friendships",
    metadata,
    user_column("low_id", primary_key=True),
    user_column("high_id", primary_key=True, index=True),
    Column("requester_id", Id, nullable=False),
    Column("accepted", Boolean, nullable=False),
)
