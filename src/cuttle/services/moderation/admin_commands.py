"""What the operator does from the command line, whether or not the site is running."""

from collections.abc import Callable
from typing import TypeVar

from sqlalchemy import Connection

from cuttle.accounts.links import issue_link
from cuttle.accounts.users import User, find_user, update_user
from cuttle.db.connect import open_database
from cuttle.db.migrate import upgrade
from cuttle.db.transaction import Transaction
from cuttle.errors import SetupError
from cuttle.fairplay.log import log_action
from cuttle.fairplay.reports import Report, open_reports_about_moderators
from cuttle.presence.heartbeat import read_time
from cuttle.runtime.relay import check_redis
from cuttle.runtime.steps import StepRunner
from cuttle.services.moderation.organisers import set_organiser
from cuttle.settings import Settings

T = TypeVar("T")


async def migrate(settings: Settings) -> str:
    """Return the database's label."""
    async with open_database(settings.database_url) as database:
        await database.maintain(upgrade)
        return database.label


async def prepare_to_serve(settings: Settings, workers: int) -> str:
    """Check what the site needs and migrate it. Return the database's label."""
    if workers > 1:
        needs = {
            "Postgres (CUTTLE_DATABASE_URL)": settings.database_url.lower().startswith("postgres"),
            "Redis (CUTTLE_REDIS_URL)": settings.redis_url is not None,
        }
        if missing := [name for name, present in needs.items() if not present]:
            raise SetupError(f"More than one worker needs {' and '.join(missing)}.")
    if settings.redis_url:
        await check_redis(settings.redis_url)
    return await migrate(settings)


async def _on_member(
    settings: Settings, steps: StepRunner, name: str, step: Callable[[Transaction, User], T]
) -> T:
    def work(conn: Connection) -> T:
        upgrade(conn)
        user = find_user(conn, name)
        if user is None or user.kind != "member":
            raise SetupError(f"No registered player is called {name!r} in {database.label}.")
        return steps.perform(conn, read_time(conn), lambda tx: step(tx, user))[0]

    async with open_database(settings.database_url) as database:
        database.require_existing()
        return await database.maintain(work)


async def set_moderator(settings: Settings, steps: StepRunner, name: str, moderator: bool) -> str:
    def step(tx: Transaction, user: User) -> str:
        update_user(tx, user.id, moderator=moderator)
        log_action(tx, None, user.id, "appoint" if moderator else "dismiss")
        return user.username

    return await _on_member(settings, steps, name, step)


async def appoint_organiser(
    settings: Settings, steps: StepRunner, name: str, organiser: bool
) -> User:
    def step(tx: Transaction, user: User) -> User:
        set_organiser(tx, None, user, organiser)
        return user

    return await _on_member(settings, steps, name, step)


async def reports_about_moderators(settings: Settings) -> list[Report]:
    def work(conn: Connection) -> list[Report]:
        upgrade(conn)
        return open_reports_about_moderators(conn)

    async with open_database(settings.database_url) as database:
        database.require_existing()
        return await database.maintain(work)


async def reset_link_path(settings: Settings, steps: StepRunner, name: str) -> str:
    def step(tx: Transaction, user: User) -> str:
        log_action(tx, None, user.id, "reset_link")
        return issue_link(tx, user.id, "reset")

    return await _on_member(settings, steps, name, step)
