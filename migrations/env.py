"""Runs migrations on the connection that `cuttle` passes in, or on the configured database."""

import asyncio

from alembic import context
from sqlalchemy import Connection

from cuttle.db.connect import open_database
from cuttle.errors import SetupError
from cuttle.services.tables import metadata
from cuttle.settings import load_settings


def run(conn: Connection) -> None:
    context.configure(connection=conn, target_metadata=metadata, render_as_batch=True)
    context.run_migrations()


async def connect_and_run() -> None:
    async with open_database(load_settings().database_url) as database:
        await database.maintain(run)


if connection := context.config.attributes.get("connection"):
    run(connection)
else:
    try:
        asyncio.run(connect_and_run())
    except SetupError as error:
        raise SystemExit(str(error)) from None
