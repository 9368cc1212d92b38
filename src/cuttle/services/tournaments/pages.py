"""Reading a tournament. What is costly to work out is kept until the tournament next changes."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from sqlalchemy import Connection

from cuttle.accounts.users import User, get_user
from cuttle.db.transaction import Moment
from cuttle.errors import Refusal
from cuttle.runtime.cache import Cache
from cuttle.runtime.versions import versions_of
from cuttle.services.site import Site
from cuttle.services.tournaments.changes import online_entrants
from cuttle.services.tournaments.directing import directs
from cuttle.tournaments import answers, entries, matches, progress, views
from cuttle.tournaments.acts import acts_of
from cuttle.tournaments.formats import tiebreak_cards
from cuttle.tournaments.model import Match, Standing, State
from cuttle.tournaments.outlook import entry_of
from cuttle.tournaments.scores import running_scores
from cuttle.tournaments.setup import LARGEST_FIELD
from cuttle.tournaments.store import TOPIC, load_state, load_tournament, tournament_id_of

T = TypeVar("T")

PAGE = 100
NOTICES = 10
# Renames and moves raise no version, so what shows them is kept for this long at most.
NAMES_SECONDS = 10
SCORES_SECONDS = 2
KEPT_BYTES = 32 * 2**20
BYTES_PER_ROW = 700


@dataclass(frozen=True, slots=True)
class Loaded:
    """Shared between requests, so never changed."""

    version: int
    state: State
    standings: list[Standing]
    records: Counter[tuple[int, float]]
    director: str | None
    acts: list[answers.TournamentAct]
    notices: list[answers.TournamentAct]

    def summary(self, now: Moment) -> answers.TournamentSummary:
        return views.summary_of(self.state.tournament, len(self.standings), self.state.winners, now)

    def rows(self, rows: Iterable[Standing], now: Moment) -> list[answers.TournamentStanding]:
        return [views.standing_view(self.state, row, self.records, now) for row in rows]

    def row_of(self, entrant_id: int | None, now: Moment) -> answers.TournamentStanding | None:
        own = self.rows((row for row in self.standings if row.entrant_id == entrant_id), now)
        return own[0] if own else None

    def shown(self, some: Iterable[Match], now: Moment) -> list[answers.TournamentMatch]:
        return [views.match_view(self.state, match, now) for match in some]

    def matches_of(self, entrant_id: int, now: Moment) -> list[answers.TournamentMatch]:
        own = [match for match in self.state.matches.values() if entrant_id in match.players]
        return self.shown(own[-PAGE:], now)


def _load(conn: Connection, tournament_id: str, version: int, wall: float) -> Loaded:
    state = load_state(conn, load_tournament(conn, tournament_id), wall)
    progress.take_reports(state)
    state = views.as_if_started(state)
    director = get_user(conn, state.tournament.director_id)
    return Loaded(
        version=version,
        state=state,
        standings=views.standings_shown(state),
        records=views.records_of(state),
        director=None if director.kind == "deleted" else director.username,
        acts=acts_of(conn, tournament_id, state.entrants),
        notices=acts_of(conn, tournament_id, state.entrants, only="notice")[:NOTICES],
    )


def _find(conn: Connection, typed: str) -> tuple[str, int]:
    tournament_id = tournament_id_of(conn, typed)
    return tournament_id, versions_of(conn, TOPIC, [tournament_id]).get(tournament_id, 0)


def _page(items: Sequence[T], page: int) -> Sequence[T]:
    return items[(page - 1) * PAGE : page * PAGE]


def _viewer(loaded: Loaded, user: User | None, now: Moment) -> answers.TournamentViewer:
    state, refusal = loaded.state, None
    own = state.entrant_of(user.id if user else None)
    try:
        entries.require_may_join(state, user.kind if user else "guest", own)
    except Refusal as refused:
        refusal = refused.key
    return answers.TournamentViewer(
        directs=directs(user, state.tournament),
        may_join=refusal is None and (own is None or own.status != "active"),
        refusal=refusal,
        entry=entry_of(state, own, now) if own else None,
        standing=loaded.row_of(own.id, now) if own else None,
        matches=loaded.matches_of(own.id, now) if own else [],
    )


def _current_matches(state: State) -> list[Match]:
    chosen = state.open_matches[:PAGE]
    over = [match for match in reversed(state.matches.values()) if match.over]
    return sorted(chosen + over[: PAGE - len(chosen)], key=lambda match: match.number)


async def tournament_changed(tournament_id: str, version: int) -> dict[str, object]:
    """Followers are sent only this, since each page asks for its own viewer's answer."""
    return {"tournament_id": tournament_id, "version": version}


