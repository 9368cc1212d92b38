"""What an entrant can do. Each is an act for `TournamentRunner.act`."""

from sqlalchemy import Connection, select

from cuttle.accounts import repeats
from cuttle.accounts.users import User, get_user, lock_actor
from cuttle.db.transaction import Transaction
from cuttle.errors import Refusal
from cuttle.games.seats import require_free
from cuttle.ratings.glicko import Rating
from cuttle.ratings.tables import ratings
from cuttle.services.tournaments.changes import busy_entrants, online_entrants
from cuttle.tournaments import entries
from cuttle.tournaments.model import Entrant, State
from cuttle.tournaments.rulings import match_named


def entrant_for(conn: Connection, state: State, user: User, wall: float) -> Entrant:
    """The user's entrant, or a new one that has yet to be put in."""
    if known := state.entrant_of(user.id):
        return known
    rating = conn.scalar(select(ratings.c.rating).filter_by(user_id=user.id)) or Rating().rating
    new = entries.new_entrant(state, user.id, user.username, user.kind, rating, wall)
    return new._replace(bot=user.bot)


def join(tx: Transaction, state: State, user: User) -> None:
    """Enter, accept an invitation, or play on after a pause."""
    lock_actor(tx, user.id)
    user = get_user(tx.conn, user.id)  # it may have become a bot account meanwhile
    entrant = entrant_for(tx.conn, state, user, tx.now.wall)
    entries.require_may_join(state, user.kind, entrant, bot=user.bot)
    if entrant.id in state.entrants:
        repeats.note_accepted(tx, "invitation", state.tournament.director_id, user.id)
    entries.activate(state, entrant, tx.now)


def withdraw(tx: Transaction, state: State, user: User) -> None:
    """Also declines an invitation. Doing it twice is no error."""
    entries.require_unfinished(state.tournament)
    entrant = state.entrant_of(user.id)
    if entrant is None:
        raise Refusal("not_entered")
    if not entrant.gone:
        entries.leave(state, entrant, "withdrawn", tx.now.site)


def pause(_: Transaction, state: State, user: User) -> None:
    entries.pause(state, entries.require_entered(state.entrant_of(user.id)))


def check_in(tx: Transaction, state: State, user: User) -> None:
    entries.require_open(state.tournament)
    entrant = entries.require_entered(state.entrant_of(user.id))
    state.put(entrant._replace(checked_in_at=tx.now.wall))


def _can_play_now(conn: Connection, state: State, entrant_id: int | None) -> bool:
    if not state.setup.live:
        return True
    called = any(entrant_id in match.players for match in state.open_matches if match.due)
    free = online_entrants(conn, state.tournament.id) - busy_entrants(conn, state.tournament.id)
    return entrant_id in free and not called


def say_ready(tx: Transaction, state: State, user: User, match_id: str) -> None:
    match = match_named(state, match_id)
    entrant = entries.require_entered(state.entrant_of(user.id))
    entries.side_to_arrange(state, match, entrant)  # its refusals come before being busy
    if state.setup.live:
        require_free(tx.conn, user.id)
    other_free = _can_play_now(tx.conn, state, match.opponent_of(entrant.id))
    entries.say_ready(state, match, entrant, other_free, tx.now)


def take_back_ready(_: Transaction, state: State, user: User, match_id: str) -> None:
    entrant = entries.require_entered(state.entrant_of(user.id))
    entries.take_back_ready(state, match_named(state, match_id), entrant)
