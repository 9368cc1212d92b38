import asyncio

import pytest

from cuttle.engine import Move, State
from cuttle.services.moderation.admin_commands import migrate
from cuttle.settings import Settings
from tests.cli.commands import refusal, run
from tests.support.database import Database
from tests.support.games import challenge, pair
from tests.support.server import error_line


@pytest.fixture
async def small_site(tmp_path):
    url = f"sqlite:///{tmp_path}/small.sqlite3"
    await migrate(Settings(database_url=url))
    await Database(url).sql(
        "INSERT INTO users (username, name_key, skeleton, kind, moderator, created_at, version)"
        " VALUES ('north', 'north', 'north', 'member', false, 0, 0)"
    )
    return url


async def test_a_backup_taken_during_play_is_a_site_that_goes_on(new_server, tmp_path):
    server = new_server()
    north, south = await server.members(2)
    finished = await pair(north, south)
    await finished.resign(south)
    rating = (await north.get(f"/api/users/{north.username}"))["rating"]

    file = tmp_path / "backup.sqlite3"
    backing_up = asyncio.create_task(asyncio.to_thread(server.cuttle, "backup", file))
    while not backing_up.done():
        await (await challenge(north, south)).play_out()
    assert (await backing_up).returncode == 0
    assert list(tmp_path.iterdir()) == [file]
    assert file.stat().st_mode & 0o077 == 0

    restored = new_server(database_url=f"sqlite:///{file}")
    assert await restored.database.value("PRAGMA integrity_check") == "ok"
    for game in await restored.database.sql("SELECT * FROM games"):
        state = State.new(game["rules"], game["seed"], game["dealer"])
        for move in game["moves"].splitlines():
            state = state.play(Move.parse(move))
        results = await restored.database.value(
            "SELECT count(*) FROM results WHERE game_id = :id", id=game["id"]
        )
        assert results == (2 if game["status"] == "over" else 0)
        assert state.outcome is None or game["status"] == "over"
    returned = await restored.visitor().login(north.username)
    assert (await returned.get(f"/api/users/{north.username}"))["rating"] == rating > 1500


async def test_a_backup_overwrites_nothing_and_names_what_is_wrong(small_site, tmp_path):
    taken = tmp_path / "taken"
    taken.write_text("keep me")
    new = tmp_path / "new"

    assert "already exists" in await refusal(small_site, "backup", taken)
    assert "No such file" in await refusal(small_site, "backup", tmp_path / "nowhere/new")
    assert "no site at" in await refusal(f"sqlite:///{tmp_path}/typo", "backup", new)
    assert "not a database" in await refusal(f"sqlite:///{taken}", "backup", new)
    assert "pg_dump" in await refusal("postgresql://127.0.0.1/club", "backup", new)
    assert taken.read_text() == "keep me"
    assert {path.name for path in tmp_path.iterdir()} == {"taken", "small.sqlite3"}


async def test_a_played_site_moves_to_postgres_and_goes_on(new_server, postgres):
    server = new_server()
    north, south, pest = await server.members(3)
    first = await pair(north, south)
    await first.play_out()
    unfinished = await first.rematch()
    await unfinished.play("draw", "draw")
    await north.api("PUT", f"/api/friends/{south.username}")
    await north.api("PUT", f"/api/blocks/{pest.username}")
    report = {"username": pest.username, "reason": "other", "details": "Ünïcode 🦑 'and' \"so\""}
    await north.post("/api/reports", report)
    await pest.ok("challenge:create", rules="classic", best_of=3)
    await server.guest(connect=False)
    gone = await server.database.value("SELECT max(id) FROM users")
    await server.database.sql("DELETE FROM users WHERE id = :id", id=gone)

    target = postgres.new_database()
    assert "Stop it first" in error_line(server.cuttle("transfer", target))
    server.stop()
    before = await server.database.dump()
    assert server.cuttle("transfer", target).stdout.startswith("Copied 3 players and 2 games.")
    assert await server.database.dump() == before
    assert await Database(target).dump() == before

    server.settings["database_url"] = target
    server.start()
    for player in (north, south):
        await player.connect()
        assert (await player.join(unfinished.id))["ply"] == 2
    await unfinished.resign(south)
    assert (await north.get(f"/api/users/{north.username}"))["rated_games"] == 2
    await south.post("/api/reports", report)
    await server.member(connect=False)
    assert await server.database.value("SELECT max(id) FROM users") > gone


async def test_a_transfer_takes_a_migrated_target_but_not_one_with_a_site(small_site, postgres):
    target = postgres.new_database()
    await migrate(Settings(database_url=target))
    assert (await run(small_site, "transfer", target)).exit_code == 0

    await Database(target).sql("UPDATE users SET username = 'North'")
    before = await Database(target).dump()
    assert "already holds a site" in await refusal(small_site, "transfer", target)
    assert await Database(target).dump() == before


async def test_a_transfer_that_fails_half_way_leaves_the_target_empty(small_site, postgres):
    await Database(small_site).sql(
        "INSERT INTO sign_ins (token_hash, user_id, expires_at) VALUES ('a' || char(0), 1, 0)"
    )
    target = postgres.new_database()
    assert "Cannot use the database" in await refusal(small_site, "transfer", target)
    assert await Database(target).dump() == {}


async def test_a_transfer_names_what_is_wrong(small_site, postgres):
    target = postgres.new_database()
    assert "postgresql://" in await refusal(small_site, "transfer", small_site)
    assert "must name the SQLite file" in await refusal(target, "transfer", target)
    assert "does not exist" in await refusal(small_site, "transfer", f"{target}_typo")
    await Database(small_site).sql("UPDATE alembic_version SET version_num = '9999'")
    assert "newer release" in await refusal(small_site, "transfer", target)
