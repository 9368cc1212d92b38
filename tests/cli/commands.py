"""Running a `cuttle` command in this process, which is quicker than starting another."""

import asyncio
import os

from click.testing import CliRunner

from cuttle.cli import main


async def run(database_url, *arguments):
    env = {name: None for name in os.environ if name.startswith("CUTTLE_")}
    env["CUTTLE_DATABASE_URL"] = database_url
    return await asyncio.to_thread(CliRunner().invoke, main, list(map(str, arguments)), env=env)


async def refusal(database_url, *arguments):
    """The single line with which it must fail."""
    result = await run(database_url, *arguments)
    assert result.exit_code == 1
    (line,) = result.output.splitlines()
    return line
