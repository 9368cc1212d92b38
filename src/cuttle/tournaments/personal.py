"""What tournaments keep about one player."""

from dataclasses import dataclass

from sqlalchemy import Connection, exists, select

from cuttle.db.transaction import Moment, Transaction
from cuttle.tournaments import answers
from cuttle.tournaments.acts import acts_by
from cuttle.tournaments.store import TOPIC, UNFINISHED, load_part, load_tournament
from cuttle.tournaments.tables import acts, entrants, tournaments
from cuttle.tournaments.views import fields_of, match_view, player_view


@dataclass(frozen=True, slots=True)
class OwnEntrant(answers.TournamentPlayer):
    entered_at: float
    checked_in_at: float | None
    place: int | None


@dataclass(frozen=True, slots=True)
class OwnTournament:
    tournament_id: str
    name: str
    description: str
    created_at: float
    directs: bool
    entry: OwnEntrant | None
    matches: list[answers.TournamentMatch]
    acts: list[answers.TournamentAct]
    """What they did as a director, without the names of those whom it concerned."""


def own_tournament_ids(conn: Connection, user_id: int) -> list[str]:
    """Those that the user made, entered, was invited to or acted in, oldest first."""
    own = select(tournaments.c.id).filter_by(director_id=user_id).correlate(None)
    others = (
        select(table.c.tournament_id).filter_by(user_id=user_id) for table in (entrants, acts)
    )
    query = select(tournaments.c.id).where(tournaments.c.id.in_(own.union(*others)))
    return list(conn.scalars(query.order_by(tournaments.c.created_at)))


def own_tournament(
    conn: Connection, tournament_id: str, user_id: int, now: Moment
) -> OwnTournament:
    tournament = load_tournament(conn, tournament_id)
    ids = select(entrants.c.id).filter_by(tournament_id=tournament_id, user_id=user_id)
    state = load_part(conn, tournament, conn.scalars(ids).all(), now.wall)
    entry = None
    if own := state.entrant_of(user_id):
        shown = fields_of(player_view(state, own, now))
        entry = OwnEntrant(
            **shown, entered_at=own.entered_at, checked_in_at=own.checked_in_at, place=own.place
        )
    return OwnTournament(
        tournament_id=tournament_id,
        name=tournament.setup.name,
        description=tournament.setup.description,
        created_at=tournament.created_at,
        directs=tournament.director_id == user_id,
        entry=entry,
        matches=[match_view(state, match, now) for match in state.matches.values()],
        acts=acts_by(conn, tournament_id, user_id),
    )


def lock_entered(tx: Transaction, user_id: int) -> None:
    """Lock the user's unfinished tournaments before their entries change, which pages then show."""
    entered = select(entrants.c.tournament_id).filter_by(user_id=user_id)
    own = select(tournaments.c.id).where(UNFINISHED, tournaments.c.id.in_(entered))
    locking = own.order_by(tournaments.c.id).with_for_update(key_share=True)
    for tournament_id in tx.conn.scalars(locking):
        tx.touch(TOPIC, tournament_id)


def is_in_rated_tournament(conn: Connection, user_id: int) -> bool:
    """Whether the user is entered in one that has yet to end."""
    entered = entrants.c.status.in_(("active", "paused")) & (entrants.c.user_id == user_id)
    setups = select(tournaments.c.setup).join_from(entrants, tournaments).where(UNFINISHED, entered)
    return any(setup["rated"] for setup in conn.scalars(setups))


def entered_together(conn: Connection, one_id: int, other_id: int) -> bool:
    one, other = entrants.alias(), entrants.alias()
    both = exists().where(
        one.c.user_id == one_id,
        other.c.user_id == other_id,
        one.c.tournament_id == other.c.tournament_id,
    )
    return bool(conn.scalar(select(both)))
