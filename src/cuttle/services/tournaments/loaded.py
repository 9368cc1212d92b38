"""A tournament as read at one version, with all that its viewers share worked out once."""

import gzip
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection

from cuttle.accounts.users import User, get_user
from cuttle.db.transaction import Moment
from cuttle.errors import Refusal
from cuttle.services.tournaments.directing import directs
from cuttle.tournaments import answers, entries, matches, progress, views
from cuttle.tournaments.acts import acts_of
from cuttle.tournaments.bracket_view import TournamentBracket, bracket_view
from cuttle.tournaments.model import Match, Standing, State
from cuttle.tournaments.outlook import entry_of
from cuttle.tournaments.setup import LARGEST_FIELD
from cuttle.tournaments.store import load_state, load_tournament, version_of

PAGE = 100
NOTICES = 10
# A rename raises no version, so even an unchanged tournament is read again after this long.
KEPT_SECONDS = 10
# One with more entrants than a page holds may change many times a second, and is costly to read.
LAG_SECONDS_PER_ROW = 0.002
MOST_LAG_SECONDS = 5


_BRACKET = TypeAdapter(TournamentBracket)


def _current_matches(state: State) -> list[Match]:
    chosen = matches.most_current_first(state.matches.values())[:PAGE]
    return sorted(chosen, key=lambda match: match.number)


class Loaded:
    """Requests share it, so nothing may change its state."""

    def __init__(self, conn: Connection, tournament_id: str, now: Moment) -> None:
        self.version = version_of(conn, tournament_id)  # first, so that the rest is no older
        state = load_state(conn, load_tournament(conn, tournament_id), now.wall)
        progress.take_reports(state)
        self.state = state = views.as_if_started(state)
        self.size = len(state.entrants) + len(state.matches)
        lag = min(MOST_LAG_SECONDS, self.size * LAG_SECONDS_PER_ROW)
        self.lags_until = now.wall + lag if len(state.entrants) > PAGE else 0.0
        self._read_at = now
        self.current_matches = _current_matches(state)
        self._expires_at = now.wall + KEPT_SECONDS
        self.standings = views.standings_shown(state)
        self._records = views.records_of(state)
        self._rows = {row.entrant_id: row for row in self.standings}
        self._by_user = {each.user_id: each for each in state.entrants.values() if each.user_id}
        self._matches: defaultdict[int | None, list[Match]] = defaultdict(list)
        for match in state.matches.values():
            for entrant_id in match.players:
                self._matches[entrant_id].append(match)
        self._shared = self._shared_part(conn, now)

    def will_do(self, version: int, wall: float) -> bool:
        return wall < (self._expires_at if self.version >= version else self.lags_until)

    @cached_property
    def bracket(self) -> tuple[bytes, bytes]:
        """As JSON, plain and in gzip. A large one is too costly to write for each viewer."""
        plain = _BRACKET.dump_json(bracket_view(self.state, self._read_at))
        return plain, gzip.compress(plain, 6)

    def rows(self, rows: Iterable[Standing], now: Moment) -> list[answers.TournamentStanding]:
        return [views.standing_view(self.state, row, self._records, now) for row in rows]

    def row_of(self, entrant_id: int, now: Moment) -> answers.TournamentStanding | None:
        row = self._rows.get(entrant_id)
        return None if row is None else self.rows([row], now)[0]

    def shown(self, some: Iterable[Match], now: Moment) -> list[answers.TournamentMatch]:
        return [views.match_view(self.state, match, now) for match in some]

    def matches_of(self, entrant_id: int, now: Moment) -> list[answers.TournamentMatch]:
        return self.shown(self._matches.get(entrant_id, [])[-PAGE:], now)

    def _shared_part(self, conn: Connection, now: Moment) -> dict[str, Any]:
        state, tournament = self.state, self.state.tournament
        open_matches, director = state.open_matches, get_user(conn, tournament.director_id)
        podium = (r for r in self.standings if r.rank <= 3 and state.entrants[r.entrant_id].award)
        breaks = [match.due for match in open_matches if match.due and match.due > now.site]
        bots = {each.name for each in state.entrants.values() if each.bot}
        bots |= {director.username} if director.bot else set()
        summary = views.summary_of(tournament, len(self.standings), state.winners, bots, now)
        return views.fields_of(summary) | {
            "version": self.version,
            "director": None if director.kind == "deleted" else director.username,
            "largest_field": LARGEST_FIELD[state.setup.format],
            "next_round_at": views.date_of(min(breaks, default=tournament.resumes), now),
            "held": any(matches.is_held(state, match) for match in open_matches),
            "open_matches": len(open_matches),
            "standings": self.rows(self.standings[:PAGE], now),
            "standings_total": len(self.standings),
            "matches": self.shown(self.current_matches, now),
            "matches_total": len(state.matches),
            "podium": self.rows(podium, now),
            "notices": acts_of(conn, tournament.id, state.entrants, only="notice")[:NOTICES],
            "acts": acts_of(conn, tournament.id, state.entrants),
        }

    def _viewer(self, user: User | None, now: Moment) -> answers.TournamentViewer:
        state, refusal, entry = self.state, None, None
        own = self._by_user.get(user.id) if user else None
        bot = user is not None and user.bot
        try:
            entries.require_may_join(state, user.kind if user else "guest", own, bot=bot)
        except Refusal as refused:
            refusal = refused.key
        if own is not None:
            theirs = {match.id: match for match in self._matches.get(own.id, [])}
            entry = entry_of(State(state.tournament, state.entrants, theirs), own, now)
        return answers.TournamentViewer(
            directs=directs(user, state.tournament),
            may_join=refusal is None and (own is None or own.status != "active"),
            refusal=refusal,
            entry=entry,
            standing=self.row_of(own.id, now) if own else None,
            matches=self.matches_of(own.id, now) if own else [],
        )

    def page(self, user: User | None, now: Moment) -> answers.TournamentPage:
        return answers.TournamentPage(**self._shared, now=now.wall, viewer=self._viewer(user, now))
