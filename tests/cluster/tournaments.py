"""Tournaments among the faults: their entrants, a director who runs one after another, an audit."""

import asyncio
import itertools
from collections import Counter, defaultdict

import httpx

from cuttle.tournaments.model import FORFEITS
from tests.cluster.line import LineDown
from tests.cluster.regulars import RETRY_SECONDS, Regular

ENTRANTS = 4
LAST_PLY = 3
POLL_SECONDS = 0.3
# With no match being played, a tournament has no reason to stand still for this many looks.
MOST_IDLE_POLLS = 50
SETUPS = (
    {"format": "swiss", "rounds": 2},
    {"format": "knockout", "best_of": 3},
    {"format": "double_knockout"},
    {"format": "round_robin"},
    {"format": "arena", "minutes": 1},
)


class Entrant(Regular):
    """Plays only what a tournament calls it to, and resigns early so that rounds turn over."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self._unseen_endings = []

    async def seek(self):
        pass

    def _follow(self, game_id):
        # The next round can call a player whose last game ended while they were cut off.
        seen_to_end = self.state is not None and self.state["status"] == "over"
        if self.game_id not in (None, game_id) and not seen_to_end:
            self._unseen_endings.append(self.game_id)
        super()._follow(game_id)

    async def _act(self):
        if not self._unseen_endings:
            return await super()._act()
        if (await self.ask("game:join", game_id=self._unseen_endings[0]))["ok"]:
            del self._unseen_endings[0]
        return True

    async def _decide(self, state):
        if state["ply"] >= LAST_PLY and self.has_moved:
            await self.ask("game:resign", game_id=state["game_id"])
            await self._pause(0.05)
        else:
            await super()._decide(state)


class Director:
    def __init__(self, account, entrants, cluster, journal, dice):
        self.finished = 0
        self._account = account
        self._entrants = entrants
        self._cluster = cluster
        self._journal = journal
        self._dice = dice

    async def _ask(self, account, method, path, body=None):
        """By any process, until one answers. A repeat may be refused, as having been done."""
        while True:
            try:
                url = f"{self._cluster.route(self._dice)}/api/tournaments{path}"
                response = await account.http.request(method, url, json=body)
                if response.status_code < 500:
                    return response.json()
            except (LineDown, httpx.TransportError):
                pass
            await asyncio.sleep(RETRY_SECONDS)

    async def run(self):
        for setup in itertools.cycle(SETUPS):
            body = {"name": "Trial", "rated": True, "break_seconds": 0, **setup}
            path = "/" + (await self._ask(self._account, "POST", "", body))["tournament_id"]
            for entrant, action in itertools.product(self._entrants, ("join", "check-in")):
                await self._ask(entrant.account, "POST", f"{path}/{action}")
            await self._ask(self._account, "POST", f"{path}/start")
            await self._watch(path)
            self.finished += 1

    async def _watch(self, path):
        idle = 0
        while True:
            page = await self._ask(self._account, "GET", path)
            self._journal.match_results.update(
                (match["match_id"], match["result"], match["winner_side"])
                for match in page["matches"]
                if match["status"] == "over"
            )
            if page["status"] != "running":
                return
            idle = 0 if any(each["status"] == "playing" for each in page["matches"]) else idle + 1
            if idle == MOST_IDLE_POLLS:
                self._journal.stuck_rounds.append((page["tournament_id"], page["round"]))
            await asyncio.sleep(POLL_SECONDS)


def _games_by_series(evidence):
    series = defaultdict(list)
    for game in sorted(evidence.games.values(), key=lambda game: game["series"]["number"]):
        if game["source"] == "tournament":
            series[game["series_id"]].append(game)
    return series


def _result(match):
    """Pages show a match as over once its last game has reported, before its row is settled."""
    if match["status"] == "over" or match["report"] is None:
        return match["result"], match["winner"]
    first, second = match["wins"]
    return match["report"][0], None if first == second else int(second > first)


def matches_played_once(evidence):
    """Each tournament game is in one match, whose score and result are those of its games."""
    series = _games_by_series(evidence)
    for match in evidence.matches:
        games = series.pop(match["series_id"], [])
        if match["game_ids"] != [game["id"] for game in games]:
            yield f"match {match['id']} lists other games than those of its series"
        elif games and match["result"] != "unplayed":
            score = games[-1]["series"]
            if match["wins"] != score["wins"]:
                yield f"match {match['id']} has another score than its games"
            if score["over"] != (match["status"] == "over" or match["report"] is not None):
                yield f"match {match['id']} and its series disagree on whether it is over"
            if match["status"] == "over" and score["winner"] not in (None, match["winner"]):
                yield f"match {match['id']} went to whoever lost its games"
    yield from (f"series {series_id} was played for no match" for series_id in series)
    rounds = Counter(
        (match["tournament_id"], match["round"], match[side])
        for match in evidence.matches
        for side in ("first_id", "second_id")
        if match["closes"] is None  # an arena has no rounds
    )
    yield from (f"{seat} was paired {n} times" for seat, n in rounds.items() if n > 1)
    stored = {match["id"]: _result(match) for match in evidence.matches}
    for match_id, *shown in evidence.journal.match_results:
        if stored.get(match_id) != tuple(shown):
            yield f"match {match_id} was shown to end as {shown}, not {stored.get(match_id)}"


def rounds_go_on(evidence):
    """No round stood still, and no match was forfeited, since the entrants always come."""
    for tournament_id, number in evidence.journal.stuck_rounds:
        yield f"tournament {tournament_id} stood still after round {number}"
    for match in evidence.matches:
        if match["result"] in FORFEITS:
            yield f"match {match['id']} was forfeited: {match['result']}"
