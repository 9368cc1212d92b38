"""Players who play on through anything, by the same means as the browser client.

They never poll and never reload, so a push that the site fails to make good leaves them stuck.
"""

import asyncio
import time
import zlib

import httpx

from tests.cluster.journal import SentMove
from tests.cluster.line import Line, LineDown
from tests.support.games import race_for_points

# The browser client's own.
RECONNECT_SECONDS = (0.5, 2.0)
RETRY_SECONDS = 0.8

LONGEST_THOUGHT = 1.2
SEEK_AGAIN_SECONDS = 5
RESIGNING_CHANCE = 0.01
WHIM_CHANCE = 0.3


class Regular:
    """Plays rated games from the queue, and a rematch after about half of them."""

    def __init__(self, account, cluster, journal, dice):
        self.account = account
        self.game_id = None
        self.state = None
        self.line = None
        self.has_moved = False
        self.repeats = 0
        """How many more moves to send twice."""
        self._cluster = cluster
        self._journal = journal
        self._dice = dice
        self._state_at = 0.0
        self._seek_at = 0.0
        self._back_at = 0.0
        self._joined = None
        self._news = asyncio.Future()

    @property
    def playing(self):
        return (
            self.line is not None and self.state is not None and self.state["status"] == "playing"
        )

    async def run(self):
        while True:
            try:
                url = self._cluster.route(self._dice)
                async with Line(url, self.account.http.cookies, self._hear) as self.line:
                    await self._stay(url)
            except (LineDown, httpx.TransportError):
                self.line = None
                pause = self._dice.uniform(*RECONNECT_SECONDS)
                await asyncio.sleep(max(pause, self._back_at - time.monotonic()))

    def walk_away(self, seconds):
        self._journal.forsaken.add(self.game_id)
        self._back_at = time.monotonic() + seconds
        self.line.snap()

    async def seek(self):
        await self.ask("queue:join")

    async def ask(self, event, **payload):
        """The acknowledgement, after a pause if the site says to try again."""
        answer = await self.line.call(event, **payload)
        if self._journal.answered(event, answer) == "unavailable":
            self._seek_at = 0.0
            await self._pause(RETRY_SECONDS)
        return answer

    async def _stay(self, url):
        self._joined, self._seek_at = None, 0.0
        me = await self.account.http.get(f"{url}/api/me")
        if not me.is_success:
            raise LineDown
        self._follow(me.json()["game_id"] or self.game_id)
        while True:
            self._news = asyncio.Future()
            if not await self._act():
                await self.line.wait_for(self._news, 0.25)

    def _follow(self, game_id):
        if game_id != self.game_id:
            self.game_id, self.state, self._seek_at = game_id, None, 0.0

    def _hear(self, event, payload):
        if event == "game:start":
            self._follow(payload["game_id"])
        elif event == "game:state":
            self._journal.saw(payload)
            known = self.state["version"] if self.state else 0
            if payload["game_id"] == self.game_id and payload["version"] >= known:
                self.state, self._state_at = payload, time.monotonic()
        if not self._news.done():
            self._news.set_result(None)

    async def _act(self):
        """Do the next thing, and say whether there was one."""
        game_id, state = self.game_id, self.state
        if game_id is None:
            return await self._look_for_game()
        if self._joined != game_id or state is None:
            if (await self.ask("game:join", game_id=game_id))["ok"]:
                self._joined = game_id
        elif state["status"] == "over":
            return await self._play_again(state)
        elif self._may_claim(state):
            await self.ask("game:claim", game_id=game_id)
            await self._pause(0.25)
        elif state["legal"]:
            await self._decide(state)
        else:
            return False
        return True

    async def _look_for_game(self):
        if time.monotonic() >= self._seek_at:
            self._seek_at = time.monotonic() + SEEK_AGAIN_SECONDS
            await self.seek()
        return False

    async def _play_again(self, state):
        series, rematch = state["series"], state.get("rematch")
        unfinished = series["best_of"] not in (None, 1) and not series["over"]
        # Both players toss the same coin.
        if not rematch or not (unfinished or zlib.crc32(state["game_id"].encode()) % 2):
            self._follow(None)
        elif rematch["next_game_id"]:
            self._follow(rematch["next_game_id"])
        elif not rematch["offers"][state["seat"]]:
            await self.ask("game:rematch", game_id=state["game_id"])
        return False

    def _may_claim(self, state):
        wait = state.get("away", (None, None))[1 - state["seat"]]
        waited = time.monotonic() - self._state_at
        return state["status"] == "playing" and wait is not None and waited >= wait / 1000

    async def _decide(self, state):
        await self._pause(self._state_at + self._thought(state) - time.monotonic())
        if self._dice.random() < RESIGNING_CHANCE:
            await self.ask("game:resign", game_id=state["game_id"])
            return
        whim = self._dice.random() < WHIM_CHANCE
        text = self._dice.choice(state["legal"]) if whim else race_for_points(state)
        move = SentMove(state["game_id"], state["ply"], text)
        codes = {"unavailable"}
        while codes == {"unavailable"} and self.state is not None and self.state["ply"] == move.ply:
            codes = await self._send(move)
        if "ok" not in codes:
            self._joined = None

    def _thought(self, state):
        """Spends what the increments add, so that no clock grows long enough to hide an outage."""
        if state["clock"] is None:
            return self._dice.uniform(0.1, LONGEST_THOUGHT)
        spare = state["clock"]["ms"][state["seat"]] / 1000 - (state["clock"]["initial"] - 0.5)
        return min(max(spare, 0.05), LONGEST_THOUGHT)

    async def _send(self, move):
        self._journal.sent.add(move)
        if not self.repeats:
            return {await self._submit(self.line, move)}
        self.repeats -= 1
        # The copy goes by a second socket, which may be on another process, so the two race.
        async with Line(self._cluster.route(self._dice), self.account.http.cookies) as other:
            copies = [self._submit(line, move) for line in (self.line, other, self.line)]
            return set(await asyncio.gather(*copies, return_exceptions=True))

    async def _submit(self, line, move):
        code = self._journal.answered("game:move", await line.call("game:move", **move._asdict()))
        if code == "ok":
            self._journal.acknowledged.append(move)
            self.has_moved = True
        elif code == "unavailable":
            await self._pause(RETRY_SECONDS)
        return code

    async def _pause(self, seconds):
        await self.line.wait_for(asyncio.Future(), max(0.0, seconds))


class BotPlayer(Regular):
    async def seek(self):
        await self.ask("bot:start", rules="cttl", level=self._dice.choice((1, 2)))


class SeriesHost(Regular):
    """Challenges `guest` to timed series."""

    guest = None

    async def seek(self):
        answer = await self.ask(
            "challenge:create",
            rules=self._dice.choice(("cttl", "classic", "tournament")),
            best_of=3,
            clock=self._cluster.clock,
            opponent=self.guest.account.username,
        )
        self.guest.invitation = answer.get("challenge_id")


class SeriesGuest(Regular):
    invitation = None

    async def _look_for_game(self):
        invitation, self.invitation = self.invitation, None
        if invitation:
            await self.ask("challenge:accept", challenge_id=invitation)
        return False
