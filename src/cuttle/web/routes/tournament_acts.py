"""Making, entering and directing tournaments."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated, Concatenate, ParamSpec

from fastapi import APIRouter, Depends

from cuttle.accounts.limits import Limit
from cuttle.accounts.users import User
from cuttle.app import App
from cuttle.db.transaction import Transaction
from cuttle.errors import Invalid
from cuttle.games.ids import checked_id
from cuttle.services.tournaments import directing, entering, planning
from cuttle.tournaments.acts import Act
from cuttle.tournaments.duration import expected_seconds, round_count
from cuttle.tournaments.model import State
from cuttle.tournaments.setup import LARGEST_FIELD
from cuttle.tournaments.store import tournament_id_of
from cuttle.tournaments.weekly import change_weekly
from cuttle.web.context import AnyPlayer, Member, Organiser, TheApp, TheSite
from cuttle.web.routes.tournaments import ONE, IdOrCode
from cuttle.web.schemas import tournaments as requests
from cuttle.web.schemas.answers import Done

router = APIRouter(prefix="/api", tags=["Tournaments"])

P = ParamSpec("P")

ENTRANT = ONE + "/entrants/{entrant_id}"
MATCH = ONE + "/matches/{match_id}"

TOURNAMENTS_BY_USER = Limit("tournaments", 30, 3600)
ENTRIES_BY_USER = Limit("tournament_entries", 120, 600)
ACTS_BY_USER = Limit("tournament_acts", 2000, 3600)
INVITATIONS_BY_USER = Limit("tournament_invitations", 100, 3600)


@dataclass(frozen=True, slots=True)
class TournamentMade:
    tournament_id: str
    code: str


@dataclass(frozen=True, slots=True)
class TournamentEstimate:
    seconds: float
    rounds: int | None
    largest_field: int


@dataclass(frozen=True, slots=True)
class _Actor:
    app: App
    user: User
    tournament_id: str
    limit: Limit = ACTS_BY_USER

    async def acts(
        self,
        act: Callable[Concatenate[Transaction, State, User, P], object],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Done:
        await self.app.site.count(self.limit, self.user.id)
        await self.app.tournaments.act(self.tournament_id, act, self.user, *args, **kwargs)
        self.app.tournament_pages.note_act(self.tournament_id)
        return Done()

    async def directs(
        self,
        act: Callable[Concatenate[Transaction, State, User, P], Act | None],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Done:
        return await self.acts(directing.as_director, act, *args, **kwargs)


async def _actor(app: TheApp, user: AnyPlayer, typed: IdOrCode) -> _Actor:
    return _Actor(app, user, await app.site.read(tournament_id_of, typed))


Actor = Annotated[_Actor, Depends(_actor)]


async def _entrant(actor: Actor) -> _Actor:
    return replace(actor, limit=ENTRIES_BY_USER)


async def _match_id(match_id: str) -> str:
    return checked_id(match_id, "match")


AsEntrant = Annotated[_Actor, Depends(_entrant)]
MatchId = Annotated[str, Depends(_match_id)]


@router.post("/tournaments")
async def create_tournament(
    site: TheSite, user: Member, body: requests.NewTournament
) -> TournamentMade:
    """The caller directs it, and is not entered. `rated`, `listed` and `weekly` are organisers'."""
    plan = body.plan(site.settings)
    await site.count(TOURNAMENTS_BY_USER, user.id)
    made = await site.run(planning.create, site.referee, user, plan)
    return TournamentMade(made.id, made.code)


@router.post("/tournaments/estimate")
async def estimate_tournament(site: TheSite, body: requests.EstimateRequest) -> TournamentEstimate:
    """About how long such a tournament would take. Nothing is stored."""
    setup = body.setup(site.settings)
    seconds = expected_seconds(setup, body.entrants, site.wall)
    rounds = round_count(setup, body.entrants)
    return TournamentEstimate(seconds, rounds, LARGEST_FIELD[setup.format])


@router.post(f"{ONE}/join")
async def join_tournament(actor: AsEntrant) -> Done:
    """Enter, accept an invitation, join late, or play on after a pause."""
    return await actor.acts(entering.join)


@router.post(f"{ONE}/withdraw")
async def withdraw_from_tournament(actor: AsEntrant) -> Done:
    """Forfeits the match in hand and all later ones, or declines an invitation."""
    return await actor.acts(entering.withdraw)


@router.post(f"{ONE}/pause")
async def pause_in_tournament(actor: AsEntrant) -> Done:
    """In an arena or a Swiss: be left unpaired until joining again."""
    return await actor.acts(entering.pause)


