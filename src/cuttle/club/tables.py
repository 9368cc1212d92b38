from sqlalchemy import Column, Integer, Table, Text

from cuttle.db.schema import metadata

# One row, once an organiser has filled it in.
club = Table(
    "club",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("name", Text, nullable=False),
    Column("line", Text),
    Column("chat_url", Text),
    Column("time_zone", Text, nullable=False),
)
