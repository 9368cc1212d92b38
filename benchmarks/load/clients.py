"""Light Socket.IO clients. The load generator shares the machine, so it speaks the wire itself."""

import asyncio
import random
import time
from dataclasses import dataclass, field
from typing import Any

import aiohttp
import orjson


@dataclass
class Tally:
    """What a crowd of clients has seen, and the pace that it keeps."""

    pause: float = 0.0
    """The mean number of seconds before each move."""
    until_ply: int | None = None
    """No move is made from this ply on."""
    moves: int = 0
    games: int = 0
    refusals: list[str] = field(default_factory=list)
    latencies: list[float] = field(default_factory=list)
    sizes: list[tuple[int, int]] = field(default_factory=list)  # ply, bytes
    sent_at: dict[tuple[str, int], float] = field(default_factory=dict)  # by game and mover


class Client:
    """A socket that keeps itself alive and otherwise only listens."""

    def __init__(self, tally: Tally, token: str | None = None) -> None:
        self.tally = tally
        self.token = token
        self.snapshots = 0
        self._acks: dict[int, asyncio.Future[dict[str, Any]]] = {}
        self._last_id = 0

    async def connect(self, session: aiohttp.ClientSession, url: str) -> None:
        self._socket = await session.ws_connect(
            f"{url}/socket.io/?EIO=4&transport=websocket",
            headers={"Cookie": f"cuttle_session={self.token}"} if self.token else None,
        )
        await self._socket.receive_str()
        await self._socket.send_str("40")
        answer = await self._socket.receive_str()
        if not answer.startswith("40"):
            raise RuntimeError(f"The server refused a socket: {answer}")
        self._listening = asyncio.create_task(self._listen())

    async def close(self) -> None:
        self._listening.cancel()
        await self._socket.close()

    async def send(self, event: str, **payload: object) -> None:
        self._last_id += 1
        await self._socket.send_str(f"42{self._last_id}{orjson.dumps([event, payload]).decode()}")

    async def call(self, event: str, **payload: object) -> dict[str, Any]:
        answer = self._acks[self._last_id + 1] = asyncio.get_running_loop().create_future()
        await self.send(event, **payload)
        return await answer

    async def _listen(self) -> None:
        async for message in self._socket:
            text = message.data
            if text.startswith('42["game:state"'):
                self.snapshots += 1
                await self.on_state(text)
            elif text.startswith("43"):
                number, _, rest = text[2:].partition("[")
                answer = orjson.loads(rest[:-1])
                if not answer["ok"]:
                    self.tally.refusals.append(answer["error"]["code"])
                if waiting := self._acks.pop(int(number), None):
                    waiting.set_result(answer)
            elif text.startswith('42["game:start"'):
                await self.on_start(orjson.loads(text[2:])[1]["game_id"])
            elif text.startswith('42["me:changed"'):
                await self.on_me_changed()
            elif text == "2":
                await self._socket.send_str("3")

    async def on_state(self, text: str) -> None:
        pass

    async def on_start(self, game_id: str) -> None:
        pass

    async def on_me_changed(self) -> None:
        pass


class Player(Client):
    """Takes its seat, plays legal moves at random, and always wants a rematch."""

    def __init__(self, tally: Tally, token: str | None = None) -> None:
        super().__init__(tally, token)
        self.state: dict[str, Any] | None = None
        self._answered: tuple[str, int, str] | None = None
        self._waiting: asyncio.Task[None] | None = None

    async def on_start(self, game_id: str) -> None:
        await self.send("game:join", game_id=game_id)

    async def on_state(self, text: str) -> None:
        state = self.state = orjson.loads(text[2:])[1]
        if sent_at := self.tally.sent_at.pop((state["game_id"], 1 - state["seat"]), None):
            self.tally.latencies.append(time.perf_counter() - sent_at)
            self.tally.sizes.append((state["ply"], len(text)))
        await self.act()

    async def act(self) -> None:
        state, tally = self.state, self.tally
        if state is None or (tally.until_ply is not None and state["ply"] >= tally.until_ply):
            return
        decision = (state["game_id"], state["ply"], state["status"])
        if decision == self._answered:
            return
        self._answered = decision
        if state["status"] == "over":
            tally.games += state["seat"] == 0
            await self.send("game:rematch", game_id=state["game_id"])
        elif state["legal"] and tally.pause:
            self._waiting = asyncio.create_task(self._move_later(state))
        elif state["legal"]:
            await self._move(state)

    async def _move_later(self, state: dict[str, Any]) -> None:
        await asyncio.sleep(random.uniform(0, 2 * self.tally.pause))
        await self._move(state)

    async def _move(self, state: dict[str, Any]) -> None:
        self.tally.moves += 1
        self.tally.sent_at[state["game_id"], state["seat"]] = time.perf_counter()
        move = random.choice(state["legal"])
        await self.send("game:move", game_id=state["game_id"], ply=state["ply"], move=move)

    async def close(self) -> None:
        if self._waiting:
            self._waiting.cancel()
        await super().close()


class BarePlayer(Client):
    """Its counterpart for the bare server: it answers every other ply."""

    def __init__(self, tally: Tally, number: int) -> None:
        super().__init__(tally)
        self.game_id, self.seat = f"game{number // 2}", number % 2

    async def on_state(self, text: str) -> None:
        await self.act(orjson.loads(text[2:])[1]["ply"])

    async def act(self, ply: int) -> None:
        if ply % 2 == self.seat and self.tally.until_ply is None:
            self.tally.moves += 1
            await self.send("game:move", game_id=self.game_id, ply=ply, move="points 9H")