@router.post(f"{ONE}/check-in")
async def check_in_to_tournament(actor: AsEntrant) -> Done:
    """Count as present at a start within 30 minutes, even if offline."""
    return await actor.acts(entering.check_in)


@router.post(f"{MATCH}/ready")
async def say_ready_for_match(actor: AsEntrant, match_id: MatchId) -> Done:
    """In a league."""
    return await actor.acts(entering.say_ready, match_id)


@router.delete(f"{MATCH}/ready")
async def take_back_ready_for_match(actor: AsEntrant, match_id: MatchId) -> Done:
    return await actor.acts(entering.take_back_ready, match_id)


@router.post(f"{MATCH}/result")
async def enter_match_result(actor: Actor, match_id: MatchId, body: requests.MatchResult) -> Done:
    """For the director, who can also correct one. With real cards, for either player too."""
    winner = body.winner if body.winner_side is None else body.winner_side
    return await actor.acts(directing.enter_result, match_id, winner, body.wins)


@router.put(ONE)
async def edit_tournament(actor: Actor, body: requests.NewTournament) -> Done:
    """Before the start. With `weekly`, the nights after this one change too."""
    return await actor.directs(planning.edit, body.plan(actor.app.site.settings))


@router.post(f"{ONE}/cancel")
async def cancel_tournament(actor: Actor) -> Done:
    return await actor.directs(directing.cancel)


@router.post(f"{ONE}/start")
async def start_tournament(actor: Actor) -> Done:
    """With fewer than two present, it is cancelled."""
    return await actor.directs(directing.start)


@router.post(f"{ONE}/finish")
async def finish_tournament(actor: Actor) -> Done:
    """End it as it stands. Games in progress are aborted."""
    return await actor.directs(directing.finish)


@router.put(f"{ONE}/seeds")
async def reorder_seeds(actor: Actor, body: requests.SeedOrder) -> Done:
    return await actor.directs(directing.choose_seeds, body.entrant_ids)


@router.post(f"{ONE}/entrants")
async def add_entrant(actor: Actor, body: requests.NewEntrant) -> Done:
    if body.name is not None and body.username is None:
        return await actor.directs(directing.add_name, body.name)
    if body.username is None or body.name is not None:
        raise Invalid("invalid.entrant")
    if not actor.user.organises:
        await actor.app.site.count(INVITATIONS_BY_USER, actor.user.id)
    return await actor.directs(directing.invite, body.username)


@router.post(f"{ENTRANT}/check-in")
async def check_entrant_in(actor: Actor, entrant_id: int) -> Done:
    """After the start, it brings in someone who is paused or was left out."""
    return await actor.directs(directing.check_in, entrant_id)


@router.delete(ENTRANT)
async def remove_entrant(actor: Actor, entrant_id: int) -> Done:
    return await actor.directs(directing.remove, entrant_id)


@router.post(f"{ONE}/notices")
async def post_tournament_notice(actor: Actor, body: requests.TournamentNotice) -> Done:
    return await actor.directs(directing.post_notice, body.text)


@router.post(f"{ONE}/rounds/start")
async def start_tournament_round(actor: Actor) -> Done:
    """With `manual_rounds`."""
    return await actor.directs(directing.start_round)


@router.post(f"{ONE}/swap")
async def swap_players(actor: Actor, body: requests.PlayerSwap) -> Done:
    """In an unrated Swiss, while its pairings wait for the director."""
    return await actor.directs(directing.swap, body.entrant_ids)


@router.post(f"{MATCH}/more-time")
async def give_match_more_time(actor: Actor, match_id: MatchId, body: requests.MoreTime) -> Done:
    """For a player who has yet to take their seat, or is in another game."""
    return await actor.directs(directing.give_more_time, match_id, body.seconds)


@router.post(f"{MATCH}/replay")
async def replay_match(actor: Actor, match_id: MatchId) -> Done:
    """Have a forfeited match played after all."""
    return await actor.directs(directing.replay, match_id)


@router.put("/weekly/{weekly_id}/table")
async def set_weekly_table(
    site: TheSite, _: Organiser, weekly_id: str, body: requests.WeeklyTable
) -> Done:
    """Say how many of each player's best nights count, and when the table starts afresh."""
    since = {} if body.table_from is None else {"table_from": body.table_from}
    weekly_id = checked_id(weekly_id, "weekly")
    await site.run(change_weekly, weekly_id, best_nights=body.best_nights, **since)
    return Done()


@router.delete("/weekly/{weekly_id}")
async def stop_weekly_event(site: TheSite, _: Organiser, weekly_id: str) -> Done:
    """Make no more nights. The one that is open stays, unless it is cancelled."""
    await site.run(change_weekly, checked_id(weekly_id, "weekly"), stopped=True)
    return Done()
