"""Coming into a tournament and leaving it."""

from collections.abc import Sequence

from cuttle.db.transaction import Moment
from cuttle.errors import Forbidden, Invalid, NotFound, Refusal
from cuttle.games.series import with_seat
from cuttle.tournaments import matches
from cuttle.tournaments.formats import swiss
from cuttle.tournaments.model import Entrant, EntrantKind, EntrantStatus, Match, State, Tournament
from cuttle.tournaments.setup import LARGEST_FIELD

CHECK_IN_SECONDS = 1800


def require_open(tournament: Tournament) -> None:
    require_unfinished(tournament)
    if tournament.status != "open":
        raise Refusal("tournament_started")


def require_running(tournament: Tournament) -> None:
    require_unfinished(tournament)
    if tournament.status != "running":
        raise Refusal("tournament_not_started")


def require_unfinished(tournament: Tournament) -> None:
    if tournament.status in ("over", "cancelled"):
        raise Refusal(f"tournament_over.{tournament.status}")


def admits_entrants(tournament: Tournament) -> bool:
    setup = tournament.setup
    if tournament.status != "running":
        return tournament.status == "open"
    if setup.format == "swiss":
        return swiss.admits_late(tournament.rounds or 0, tournament.round)
    return setup.format == "arena"


def require_admission(state: State, kind: EntrantKind, known: Entrant | None) -> None:
    """Refuse someone who may not come in, or come back."""
    require_unfinished(state.tournament)
    if known is not None and known.entered:
        return
    if kind == "guest" and not state.setup.guests:
        raise Forbidden("members_only.tournament")
    if known is not None and known.bot and state.setup.rated:
        raise Forbidden("no_bots.rated")
    if not admits_entrants(state.tournament):
        raise Refusal("entries_closed")
    largest = LARGEST_FIELD[state.setup.format]
    others = (each for each in state.entrants.values() if each is not known)
    if sum(each.entered or each.seed is not None for each in others) >= largest:
        raise Refusal("tournament_full", limit=largest)


def require_may_join(
    state: State, kind: EntrantKind, known: Entrant | None, *, bot: bool = False
) -> None:
    if known is not None and known.status == "removed":
        raise Forbidden("removed_from_tournament")
    require_admission(state, kind, known)
    invited = known is not None and known.id in state.entrants
    if bot and not (state.setup.bots or invited):
        raise Forbidden("no_bots.rated" if state.setup.rated else "no_bots.tournament")


def new_entrant(
    state: State, user_id: int | None, name: str, kind: EntrantKind, rating: float, wall: float
) -> Entrant:
    number = 1 + max(state.entrants, default=0)
    return Entrant(number, user_id, name, kind, "invited", wall, rating)


def activate(state: State, entrant: Entrant, now: Moment) -> None:
    """Enter someone who has been admitted, or let them play on."""
    if entrant.status == "active":
        return
    if entrant.seed is None:
        entrant = entrant._replace(entered_at=now.wall)
        if state.tournament.status == "running":
            entrant = entrant._replace(seed=len(state.field) + 1)
    if state.setup.format == "arena":
        entrant = entrant._replace(free_since=now.site)
    state.put(entrant._replace(status="active"))


def require_entered(entrant: Entrant | None) -> Entrant:
    if entrant is None or not entrant.entered:
        raise Refusal("not_entered")
    return entrant


def entrant_numbered(state: State, entrant_id: int) -> Entrant:
    if entrant_id not in state.entrants:
        raise NotFound("entrant")
    return state.entrants[entrant_id]


def pause(state: State, entrant: Entrant) -> None:
    """A match that has begun is still played."""
    require_running(state.tournament)
    if not state.setup.skips_the_paused:
        raise Refusal("no_pausing")
    state.put(entrant._replace(status="paused"))


def is_checked_in(entrant: Entrant, start: float) -> bool:
    """Whether the entrant counts as present for a start at that date."""
    at = entrant.checked_in_at
    return entrant.vouched or (at is not None and at >= start - CHECK_IN_SECONDS)


def leave(state: State, entrant: Entrant, status: EntrantStatus, now: float) -> None:
    """Forfeit the match in hand. Later ones are forfeited as they come, or at once in a league."""
    state.put(entrant._replace(status=status, chosen_seed=None, checked_in_at=None, vouched=False))
    for match in state.open_matches:
        if entrant.id in match.players and (match.status == "playing" or state.setup.league):
            side = match.players.index(entrant.id)
            begun = match.status == "playing"
            matches.forfeit(state, match, [side], "conceded" if begun else "absent", now)


def seeding(entrants: Sequence[Entrant]) -> list[Entrant]:
    """As the director chose, then by rating, then by order of entry."""
    return sorted(
        entrants,
        key=lambda e: (e.chosen_seed is None, e.chosen_seed, -e.rating, e.entered_at, e.id),
    )


def choose_seeds(state: State, entrant_ids: Sequence[int]) -> None:
    require_open(state.tournament)
    chosen = {entrant_numbered(state, each).id: seed for seed, each in enumerate(entrant_ids, 1)}
    if len(chosen) < len(entrant_ids):
        raise Invalid("invalid.tournament_seeds")
    for entrant in list(state.entrants.values()):
        state.put(entrant._replace(chosen_seed=chosen.get(entrant.id)))


def side_to_arrange(state: State, match: Match, entrant: Entrant) -> int:
    require_running(state.tournament)
    if entrant.id not in match.players:
        raise Forbidden("not_in_match")
    if not state.setup.league or match.status != "waiting" or match.due is not None:
        raise Refusal("not_arranged")
    return match.players.index(entrant.id)


def say_ready(state: State, match: Match, entrant: Entrant, other_free: bool, now: Moment) -> None:
    """A league's match is called once both are ready, if the other can play now."""
    side = side_to_arrange(state, match, entrant)
    activate(state, entrant, now)
    other = state.players_of(match)[1 - side]
    both = other_free and other.status == "active" and matches.is_ready(state, match, 1 - side, now)
    state.put(
        match._replace(
            ready_since=(None, None) if both else with_seat((None, None), side, now.site),
            ever_ready=with_seat(match.ever_ready, side, True),
            due=now.site if both else None,
        )
    )


def take_back_ready(state: State, match: Match, entrant: Entrant) -> None:
    side = side_to_arrange(state, match, entrant)
    state.put(match._replace(ready_since=with_seat(match.ready_since, side, None)))
