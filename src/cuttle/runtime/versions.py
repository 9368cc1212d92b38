"""The versions of topics that keep none of their own."""

from collections.abc import Collection

from sqlalchemy import Connection, bindparam, select

from cuttle.db.schema import among, upsert
from cuttle.db.transaction import Transaction
from cuttle.runtime.tables import topic_versions

_VERSIONS = select(topic_versions.c.id, topic_versions.c.version).where(
    topic_versions.c.topic == bindparam("topic"), among(topic_versions.c.id)
)


def raise_versions(tx: Transaction) -> None:
    for topic, topic_id in sorted(tx.touched):
        tx.news.topics[topic][topic_id] = tx.conn.execute(
            upsert(tx.conn, topic_versions)
            .values(topic=topic, id=topic_id, version=1)
            .on_conflict_do_update(
                index_elements=["topic", "id"], set_={"version": topic_versions.c.version + 1}
            )
            .returning(topic_versions.c.version)
        ).scalar_one()


def versions_of(conn: Connection, topic: str, ids: Collection[str]) -> dict[str, int]:
    rows = conn.execute(_VERSIONS, {"topic": topic, "ids": list(ids)})
    return {row.id: row.version for row in rows}
