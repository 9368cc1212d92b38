"""Making tournaments, and changing them before they start."""

from dataclasses import dataclass, replace

from cuttle.accounts.users import User, lock_actor
from cuttle.club.details import checked_zone, club_details
from cuttle.db.transaction import Transaction
from cuttle.errors import Forbidden, Invalid, Refusal
from cuttle.games.game import RulesId
from cuttle.games.referee import Referee
from cuttle.services.tournaments.changes import change
from cuttle.tournaments import entries, weekly
from cuttle.tournaments.acts import Act
from cuttle.tournaments.model import State, Tournament
from cuttle.tournaments.notices import tell_the_club
from cuttle.tournaments.setup import LARGEST_FIELD, Setup
from cuttle.tournaments.store import insert_tournament


@dataclass(frozen=True, slots=True)
class Plan:
    setup: Setup
    weekly: bool = False
    time_zone: str | None = None


def _check(plan: Plan, user: User, wall: float) -> None:
    setup = plan.setup
    if (setup.rated or setup.listed) and not user.organises:
        raise Forbidden("organisers_only")
    if plan.weekly and setup.league:
        raise Invalid("invalid.tournament_weekly_league")
    if setup.starts_at is not None and setup.starts_at <= wall:
        raise Invalid("invalid.tournament_starts_in_past")
    if setup.ends_at is not None and setup.ends_at <= wall:
        raise Invalid("invalid.tournament_ends_before_start")


def _repeat(tx: Transaction, plan: Plan, weekly_id: str | None, user: User) -> str | None:
    if not plan.weekly:
        return weekly_id
    if plan.time_zone is not None:
        zone = checked_zone(plan.time_zone)
    elif weekly_id is not None:
        zone = weekly.load_weekly(tx.conn, weekly_id).time.time_zone
    else:
        zone = club_details(tx.conn).time_zone
    return weekly.repeat_weekly(tx, weekly_id, plan.setup, zone, user.id)


def _open(
    tx: Transaction, referee: Referee, setup: Setup, director_id: int, weekly_id: str | None
) -> Tournament:
    tournament = insert_tournament(tx, setup, director_id, weekly_id)
    tell_the_club(tx, tournament, "tournament_announced", starts_at=setup.starts_at)
    change(tx, referee, tournament.id)  # which sets its deadlines
    return tournament


def create(tx: Transaction, referee: Referee, user: User, plan: Plan) -> Tournament:
    lock_actor(tx, user.id)
    _check(plan, user, tx.now.wall)
    return _open(tx, referee, plan.setup, user.id, _repeat(tx, plan, None, user))


def make_next_night(
    tx: Transaction, referee: Referee, event: weekly.Weekly, ranked_rules: RulesId
) -> None:
    if setup := weekly.claim_next_night(tx, event):
        rules = ranked_rules if setup.rated else setup.rules  # the ladder's may have changed
        _open(tx, referee, replace(setup, rules=rules), event.director_id, event.id)


def edit(tx: Transaction, state: State, user: User, plan: Plan) -> Act:
    tournament, setup = state.tournament, plan.setup
    entries.require_open(tournament)
    _check(plan, user, tx.now.wall)
    entered = [each for each in state.entrants.values() if each.entered]
    shut_out = {"guest": not setup.guests, "name": not setup.real_cards}
    excluded = any(shut_out.get(each.kind) or (each.bot and setup.rated) for each in entered)
    if excluded or len(entered) > LARGEST_FIELD[setup.format]:
        raise Refusal("setup_excludes_entrants")
    weekly_id = _repeat(tx, plan, tournament.weekly_id, user)
    state.put(tournament._replace(setup=setup, weekly_id=weekly_id, resumes=None))
    if not tournament.setup.listed:
        tell_the_club(tx, state.tournament, "tournament_announced", starts_at=setup.starts_at)
    return Act("edit")
