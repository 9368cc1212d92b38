"""Reading a tournament. What is costly to work out is kept until the tournament next changes."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from sqlalchemy import Connection

from cuttle.accounts.users import User
from cuttle.db.transaction import Moment
from cuttle.errors import Refusal
from cuttle.runtime.cache import Cache
from cuttle.services.site import Site
from cuttle.services.tournaments.changes import online_entrants
from cuttle.services.tournaments.directing import directs
from cuttle.services.tournaments.loaded import PAGE, Loaded
from cuttle.tournaments import answers, entries, progress, views
from cuttle.tournaments.acts import acts_of
from cuttle.tournaments.formats import tiebreak_cards
from cuttle.tournaments.matches import most_current_first
from cuttle.tournaments.scores import RunningScores, running_scores
from cuttle.tournaments.store import tournament_id_of, version_of

T = TypeVar("T")

# Moves raise no version, so the running scores are kept for this long.
SCORES_SECONDS = 2
KEPT_BYTES = 32 * 2**20
BYTES_PER_ROW = 1000


def _find(conn: Connection, typed: str) -> tuple[str, int]:
    tournament_id = tournament_id_of(conn, typed)
    return tournament_id, version_of(conn, tournament_id)


def _page(items: Sequence[T], page: int) -> Sequence[T]:
    return items[(page - 1) * PAGE : page * PAGE]


async def tournament_changed(tournament_id: str, version: int) -> dict[str, object]:
    """Followers are sent only this, since each page asks for its own viewer's answer."""
    return {"tournament_id": tournament_id, "version": version}


class TournamentPages:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._latest: Cache[Loaded] = Cache(KEPT_BYTES, lambda e: BYTES_PER_ROW * (PAGE + e.size))
        self._scores: Cache[RunningScores] = Cache(
            KEPT_BYTES // 16, lambda each: BYTES_PER_ROW * (1 + len(each.scores))
        )

    @property
    def now(self) -> Moment:
        return self._site.heartbeat.estimate()

    def note_act(self, tournament_id: str) -> None:
        """Whoever has just acted must see what came of it, however large the tournament."""
        if known := self._latest.get(tournament_id):
            known.lags_until = 0

    async def load(self, typed: str) -> Loaded:
        """By its id or its join code."""
        site = self._site
        tournament_id, version = await site.read(_find, typed)
        known, asked_at = self._latest.get(tournament_id), site.wall
        # A reading that is under way may have begun before this version, so it can take two.
        while known is None or not known.will_do(version, asked_at):
            reading = partial(site.read, Loaded, tournament_id, self.now)
            known = await self._latest.remake(tournament_id, reading)
        return known

    async def page(self, typed: str, user: User | None) -> answers.TournamentPage:
        return (await self.load(typed)).page(user, self.now)

    async def standings(self, typed: str, page: int) -> answers.TournamentStandings:
        loaded = await self.load(typed)
        rows = loaded.rows(_page(loaded.standings, page), self.now)
        return answers.TournamentStandings(rows, len(loaded.standings))

    async def matches(
        self, typed: str, number: int | None, page: int, user: User | None, *, current: bool
    ) -> answers.TournamentMatches:
        loaded = await self.load(typed)
        found = [match for match in loaded.state.matches.values() if number in (None, match.round)]
        if current:
            own = loaded.state.entrant_of(user.id if user else None)
            listed = (each for each in found if number is not None or each.result != "bye")
            found = most_current_first(listed, own.id if own else None)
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

    async def bracket(self, typed: str) -> tuple[bytes, bytes]:
        loaded = await self.load(typed)
        if not loaded.state.setup.knockout:
            raise Refusal("no_bracket")
        return loaded.bracket

    async def scores(self, typed: str) -> RunningScores:
        loaded = await self.load(typed)
        in_play = [match for match in loaded.current_matches if not match.over]
        return await self._scores.get_or_make(
            (loaded.state.tournament.id, loaded.version, self.now.wall // SCORES_SECONDS),
            lambda: self._site.read(running_scores, in_play, self.now),
        )
