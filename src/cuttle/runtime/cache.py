"""Keeping what was costly to work out and cannot change, within a bound on memory."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, Generic, TypeVar

from cuttle.cost import metered

V = TypeVar("V")


class Cache(Generic[V]):
    """What was used longest ago goes first. A key must name all that its value depends on."""

    def __init__(self, most_bytes: int, size_of: Callable[[V], int]) -> None:
        self._bytes_left = most_bytes
        self._size_of = size_of
        self._values: OrderedDict[Hashable, V] = OrderedDict()
        self._making: dict[Hashable, asyncio.Task[V]] = {}

    def get(self, key: Hashable) -> V | None:
        if key in self._values:
            self._values.move_to_end(key)
        return self._values.get(key)

    def put(self, key: Hashable, value: V) -> None:
        if key in self._values:
            self._bytes_left += self._size_of(self._values.pop(key))
        self._values[key] = value
        self._bytes_left -= self._size_of(value)
        while self._bytes_left < 0:
            self._bytes_left += self._size_of(self._values.popitem(last=False)[1])

    async def get_or_make(self, key: Hashable, make: Callable[[], Coroutine[Any, Any, V]]) -> V:
        value = self.get(key)
        return await self.remake(key, make) if value is None else value

    async def remake(self, key: Hashable, make: Callable[[], Coroutine[Any, Any, V]]) -> V:
        """Callers who ask at the same time share one making."""

        async def make_and_keep() -> V:
            try:
                self.put(key, value := await metered(make()))
                return value
            finally:
                del self._making[key]

        if key not in self._making:
            self._making[key] = asyncio.create_task(make_and_keep())
        return await asyncio.shield(self._making[key])
