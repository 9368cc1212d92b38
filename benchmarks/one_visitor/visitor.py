"""One address that asks for one thing as fast as it is allowed, signed in and signed out."""

import asyncio
import itertools
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

import aiohttp
import orjson

from benchmarks.load.clients import Client, Tally
from benchmarks.one_visitor.targets import ENDS_A_SIGN_IN, Target
from cuttle.web.guard import COOKIE, REQUESTS_PER_SECOND
from cuttle.web.sockets.session import EVENTS_PER_SECOND

# From a range kept for examples. It is only ever a header, which the benchmark's server trusts.
ADDRESS = "192.0.2.1"
AT_ONCE = 8
# Files of the client are not counted, so only their cost limits them.
FILES_PER_SECOND = 1000


class Visitor:
    def __init__(self, session: aiohttp.ClientSession, url: str, token: str) -> None:
        self._session = session
        self._url = url
        self._tokens = [token, None] * (AT_ONCE // 2)
        self._sockets = [Client(Tally(), each) for each in self._tokens]

    async def connect(self) -> None:
        for socket in self._sockets:
            await socket.connect(self._session, self._url)

    async def close(self) -> None:
        await asyncio.gather(*(socket.close() for socket in self._sockets))

    @asynccontextmanager
    async def asking(self, target: Target) -> AsyncIterator[Counter[str]]:
        """Counts the answers by their status or error code."""
        answers: Counter[str] = Counter()
        paths = itertools.cycle(target.paths)
        rate = FILES_PER_SECOND if target.paths[0].startswith("/assets/") else REQUESTS_PER_SECOND
        apart = 1 / EVENTS_PER_SECOND if target.method == "EVENT" else AT_ONCE / rate
        stopping = False

        async def keep_asking(lane: int) -> None:
            await asyncio.sleep(apart * lane / AT_ONCE)
            while not stopping:
                due = asyncio.get_running_loop().time() + apart
                answers[await self._ask(target, next(paths), lane, lambda: stopping)] += 1
                await asyncio.sleep(due - asyncio.get_running_loop().time())

        async with asyncio.TaskGroup() as tasks:
            for lane in range(AT_ONCE):
                tasks.create_task(keep_asking(lane))
            yield answers
            stopping = True

    async def _ask(self, target: Target, path: str, lane: int, stopping: Callable[[], bool]) -> str:
        token = self._tokens[lane]
        if target.method == "EVENT":
            answer = await self._sockets[lane].call(path, **target.body)
            return "ok" if answer["ok"] else str(answer["error"]["code"])
        if target.method == "CONNECT":
            socket = Client(Tally(), token)
            await socket.connect(self._session, self._url)
            await socket.close()
            return "ok"
        if token and path.startswith(ENDS_A_SIGN_IN):
            token = await self._new_guest()
        async with self._session.request(
            target.method,
            self._url + path,
            data=None if target.body is None else orjson.dumps(target.body),
            headers={"Content-Type": "application/json", "Cookie": f"{COOKIE}={token or ''}"},
        ) as response:
            async for _ in response.content.iter_any():
                if stopping():  # a long download need not be waited for
                    break
            return str(response.status)

    async def _new_guest(self) -> str | None:
        async with self._session.post(f"{self._url}/api/auth/guest") as response:
            return response.cookies[COOKIE].value if response.ok else None
