"""A tournament played out on its rules alone, with no database and no games."""

import contextlib
import random

from cuttle.db.transaction import Moment
from cuttle.errors import Refusal
from cuttle.tournaments import entries, matches, progress, rulings
from cuttle.tournaments.formats import standings_of, swiss
from cuttle.tournaments.model import Report, State, Tournament
from cuttle.tournaments.setup import Setup

EPOCH = 1_800_000_000
DIRECTOR = 0


class Simulation:
    """Entrants are numbered from 1, by seed. Everyone is online."""

    def __init__(self, format, entrants, *, seed=0, pair=swiss.pairings, **choices):
        setup = Setup("Test", format, **{"clock": "300+5", "break_seconds": 0, **choices})
        self.state = State(Tournament("id", "CODE", setup, DIRECTOR, EPOCH), {}, {})
        self.now = Moment(1.0, EPOCH)
        self.pair = pair
        self.random = random.Random(seed)
        for _ in range(entrants):
            self.join()
        progress.start(self.state, self.state.entrants, self.now)
        self.advance()

    @property
    def over(self):
        return self.state.tournament.status == "over"

    @property
    def playing(self):
        return [match for match in self.state.open_matches if match.status == "playing"]

    def round(self, number):
        return [match.players for match in self.state.matches.values() if match.round == number]

    def ranks(self):
        return {row.entrant_id: row.rank for row in standings_of(self.state)}

    def join(self):
        user_id = len(self.state.entrants) + 1
        entrant = entries.new_entrant(self.state, user_id, f"p{user_id}", "member", 1500, EPOCH)
        entries.require_may_join(self.state, "member", entrant)
        entries.activate(self.state, entrant, self.now)

    def advance(self, seconds=0):
        state, paired = self.state, {}
        self.now = Moment(self.now.site + seconds, self.now.wall + seconds)
        while draw := progress.advance(state, progress.Facts(state.entrants, (), paired), self.now):
            paired = {draw: self.pair(draw)}
        for match in state.open_matches:
            if matches.is_due(match, self.now.site) and matches.call(state, match, self.now.site):
                matches.begin(state, match, "game", match.id, matches.first_dealer(state, match))

    def report(self, match, winner=None, *, no_shows=()):
        """End a match as its games would. `winner` is an entrant, and `no_shows` are sides."""
        wins = tuple(int(each == winner) for each in match.players)
        report = Report("no_show" if no_shows else "played", no_shows, self.now.site)
        self.state.put(match._replace(wins=wins, report=report))
        self.advance()

    def match_of(self, entrant_id):
        return next(match for match in self.playing if entrant_id in match.players)

    def win(self, *winners):
        for winner in winners:
            self.report(self.match_of(winner), winner)

    def play_out(self, choose=min):
        while not self.over:
            for match in self.playing:
                self.report(match, choose(match.players))

    def act_at_random(self):
        """One of the things that can happen in an evening. The rules may refuse it."""
        state, rng = self.state, self.random
        entrant = rng.choice(list(state.entrants.values()))
        match = rng.choice(list(state.matches.values()) or [None])
        arranged = [each for each in state.open_matches if each.due is None]
        roll, trial = rng.random(), state.copy()
        with contextlib.suppress(Refusal):
            if roll < 0.02 and entrant.entered:
                entries.leave(trial, entrant, rng.choice(["withdrawn", "removed"]), self.now.site)
            elif roll < 0.05:
                self.join()
                trial = state
            elif roll < 0.2 and entrant.status == "paused":
                entries.activate(trial, entrant, self.now)
            elif 0.2 < roll < 0.22 and entrant.entered:
                entries.pause(trial, entrant)
            elif 0.22 < roll < 0.3 and match:
                rulings.enter_result(
                    trial, match, rng.choice([0, 1, None]), None, DIRECTOR, self.now
                )
            elif 0.3 < roll < 0.36 and match:
                rulings.replay(trial, match, DIRECTOR, self.now)
            elif 0.36 < roll < 0.4:
                rulings.swap(trial, entrant.id, rng.choice(list(state.entrants)))
            elif 0.4 < roll < 0.7 and state.setup.manual_rounds:
                rulings.start_round(trial, self.now)
            elif roll > 0.4 and state.setup.league and arranged:
                self._arrange(trial, rng.choice(arranged))
            self.state = trial
        self.advance(rng.choice([0, 1, 20]))
        for match in rng.sample(self.playing, (len(self.playing) + 1) // 2):
            no_shows = rng.choices([(), (0,), (1,), (0, 1)], [30, 1, 1, 1])[0]
            winner = rng.choice([*match.players, *match.players, None])
            if match in self.playing:
                self.report(match, winner, no_shows=no_shows)

    def _arrange(self, state, match):
        if {each for busy in self.playing for each in busy.players}.isdisjoint(match.players):
            for entrant in state.players_of(match)[: self.random.choice([1, 2, 2])]:
                entries.say_ready(state, state.matches[match.id], entrant, True, self.now)
