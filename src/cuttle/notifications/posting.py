"""Posting to an outside service: to that very URL, briefly, and without ever quoting it."""

import asyncio
import math
import time
from collections.abc import Collection, Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from functools import cached_property

import httpx
import orjson

from cuttle.notifications.outbox import SendError

TIMEOUT_SECONDS = 10
MAX_ANSWER_BYTES = 4096
GONE = (404, 410)


class Poster:
    @cached_property
    def _client(self) -> httpx.AsyncClient:
        # The outbox limits each service by itself. A shared limit would let one hold up the rest.
        limits = httpx.Limits(max_connections=None)
        return httpx.AsyncClient(
            follow_redirects=False, trust_env=False, timeout=None, limits=limits
        )

    async def post(
        self, url: str, body: bytes, headers: Mapping[str, str], final: Collection[int] = GONE
    ) -> None:
        """Raises `SendError`. `final` has the statuses that trying again would not change."""
        headers = {**headers, "Accept-Encoding": "identity"}
        try:
            async with (
                asyncio.timeout(TIMEOUT_SECONDS),
                self._client.stream("POST", url, content=body, headers=headers) as response,
            ):
                answer = await _start_of(response)
        except (httpx.HTTPError, httpx.InvalidURL, TimeoutError) as error:
            raise SendError(type(error).__name__) from None
        if not response.is_success:
            wait = retry_after(response.headers.get("retry-after", ""), answer)
            status = response.status_code
            raise SendError(f"HTTP {status}", final=status in final, retry_after=wait)

    async def close(self) -> None:
        if "_client" in vars(self):
            await self._client.aclose()


async def _start_of(response: httpx.Response) -> bytes:
    answer = b""
    async for chunk in response.aiter_raw():
        answer += chunk
        if len(answer) > MAX_ANSWER_BYTES:
            break
    return answer


def retry_after(header: str, body: bytes) -> float:
    """The longest wait asked for: by the header, as seconds or a date, or by Discord's JSON."""
    waits = [0.0]
    with suppress(ValueError):
        waits.append(float(header))
    with suppress(ValueError):
        waits.append(parsedate_to_datetime(header).timestamp() - time.time())
    with suppress(ValueError, TypeError, KeyError):
        waits.append(float(orjson.loads(body)["retry_after"]))
    return max(filter(math.isfinite, waits))
