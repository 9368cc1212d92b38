"""Playing the games that one socket has joined."""

import time
from collections.abc import Callable
from contextlib import suppress

from cuttle.bots import Bot, BotError
from cuttle.client.link import Json, Link, Outage, Refused
from cuttle.client.seat import Seat

# A bot has one live seat, so it does not keep it long for a challenger who never comes.
NO_SHOW_SECONDS = 60
# Nor for one who stays at the table and never moves.
IDLE_SECONDS = 600


class Games:
    def __init__(self, link: Link, bot: Bot, say: Callable[[str], None]) -> None:
        self._link = link
        self._bot = bot
        self._say = say
        self._seats: dict[str, Seat] = {}
        self._answered: dict[str, int] = {}
        self._latest: dict[str, tuple[Json, float]] = {}  # of each joined game, and when it came
        self._unread: dict[str, Json] = {}
        self._live_position: tuple[str, str, int] | None = None
        self._moved_at = time.monotonic()
        self.ended_at = float("-inf")
        """When the last live game ended, on the monotonic clock."""

    def hear(self, state: Json) -> None:
        game_id = state["game_id"]
        if game_id in self._latest and state["version"] < self._latest[game_id][0]["version"]:
            return
        self._latest[game_id] = state, time.monotonic()
        self._unread[game_id] = state
        position = game_id, state["status"], state["ply"]
        if "correspondence" not in state and position != self._live_position:
            self._live_position, self._moved_at = position, time.monotonic()
        if state["status"] == "playing":
            seat = self._seats.setdefault(game_id, Seat(state))
            seat.see(state["ply"], state["view"], (state["events"] or [None])[-1])

    def next_state(self) -> Json | None:
        """A live game's comes first, as its clock may be running."""
        waiting = sorted(self._unread.values(), key=lambda state: "correspondence" in state)
        return self._unread.pop(waiting[0]["game_id"]) if waiting else None

    async def answer(self, state: Json) -> bool:
        """True if that took a move."""
        game_id, other, moving = state["game_id"], 1 - state["seat"], False
        if state["status"] == "over":
            if self._seats.pop(game_id, None) or not state["ply"]:
                self._say(_result(state))
            self.ended_at = time.monotonic()
        elif state["legal"] and self._answered.get(game_id) != state["ply"]:
            moving = True
            await self._move(state)
        elif state.get("draw_offer") == other:
            await self._link.send("game:decline", game_id=game_id)
        # A socket can be at only a few games, and there may be 50 by correspondence.
        if state["status"] == "over" or "correspondence" in state:
            await self._link.send("game:leave", game_id=game_id)
            self._latest.pop(game_id, None)
            self._unread.pop(game_id, None)
        return moving

    async def _move(self, state: Json) -> None:
        game_id, ply = state["game_id"], state["ply"]
        seat = self._seats.setdefault(game_id, Seat(state))
        try:
            move = await seat.choose(self._link, self._bot, state)
        except BotError as error:
            await self._give_up(state)
            where = f"move {ply + 1} of {self._link.url}/game/{game_id}"
            raise BotError(f"failed at {where}: {error}") from None
        if move is not None:
            self._answered[game_id] = ply
            with suppress(Refused):  # the game ended while the bot thought
                await self._link.send("game:move", game_id=game_id, ply=ply, move=move.text)

    async def _give_up(self, state: Json) -> None:
        """Nobody is left waiting at a live table. A correspondence game can wait for a repair."""
        if "correspondence" not in state:
            for event in ("game:resign", "series:leave"):
                with suppress(Refused, Outage):
                    await self._link.send(event, game_id=state["game_id"])

    async def attend(self, me: Json) -> None:
        """Go to the live game, or else to one that waits for a move."""
        unfinished = {me["game_id"], *(each["game_id"] for each in me["correspondence"])}
        for game_id in self._answered.keys() | self._seats.keys():
            if game_id not in unfinished and game_id not in self._latest:
                self._answered.pop(game_id, None)
                self._seats.pop(game_id, None)
        if (live := me["game_id"]) and live not in self._latest:
            await self._link.send("game:join", game_id=live)
        elif live:
            await self._end_if_deserted(*self._latest[live])
        if due := [each["game_id"] for each in me["correspondence"] if each["my_turn"]]:
            await self._link.send("game:join", game_id=due[0])

    async def _end_if_deserted(self, state: Json, heard_at: float) -> None:
        waited, away = time.monotonic() - heard_at, state.get("away", [None, None])
        by_challenge = state["rated_reason"] == "challenge"  # a tournament has its own deadline
        if (ms := away[1 - state["seat"]]) is not None and waited >= ms / 1000:
            await self._link.send("game:claim", game_id=state["game_id"])
        elif waited >= NO_SHOW_SECONDS and state["status"] == "waiting" and by_challenge:
            await self._link.send("game:resign", game_id=state["game_id"])
        elif by_challenge and time.monotonic() >= self._moved_at + IDLE_SECONDS:
            self._say(f"{_opponent(state)} has stopped moving, so the bot gives up its seat.")
            await self._give_up(state)


def _opponent(state: Json) -> str:
    return str(state["players"][1 - state["seat"]]["username"])


def _result(state: Json) -> str:
    winner, reason = state["outcome"]["winner"], state["outcome"]["reason"]
    opponent = _opponent(state)
    if reason == "aborted":
        return f"The game against {opponent} was called off."
    verb = "Drew" if winner is None else "Won" if winner == state["seat"] else "Lost"
    return f"{verb} against {opponent} ({reason})."
