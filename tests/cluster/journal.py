"""What the players were told and what was done to the site, for the audit. Times are Unix time."""

import time
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

_STAGES = ("waiting", "playing", "over")


def progress(status, ply):
    """A value that rises whenever a game goes on."""
    return _STAGES.index(status), ply


class SentMove(NamedTuple):
    game_id: str
    ply: int
    move: str


class Sighting(NamedTuple):
    at: float
    snapshot: dict


class Recovery(NamedTuple):
    """From the end of a fault until every player had seen their game go on."""

    fault: str
    seconds: float
    stuck: list[str]
    """The games that never did."""
    starved: float = 0.0
    """The longest that any one process was kept waiting for a processor meanwhile."""
    last: str = "people"
    """Who the slowest game was against."""


@dataclass
class Journal:
    sent: set[SentMove] = field(default_factory=set)
    acknowledged: list[SentMove] = field(default_factory=list)
    answers: Counter = field(default_factory=Counter)  # by event, and "ok" or the error's code
    reached: dict = field(default_factory=dict)  # progress, by game and seat
    last_unfinished: dict[str, Sighting] = field(default_factory=dict)
    outcomes: set = field(default_factory=set)  # game, winner and reason, as shown to a player
    forsaken: set[str] = field(default_factory=set)  # games that a player left on purpose
    outages: list[tuple[float, float]] = field(default_factory=list)
    censuses: list[list[dict]] = field(default_factory=list)  # of the unfinished games
    recoveries: list[Recovery] = field(default_factory=list)
    match_results: set = field(default_factory=set)  # match, result and winner, as a page showed
    stuck_rounds: list[tuple[str, int]] = field(default_factory=list)

    def answered(self, event, answer):
        code = "ok" if answer["ok"] else answer["error"]["code"]
        self.answers[event, code] += 1
        return code

    def saw(self, snapshot):
        game_id, outcome = snapshot["game_id"], snapshot["outcome"]
        self.reached[game_id, snapshot["seat"]] = progress(snapshot["status"], snapshot["ply"])
        last = self.last_unfinished.get(game_id)
        if outcome:
            self.outcomes.add((game_id, outcome["winner"], outcome["reason"]))
        elif last is None or last.snapshot["version"] < snapshot["version"]:
            self.last_unfinished[game_id] = Sighting(time.time(), snapshot)

    def went_on(self, game):
        """Whether everyone in the game has seen it get further than this row of a census."""
        then = progress(game["status"], len(game["moves"].splitlines()))
        seats = (0,) if game["bot_level"] else (0, 1)
        return all(self.reached.get((game["id"], seat), then) > then for seat in seats)
