from sqlalchemy import Column, Integer, Table, Text

from cuttle.db.schema import metadata

# Apart from the topics' own rows, so that raising a version never waits for whoever locked those.
topic_versions = Table(
    "topic_versions",
    metadata,
    Column("topic", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
)
