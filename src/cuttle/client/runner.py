"""Keeping a bot on a site, through outages and restarts."""

import asyncio
import random
from collections.abc import Callable
from contextlib import suppress

import aiohttp

from cuttle.bots import Bot
from cuttle.client.games import Games
from cuttle.client.link import ConnectError, Json, Link, Outage, Refused
from cuttle.client.offers import Offers

RETRY_SECONDS = (0.25, 0.5, 1, 1, 2, 2, 2, 2, 2, 2, 5)
# The site says when anything changes, so these only serve what falls due with time.
BUSY_LOOK_SECONDS = 3
IDLE_LOOK_SECONDS = 30


class _Visit:
    """One socket's life. Each begins knowing nothing, so an outage leaves nothing to repair."""

    def __init__(self, link: Link, bot: Bot, say: Callable[[str], None]) -> None:
        self._link = link
        self._games = Games(link, bot, say)
        self._offers = Offers(link, say)
        self._news = asyncio.Event()
        self._must_look = True

    def hear(self, event: str, payload: Json) -> None:
        if event == "game:state":
            self._games.hear(payload)
        self._must_look |= event == "me:changed"
        self._news.set()

    async def play(self) -> None:
        seconds = IDLE_LOOK_SECONDS
        while True:
            self._news.clear()
            with suppress(Refused):  # things have moved on, and the site will say how
                if state := self._games.next_state():
                    if await self._games.answer(state) and "correspondence" in state:
                        self._must_look = True  # for the next one that waits
                elif self._must_look:
                    self._must_look = False
                    me = await self._link.request("GET", "/api/me")
                    busy = me["game"] or me["challenges"] or me["series"]
                    seconds = BUSY_LOOK_SECONDS if busy else IDLE_LOOK_SECONDS
                    await self._games.attend(me)
                    await self._offers.take(me, self._games.ended_at)
                else:
                    await self._wait(seconds)

    async def _wait(self, seconds: float) -> None:
        try:
            await asyncio.wait_for(self._news.wait(), seconds)
        except TimeoutError:
            self._must_look = True


async def _play_until_closed(visit: _Visit, closed: asyncio.Event) -> None:
    playing, closing = asyncio.create_task(visit.play()), asyncio.create_task(closed.wait())
    try:
        await asyncio.wait((playing, closing), return_when=asyncio.FIRST_COMPLETED)
        if playing.done():
            playing.result()
    finally:
        playing.cancel()
        closing.cancel()
    raise Outage("it closed the connection")


async def _bot_name(link: Link) -> str:
    try:
        me = await link.request("GET", "/api/me")
    except Refused as refusal:
        raise Outage(str(refusal)) from None
    if "username" not in me:
        raise Outage("its answer is not a Cuttle Club site's")
    if not me.get("bot"):
        raise ConnectError(
            f"The token is {me['username']}'s, which is not a bot account. Register an account"
            f" for the bot, and make it a bot account at {link.url}/settings"
        )
    return str(me["username"])


async def stay_connected(bot: Bot, url: str, token: str, say: Callable[[str], None]) -> None:
    """Runs until cancelled. Raises BotError or ConnectError if the bot or its setup is at fault."""
    failures: int | None = None  # since it was last connected, if it ever was
    async with aiohttp.ClientSession() as session:
        link = Link(url, token, session)
        while True:
            visit = _Visit(link, bot, say)
            try:
                name = await _bot_name(link)
                async with link.socket(visit.hear) as closed:
                    say(f"Connected as {name}. Challenge it at {url}/player/{name}")
                    failures = 0
                    await _play_until_closed(visit, closed)
            except Outage as outage:
                if failures is None:
                    raise ConnectError(f"Cannot play on {url}: {outage}") from None
                if not failures:
                    say(f"Lost the site: {outage}. Trying again until it is back.")
                # Spread out, so that a site's bots do not all return at once.
                pause = RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)]
                await asyncio.sleep(pause * random.uniform(0.75, 1.25))
                failures += 1
