import asyncio
import multiprocessing
import os
import time

import pytest

from cuttle.errors import Unavailable
from cuttle.runtime.process_pool import ProcessPool
from tests.support.player import eventually
from tests.support.service import START_SECONDS


def long_job(begun):
    begun.touch()
    time.sleep(1)


def stop_during_a_job(begun):
    async def has_begun():
        return begun.exists()

    async def serve():
        pool = ProcessPool(workers=1)
        job = asyncio.create_task(pool.run(long_job, begun))
        await eventually(has_begun, START_SECONDS)
        job.cancel()
        await pool.close()

    asyncio.run(serve())


def test_a_worker_process_exits_when_it_is_stopped_during_a_job(tmp_path):
    # Started as `cuttle serve --workers` starts each of its own.
    worker = multiprocessing.get_context("spawn").Process(
        target=stop_during_a_job, args=(tmp_path / "begun",)
    )
    worker.start()
    worker.join(START_SECONDS)
    exit_code = worker.exitcode
    worker.kill()
    assert exit_code == 0


async def test_a_closed_pool_starts_no_process():
    pool = ProcessPool()
    await pool.close()
    with pytest.raises(Unavailable):
        await pool.run(os.getpid)
