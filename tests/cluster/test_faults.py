"""Short runs of the harness. `tests.cluster.ordeal` is the long one."""

import asyncio
import sys
from pathlib import Path

import pytest

from tests.cluster import faults
from tests.cluster.audit import audit
from tests.cluster.cluster import Cluster
from tests.cluster.trial import trial_of
from tests.support.games import challenge
from tests.support.player import PATIENCE, eventually
from tests.support.server import Server

CLOCK_SECONDS = 5
# Longer than any player's clock, so that charging for it would end every timed game.
LONG = CLOCK_SECONDS + 2


class BrokenServer(Server):
    def command(self):
        _, *arguments = super().command()
        return [sys.executable, "-P", Path(__file__).with_name("broken_cuttle.py"), *arguments]


async def test_nothing_is_lost_on_postgres():
    async with trial_of(
        Cluster("postgres", CLOCK_SECONDS), seed=1, tables=6, tournaments=True
    ) as trial:
        for fault, seconds in (
            (faults.repeat_moves, 0),
            (faults.kill_one, 0),
            (faults.freeze_redis, 1),
            (faults.restart_postgres, 0),
            (faults.drop_clients, 0),
            (faults.freeze_postgres, LONG),
            (faults.restart_redis, 0),
            (faults.rolling_restart, 0),
            (faults.kill_all, 0),
        ):
            await trial.inflict(fault, seconds)
        await trial.until_a_rated_game_ends()
        answers = trial.journal.answers
        await trial.until(lambda: answers["game:rematch", "ok"])
        await trial.until(lambda: trial.director.finished or trial.journal.stuck_rounds)
        evidence = await trial.evidence(strict=False)

    assert audit(evidence) == {}
    assert answers["game:move", "stale"]
    assert answers["game:move", "unavailable"]
    assert evidence.journal.match_results

    # The audit would notice a match that was lost, played twice or forfeited.
    lost, twice, *_ = evidence.matches
    evidence.matches[0] = twice | {"id": "twice", "result": "no_show"}
    findings = audit(evidence)
    assert f"series {lost['series_id']} was played for no match" in findings["matches_played_once"]
    assert any("paired 2 times" in each for each in findings["matches_played_once"])
    assert findings["rounds_go_on"] == ["match twice was forfeited: no_show"]


async def test_nothing_is_lost_to_a_full_disk_or_a_failover():
    async def findings(backend, *kinds):
        async with trial_of(Cluster(backend, CLOCK_SECONDS), seed=3, tables=4) as trial:
            for fault, seconds in kinds:
                await trial.inflict(fault, seconds)
            assert trial.journal.answers["game:move", "unavailable"]
            return audit(await trial.evidence(strict=False))

    assert await asyncio.gather(
        findings("postgres", (faults.fill_disk, LONG), (faults.fail_over, 1)),
        findings("sqlite", (faults.fill_disk, LONG)),
    ) == [{}, {}]


async def findings_after_a_kill(server_class, patience):
    cluster = Cluster("sqlite", CLOCK_SECONDS, server_class)
    async with trial_of(cluster, seed=2, tables=5) as trial:
        await trial.inflict(faults.kill_all, LONG, patience)
        timed = [game for game in trial.journal.censuses[0] if not game["bot_level"]]
        await trial.until(lambda: all(map(trial.journal.went_on, timed)))
        await trial.until_a_rated_game_ends()
        return audit(await trial.evidence(strict=False))


async def test_nothing_is_lost_on_sqlite_unless_the_site_is_broken():
    # Side by side, since most of their time goes in waiting. Some broken games never go on.
    sound, broken = await asyncio.gather(
        findings_after_a_kill(Server, PATIENCE), findings_after_a_kill(BrokenServer, 0)
    )
    assert sound == {}
    assert {"moves", "rating_history", "forfeits"} <= broken.keys()


@pytest.mark.sqlite_only
async def test_a_client_that_stops_reading_is_dropped_and_the_game_goes_on(server):
    game = await challenge(*await server.members(2))
    await game.play("draw", "draw")

    await faults.ask_without_reading(server.url, game.players[0].http.cookies, game.id)

    async def only_the_readers_remain():
        count = "SELECT count(*) FROM attendance WHERE game_id = :id"
        return await server.database.value(count, id=game.id) == 2

    await eventually(only_the_readers_remain)
    assert "away" not in await game.play("draw")
