"""People who study while others play."""

import asyncio
import random

from sqlalchemy import select

from benchmarks.load.stage import Stage, staged
from cuttle.engine import State
from cuttle.games.tables import games
from tests.support.postgres import Postgres

LEARNERS = 40
PUZZLE_SECONDS = 5
WATCH_SECONDS = 20


async def _try_puzzles(stage: Stage) -> None:
    puzzles = f"{stage.server.url}/api/puzzles"
    while True:
        await asyncio.sleep(random.uniform(0, 2 * PUZZLE_SECONDS))
        async with stage.session.get(f"{puzzles}/next", raise_for_status=True) as answer:
            puzzle = await answer.json()
        move = random.choice(State.from_dict(puzzle["position"]).legal_moves())
        url = f"{puzzles}/{puzzle['puzzle_id']}/moves"
        async with stage.session.post(url, json={"moves": [str(move)]}, raise_for_status=True):
            pass


async def _ask_for_reviews(stage: Stage) -> None:
    finished = select(games.c.id).filter_by(status="over").limit(LEARNERS)
    rows = await stage.server.database.sql(finished)
    for row, token in zip(rows, await stage.new_tokens(LEARNERS), strict=True):
        url = f"{stage.server.url}/api/games/{row['id']}/review"
        cookie = {"Cookie": f"cuttle_session={token}"}
        async with stage.session.post(url, headers=cookie, raise_for_status=True):
            pass


async def learners(postgres: Postgres) -> None:
    """100 games at a move a second, beside 40 reviews and 40 people who try a puzzle every 5 s."""
    async with staged(postgres) as stage:
        await stage.release(await stage.ranked_players(100))
        await stage.until(lambda: stage.tally.games >= LEARNERS)
        stage.tally.pause = 1
        await stage.watch(3)  # until the games have slowed down
        await stage.watch(WATCH_SECONDS)
        print(f"alone: {stage.latency}")
        await _ask_for_reviews(stage)
        async with asyncio.TaskGroup() as tasks:
            solvers = [tasks.create_task(_try_puzzles(stage)) for _ in range(LEARNERS)]
            await stage.watch(WATCH_SECONDS)
            for solver in solvers:
                solver.cancel()
        print(f"beside them: {stage.latency}")


SCENARIOS = {"learners": learners}
