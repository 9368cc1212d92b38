"""What comes next for one entrant. It needs only their own matches, so it is cheap to ask."""

from cuttle.db.transaction import Moment
from cuttle.tournaments import matches
from cuttle.tournaments.answers import Next, TournamentEntry
from cuttle.tournaments.entries import CHECK_IN_SECONDS
from cuttle.tournaments.model import Entrant, Match, State
from cuttle.tournaments.views import date_of, match_view, shows_checked_in

DUE_SOON_SECONDS = 300


def _match_in_hand(state: State, own: list[Match]) -> Match | None:
    called = [match for match in own if matches.is_in_hand(state, match)]
    return min(called, key=lambda match: match.status != "playing", default=None)


def _between_matches(state: State, more_to_play: bool, now: Moment) -> tuple[Next, float | None]:
    tournament, setup = state.tournament, state.setup
    if setup.format == "arena":
        return "pairing", date_of(tournament.closes, now)
    if setup.league:
        return ("ready", setup.ends_at) if more_to_play else ("done", None)
    if setup.knockout:
        return "opponent", None
    if tournament.resumes is not None:
        return "break", date_of(tournament.resumes, now)
    return "done" if tournament.round >= (tournament.rounds or 0) else "round", None


def _next(
    state: State, entrant: Entrant, match: Match | None, more_to_play: bool, now: Moment
) -> tuple[Next, float | None]:
    tournament = state.tournament
    if tournament.status == "over" or tournament.status == "cancelled":
        return tournament.status, None
    if entrant.status != "active" and entrant.status != "paused":
        return entrant.status, None
    if tournament.status == "open":
        return "start", date_of(tournament.resumes, now) or state.setup.starts_at
    if match is not None and match.status == "playing":
        return "play", None
    if entrant.out:
        return "out", None
    if entrant.status == "paused":
        return "paused", None
    if match is None:
        return _between_matches(state, more_to_play, now)
    if matches.is_held(state, match):
        return "director", None
    if match.deadline is not None:
        return "busy", date_of(match.deadline, now)
    return "break", date_of(match.due, now)


def _keeps_from_queue(state: State, what: Next, seconds: float | None) -> bool:
    soon = seconds is not None and seconds <= DUE_SOON_SECONDS
    due = what == "break" or (what == "start" and not state.setup.league)
    return state.setup.live and (what in ("pairing", "play", "busy") or (due and soon))


def entry_of(state: State, entrant: Entrant, now: Moment) -> TournamentEntry:
    setup = state.setup
    own = [match for match in state.open_matches if entrant.id in match.players]
    match = _match_in_hand(state, own)
    what, at = _next(state, entrant, match, bool(own), now)
    seconds = None if at is None else max(0.0, at - now.wall)
    near_start = what == "start" and (seconds or 0) <= CHECK_IN_SECONDS
    return TournamentEntry(
        tournament_id=state.tournament.id,
        name=setup.name,
        format=setup.format,
        real_cards=setup.real_cards,
        live=setup.live,
        entrant_id=entrant.id,
        next=what,
        at=at,
        seconds=seconds,
        match=match_view(state, match, now) if match else None,
        side=match.players.index(entrant.id) if match else None,
        checked_in=shows_checked_in(state, entrant, now),
        may_check_in=setup.needs_presence and near_start,
        keeps_from_queue=_keeps_from_queue(state, what, seconds),
    )
