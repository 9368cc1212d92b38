import sqlite3
from contextlib import closing
from pathlib import Path

from tests.cli.commands import refusal, run
from tests.support.database import Database

MEMBERS = "SELECT count(*) FROM users"


async def test_a_backup_replaces_a_site_that_crashed_and_the_site_is_kept(new_server, tmp_path):
    server = new_server()
    url, backup = server.database.url, tmp_path / "backup"
    await server.guest(connect=False)
    await run(url, "backup", backup)
    saved = backup.read_bytes()
    await server.guest(connect=False)

    assert "Stop the site first" in await refusal(url, "restore", backup)
    server.kill()
    assert Path(f"{url.removeprefix('sqlite:///')}-wal").stat().st_size
    done = await run(url, "restore", backup)

    assert backup.read_bytes() == saved
    kept = done.stdout.split()[-1].removesuffix(".")
    assert await Database(f"sqlite:///{kept}").value(MEMBERS) == 2
    assert await server.database.value("PRAGMA integrity_check") == "ok"
    assert await server.database.value(MEMBERS) == 1


async def test_a_restore_takes_only_a_whole_backup_and_needs_no_sound_site(tmp_path):
    site, backup, bad = (tmp_path / name for name in ("site", "backup", "bad"))
    url = f"sqlite:///{site}"
    await run(url, "migrate")
    await run(url, "backup", backup)
    before = site.read_bytes()

    assert "No such file" in await refusal(url, "restore", bad)
    for content in (b"", b"Club night is on Thursday.", backup.read_bytes()[:20_000]):
        bad.write_bytes(content)
        assert "not a whole backup" in await refusal(url, "restore", bad)
    bad.write_bytes(backup.read_bytes())
    with closing(sqlite3.connect(bad)) as newer, newer:
        newer.execute("UPDATE alembic_version SET version_num = '9999'")
    assert "newer release" in await refusal(url, "restore", bad)
    assert "own database" in await refusal(url, "restore", site)
    assert "pg_restore" in await refusal("postgresql://127.0.0.1/club", "restore", backup)
    assert site.read_bytes() == before

    site.write_bytes(b"damaged beyond repair")
    for each in (url, f"sqlite:///{tmp_path}/new/site"):
        assert (await run(each, "restore", backup)).exit_code == 0
        assert await Database(each).value(MEMBERS) == 0
