"""What a bot says yes to: challenges, next games, rematches and tournaments."""

import time
from collections.abc import Awaitable, Callable

from cuttle.client.link import Json, Link, Refused

# How long the other player in a series has the bot to themselves after each game.
SERIES_HOLD_SECONDS = 30
# A tournament that has said no is not asked at every look, which would use up the rate limit.
ASK_AGAIN_SECONDS = 30


class Offers:
    """What cannot be taken yet is left open, as declining would count against whoever asked."""

    def __init__(self, link: Link, say: Callable[[str], None]) -> None:
        self._link = link
        self._say = say
        self._ready_after: set[str] = set()
        self._last_refusal = ""
        self._not_before: dict[str, float] = {}

    async def take(self, me: Json, last_game_ended_at: float) -> None:
        for entry in me["tournaments"]:
            if entry["next"] in ("invited", "paused", "left_out") and not entry["real_cards"]:
                path = f"/api/tournaments/{entry['tournament_id']}/join"
                await self._post(path, f"Entered {entry['name']}.")
        # Oldest first.
        challenges = [each for each in me["challenges"][::-1] if each["opponent"] == me["username"]]
        for challenge in challenges:
            if challenge["days"]:
                await self._accept(challenge)

        if me["game"] and me["game"]["game"]["players"][1]["kind"] != "bot":
            await self._accept_rematch(me)  # only one by correspondence can stand now
            return
        if await self._play_on(me):
            return
        in_series = me["series"] and time.monotonic() < last_game_ended_at + SERIES_HOLD_SECONDS
        if in_series or any(entry["keeps_from_queue"] for entry in me["tournaments"]):
            return
        # Whoever has waited goes before a rematch, so that nobody keeps the bot for ever.
        for challenge in challenges:
            present = challenge["host_online"] and not challenge["host_playing"]
            if present and not challenge["days"] and await self._accept(challenge):
                return
        if await self._accept_rematch(me):
            return
        for entry in me["tournaments"]:
            if entry["next"] == "ready" and await self._arrange(entry):
                return

    async def _try(self, attempt: Awaitable[object], done: str = "") -> bool:
        try:
            await attempt
        except Refused as refusal:
            if str(refusal) != self._last_refusal:
                self._say(f"The site says: {refusal}")
            self._last_refusal = str(refusal)
            return False
        if done:
            self._say(done)
        return True

    async def _post(self, path: str, done: str = "") -> bool:
        if time.monotonic() < self._not_before.get(path, 0):
            return False
        if await self._try(self._link.request("POST", path), done):
            return True
        self._not_before[path] = time.monotonic() + ASK_AGAIN_SECONDS
        return False

    async def _accept(self, challenge: Json) -> bool:
        accepting = self._link.send("challenge:accept", challenge_id=challenge["challenge_id"])
        return await self._try(accepting, f"Accepted {challenge['host']['username']}'s challenge.")

    async def _rematch(self, game_id: str) -> bool:
        return await self._try(self._link.send("game:rematch", game_id=game_id))

    async def _accept_rematch(self, me: Json) -> bool:
        for game_id in me["offered_after"]:
            if await self._rematch(game_id):
                return True
        return False

    async def _play_on(self, me: Json) -> bool:
        """Say ready in each series, without waiting to be asked. True if a game has begun."""
        ready, self._ready_after = self._ready_after, set()
        for own in me["series"]:
            game_id = own["game"]["game_id"]
            self._ready_after.add(game_id)
            if own["opponent_ready"] and await self._rematch(game_id):
                return True
            if game_id not in ready:
                await self._rematch(game_id)
        return False

    async def _arrange(self, entry: Json) -> bool:
        """In a league, be ready for whoever is, and for other bots, which would never ask."""
        path = f"/api/tournaments/{entry['tournament_id']}"
        page = await self._link.request("GET", path)
        for match in page["viewer"]["matches"]:
            side = match["entrant_ids"].index(entry["entrant_id"])
            wanted = match["ready"][1 - side] or match["players"][1 - side] in page["bot_names"]
            if match["status"] == "waiting" and wanted and not match["ready"][side]:
                return await self._post(f"{path}/matches/{match['match_id']}/ready")
        return False
