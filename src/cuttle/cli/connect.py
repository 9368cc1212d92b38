"""`cuttle connect`: a bot plays on a site."""

import asyncio
import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import click

from cuttle.bots import BotError, load_bot
from cuttle.client.link import ConnectError
from cuttle.client.runner import stay_connected


def _site_url(_context: click.Context, _option: click.Parameter, typed: str) -> str:
    """Any of the site's pages will do. With no scheme, only this machine is spoken to in clear."""
    typed = typed.strip()
    if "://" not in typed:
        local = re.match(r"(localhost|127\.0\.0\.1|\[::1\])(:|/|$)", typed, re.IGNORECASE)
        typed = f"{'http' if local else 'https'}://{typed}"
    with suppress(ValueError):
        parts = urlsplit(typed)
        plain = parts.hostname and parts.port != 0 and parts.username is None
        if plain and parts.scheme in ("http", "https"):
            return f"{parts.scheme}://{parts.netloc}"
    raise click.BadParameter("must be a site's address, such as http://localhost:8000")


def _token(url: str) -> str:
    token = os.environ.get("CUTTLE_TOKEN", "").strip()
    if not re.fullmatch(r"[\w-]+", token, re.ASCII):
        fault = "is not a token" if token else "is not set"
        raise click.ClickException(
            f"CUTTLE_TOKEN {fault}. Sign in as the bot account, and make a token at {url}/settings"
        )
    return token


@click.command()
@click.argument("bot")
@click.option("--url", required=True, callback=_site_url, help="The site's address.")
def connect(bot: str, url: str) -> None:
    """Play on a site as a bot account, until stopped.

    BOT is as for `cuttle arena`: a built-in one, or your own as module:callable. The account's
    token goes in the environment variable CUTTLE_TOKEN.
    """
    sys.path.insert(0, str(Path.cwd()))  # as `python -m` does, to find a bot in this folder
    try:
        player = load_bot(bot)
    except BotError as error:
        raise click.ClickException(str(error)) from None
    try:
        asyncio.run(stay_connected(player, url, _token(url), click.echo))
    except BotError as error:
        raise click.ClickException(f"The bot {bot} {error}") from None
    except ConnectError as error:
        raise click.ClickException(str(error)) from None
    except KeyboardInterrupt:
        click.echo("Stopped.")
