"""Counting a crowd once, for every process."""

from cuttle.presence import head_count
from cuttle.services.site import Site


async def share_online_count(site: Site) -> None:
    if not site.heartbeat.leads:
        return
    online = await site.read(head_count.exact_online_count)
    if online >= head_count.COUNTED_ON_THE_SPOT:
        await site.database.write_one(lambda conn: head_count.store_online_count(conn, online))
