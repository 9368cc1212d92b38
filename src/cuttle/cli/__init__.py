"""The `cuttle` command."""

import io
import sys
from importlib import import_module

import click

from cuttle.errors import SetupError

# Imported only when run, so that `cuttle replay` and the bots' processes never load the server.
_MODULES = {
    "serve": "site",
    "migrate": "site",
    "moderator": "site",
    "organiser": "site",
    "reports": "site",
    "reset-link": "site",
    "backup": "storage",
    "restore": "storage",
    "transfer": "storage",
    "replay": "replay",
    "review": "review",
    "arena": "arena",
    "connect": "connect",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        module = import_module(f"cuttle.cli.{_MODULES[cmd_name]}")
        command: click.Command = getattr(module, cmd_name.replace("-", "_"))
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except SetupError as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="cuttle-club")
def main() -> None:
    """Run a Cuttle Club site, and work with its games and bots.

    Settings come from CUTTLE_* environment variables. With none, the site keeps a SQLite file in
    your data folder.
    """
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name may have letters that the output's encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
