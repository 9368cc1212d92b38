"""The operator's commands, beside a running site."""

from importlib.metadata import version

import pytest
from click.testing import CliRunner

from cuttle.cli import main
from tests.cli.commands import refusal, run
from tests.support.database import Database
from tests.support.server import cuttle


@pytest.mark.parametrize("name", main.list_commands(None))
def test_every_command_is_listed_and_explains_itself_and_its_options(name):
    assert f"\n  {name} " in CliRunner().invoke(main, ["--help"]).output
    command = main.get_command(None, name)
    assert command.help.split()[0] in CliRunner().invoke(main, [name, "-h"]).output
    options = [each for each in command.params if each.param_type_name == "option"]
    assert [option.name for option in options if not option.help] == []


def test_version():
    assert version("cuttle-club") in CliRunner().invoke(main, ["--version"]).output


async def test_migrate_makes_a_private_file_in_a_new_folder(tmp_path):
    path = tmp_path / "new folder/site.sqlite3"
    url = f"sqlite:///{path}"
    assert (await run(url, "migrate")).stdout == f"{path} is up to date.\n"
    assert path.stat().st_mode & 0o077 == 0
    assert await Database(url).value("SELECT count(*) FROM games") == 0


async def test_a_moderator_is_appointed_and_dismissed_at_once(server):
    player = await server.member(connect=False)

    async def status():
        return (await player.http.get("/api/moderation/reports")).status_code

    assert await status() == 403
    appointed = await run(server.database.url, "moderator", player.username.upper())
    assert appointed.stdout == f"{player.username} is now a moderator.\n"
    assert await status() == 200
    await run(server.database.url, "moderator", "--remove", player.username)
    assert await status() == 403


@pytest.mark.sqlite_only
async def test_a_guest_cannot_be_made_a_moderator(server):
    guest = await server.guest(connect=False)
    assert "No registered player" in await refusal(server.database.url, "moderator", guest.username)


@pytest.mark.sqlite_only
async def test_a_reset_link_sets_a_new_password_once(server):
    name = (await server.member(connect=False)).username
    printed = cuttle("reset-link", name, **server.settings, public_url="https://example.org")
    page, token = printed.stdout.strip().split("#")
    assert page == "https://example.org/reset"

    reset = {"token": token, "password": "a brand new secret"}
    await server.visitor().post("/api/auth/reset", reset)
    await server.visitor().login(name, "a brand new secret")
    assert (await server.visitor().http.post("/api/auth/reset", json=reset)).is_client_error