class TournamentPages:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._loaded: Cache[Loaded] = Cache(
            KEPT_BYTES,
            lambda each: (
                BYTES_PER_ROW * (PAGE + len(each.state.entrants) + len(each.state.matches))
            ),
        )
        self._scores: Cache[answers.RunningScores] = Cache(
            KEPT_BYTES // 16, lambda each: BYTES_PER_ROW * (1 + len(each.scores))
        )

    @property
    def now(self) -> Moment:
        return self._site.heartbeat.estimate()

    async def load(self, typed: str) -> Loaded:
        """By its id or its join code."""
        site = self._site
        tournament_id, version = await site.read(_find, typed)
        return await self._loaded.get_or_make(
            (tournament_id, version, site.wall // NAMES_SECONDS),
            lambda: site.read(_load, tournament_id, version, site.wall),
        )

    async def page(self, typed: str, user: User | None) -> answers.TournamentPage:
        loaded = await self.load(typed)
        state, now = loaded.state, self.now
        open_matches = state.open_matches
        podium = (row for row in loaded.standings if row.rank <= 3)
        breaks = [match.due for match in open_matches if match.due and match.due > now.site]
        return answers.TournamentPage(
            **views.fields_of(loaded.summary(now)),
            version=loaded.version,
            now=now.wall,
            director=loaded.director,
            largest_field=LARGEST_FIELD[state.setup.format],
            next_round_at=views.date_of(min(breaks, default=state.tournament.resumes), now),
            held=any(matches.is_held(state, match) for match in open_matches),
            open_matches=len(open_matches),
            standings=loaded.rows(loaded.standings[:PAGE], now),
            standings_total=len(loaded.standings),
            matches=loaded.shown(_current_matches(state), now),
            matches_total=len(state.matches),
            podium=loaded.rows((r for r in podium if state.entrants[r.entrant_id].award), now),
            notices=loaded.notices,
            acts=loaded.acts,
            viewer=_viewer(loaded, user, now),
        )

    async def standings(self, typed: str, page: int) -> answers.TournamentStandings:
        loaded = await self.load(typed)
        rows = loaded.rows(_page(loaded.standings, page), self.now)
        return answers.TournamentStandings(rows, len(loaded.standings))

    async def matches(self, typed: str, number: int | None, page: int) -> answers.TournamentMatches:
        loaded = await self.load(typed)
        found = [match for match in loaded.state.matches.values() if number in (None, match.round)]
        return answers.TournamentMatches(loaded.shown(_page(found, page), self.now), len(found))

    async def acts(self, typed: str, page: int) -> answers.TournamentActs:
        state = (await self.load(typed)).state
        found = await self._site.read(acts_of, state.tournament.id, state.entrants, page)
        return answers.TournamentActs(found)

    async def roll(self, typed: str, user: User | None) -> answers.TournamentRoll:
        state = (await self.load(typed)).state
        now, tournament = self.now, state.tournament
        order = sorted(state.entrants.values(), key=lambda each: (each.seed is None, each.seed))
        players = [views.player_view(state, each, now) for each in order]
        if not directs(user, tournament):
            return answers.TournamentRoll(players, [], None)
        online = await self._site.read(online_entrants, tournament.id)
        present = len(progress.present(state, online, now.wall))
        # Inviting someone must not reveal whether they are online.
        shown = sorted(each.id for each in order if each.entered and each.id in online)
        return answers.TournamentRoll(players, shown, present)

    async def card(self, typed: str, entrant_id: int) -> answers.EntrantCard:
        loaded = await self.load(typed)
        state, now = loaded.state, self.now
        entrant, cards = entries.entrant_numbered(state, entrant_id), tiebreak_cards(state)
        return answers.EntrantCard(
            player=views.player_view(state, entrant, now),
            standing=loaded.row_of(entrant_id, now),
            rounds=views.tiebreak_rounds(state, entrant_id, cards),
            matches=loaded.matches_of(entrant_id, now),
        )

    async def bracket(self, typed: str) -> answers.TournamentBracket:
        state = (await self.load(typed)).state
        if not state.setup.knockout:
            raise Refusal("no_bracket")
        return views.bracket_view(state, self.now)

    async def scores(self, typed: str) -> answers.RunningScores:
        loaded = await self.load(typed)
        return await self._scores.get_or_make(
            (loaded.state.tournament.id, loaded.version, self.now.wall // SCORES_SECONDS),
            lambda: self._site.read(running_scores, loaded.state.open_matches[:PAGE], self.now),
        )
