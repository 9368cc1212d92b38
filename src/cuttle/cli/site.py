"""Commands that run and look after a site."""

import asyncio
from datetime import UTC, datetime

import click
import structlog

from cuttle.accounts.links import LIFETIMES
from cuttle.app import step_runner
from cuttle.cli import room
from cuttle.cli.notes import load_and_warn, warnings_for_serving
from cuttle.i18n import spell_duration
from cuttle.services.moderation import admin_commands
from cuttle.settings import load_settings
from cuttle.web import serving
from cuttle.web.logs import configure_logs

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = 8000


@click.command(context_settings={"show_default": True})
@click.option(
    "--host", default=DEFAULT_HOST, help="Address to listen on; 0.0.0.0 for a room's Wi-Fi."
)
@click.option("--port", default=DEFAULT_PORT, type=click.IntRange(0, 65535), help="Port.")
@click.option(
    "--workers",
    default=1,
    type=click.IntRange(1, 256),
    help="Processes. More than one needs Postgres and Redis.",
)
def serve(host: str, port: int, workers: int) -> None:
    """Migrate the database and serve the whole site."""
    settings = load_settings()
    with serving.listen(host, port) as listener:
        database = asyncio.run(admin_commands.prepare_to_serve(settings, workers))
        configure_logs(settings)
        url = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
        log = structlog.get_logger()
        log.info(f"Cuttle Club is at {url}", database=database, workers=workers)
        clock = settings.ranked_clock
        log.info(
            f"Ranked games give each player {clock.initial} seconds, "
            f"and add {clock.increment} seconds a turn"
        )
        for warning in warnings_for_serving(settings):
            log.warning(warning)
        addresses = room.room_urls(*listener.getsockname()[:2])
        if addresses and settings.log_format != "json":
            room.announce(addresses, settings.public_url)
        serving.serve(settings, listener, workers)
        log.info("stopped")


@click.command()
def migrate() -> None:
    """Bring the database up to this release's schema.

    `cuttle serve` does this too. A database from a newer release is refused, untouched.
    """
    click.echo(f"{asyncio.run(admin_commands.migrate(load_and_warn()))} is up to date.")


@click.command()
@click.argument("username")
@click.option("--remove", is_flag=True, help="Take the role away instead.")
def moderator(username: str, remove: bool) -> None:
    """Make a registered player a moderator.

    It takes effect at once, even on a running site. Moderators work at /moderation.
    """
    settings = load_and_warn()
    name = asyncio.run(
        admin_commands.set_moderator(settings, step_runner(settings), username, not remove)
    )
    click.echo(f"{name} is {'no longer' if remove else 'now'} a moderator.")


@click.command()
@click.argument("username")
@click.option("--remove", is_flag=True, help="Take the role away instead.")
def organiser(username: str, remove: bool) -> None:
    """Make a registered player an organiser.

    Organisers put tournaments on the calendar, and set the club's name and time zone at /club.
    A moderator is always one too. It takes effect at once, even on a running site.
    """
    settings = load_and_warn()
    user = asyncio.run(
        admin_commands.appoint_organiser(settings, step_runner(settings), username, not remove)
    )
    if remove and user.moderator:
        click.echo(f"{user.username} is a moderator, and so remains an organiser.")
    else:
        click.echo(f"{user.username} is {'no longer' if remove else 'now'} an organiser.")


@click.command()
@click.argument("username")
def reset_link(username: str) -> None:
    """Print a link that resets a player's password.

    For sites that send no mail. Make sure that the person asking owns the account. Set
    CUTTLE_PUBLIC_URL for the link to have your site's address.
    """
    settings = load_and_warn()
    path = asyncio.run(admin_commands.reset_link_path(settings, step_runner(settings), username))
    click.echo(f"{settings.public_url or f'http://{DEFAULT_HOST}:{DEFAULT_PORT}'}{path}")
    click.echo(f"It works once, within {spell_duration(LIFETIMES['reset'])}.", err=True)
    if settings.public_url is None:
        click.echo("CUTTLE_PUBLIC_URL is not set, so check the address at its start.", err=True)


@click.command()
def reports() -> None:
    """List the open reports about moderators.

    A moderator cannot read those about themselves, so with only one, nobody else does.
    """
    found = asyncio.run(admin_commands.reports_about_moderators(load_and_warn()))
    for report in found:
        day = datetime.fromtimestamp(report.created_at, UTC).date()
        game = f", in /game/{report.game.game_id}" if report.game else ""
        click.echo(f"{day} {report.reporter} reported {report.subject}: {report.reason}{game}")
        if report.details:  # quoted, so that no control character reaches the terminal
            click.echo(f"  {report.details!r}")
    if not found:
        click.echo("No report about a moderator is open.")
