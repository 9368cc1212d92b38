"""The one way in which a tournament changes: lock, act, let the rules move on, store, tell."""

from collections.abc import Callable, Mapping, Sequence

from sqlalchemy import Connection, bindparam, select

from cuttle.db.locks import lock_players
from cuttle.db.transaction import Transaction
from cuttle.games.referee import Referee
from cuttle.games.seats import is_seated
from cuttle.games.tables import games
from cuttle.presence.connections import is_online
from cuttle.ratings.tables import ratings
from cuttle.tournaments import progress
from cuttle.tournaments.formats.swiss import Draw
from cuttle.tournaments.model import Match, Pairing, State
from cuttle.tournaments.notices import tell_of_changes
from cuttle.tournaments.store import load_state, lock_tournament, save_state
from cuttle.tournaments.tables import entrants

_ENTRANT_IDS = select(entrants.c.id).where(entrants.c.tournament_id == bindparam("id"))
_ONLINE = _ENTRANT_IDS.where(is_online(entrants.c.user_id))
_BUSY = _ENTRANT_IDS.where(is_seated(entrants.c.user_id))
_RATINGS = _ENTRANT_IDS.add_columns(ratings.c.rating).join(
    ratings, ratings.c.user_id == entrants.c.user_id
)
_GAME_IN_HAND = select(games.c.id).where(
    games.c.series_id == bindparam("series_id"), games.c.deadline.is_not(None)
)


def online_entrants(conn: Connection, tournament_id: str) -> set[int]:
    return set(conn.scalars(_ONLINE, {"id": tournament_id}))


def busy_entrants(conn: Connection, tournament_id: str) -> set[int]:
    return set(conn.scalars(_BUSY, {"id": tournament_id}))


def game_in_hand(tx: Transaction, state: State, match: Match) -> str | None:
    """Lock a match's players, and find the game that they are in, or are between."""
    lock_players(tx, *(each.user_id for each in state.players_of(match)))
    game_id: str | None = tx.conn.scalar(_GAME_IN_HAND, {"series_id": match.series_id})
    return game_id


def _refresh_ratings(conn: Connection, state: State) -> None:
    for entrant_id, rating in conn.execute(_RATINGS, {"id": state.tournament.id}):
        state.put(state.entrants[entrant_id]._replace(rating=rating))


def _is_cut_short(state: State, was: Match) -> bool:
    """Whether the change settles a match whose game may still be going on."""
    match = state.matches.get(was.id)
    if not (match and match.over and was.series_id) or was.report:
        return False
    if state.setup.format == "arena" and state.tournament.end_reason == "completed":
        # Its last games are played out, unless the director enters a result.
        return match.by_director and not was.by_director
    return not was.over


def _end_game(tx: Transaction, referee: Referee, state: State, match: Match) -> None:
    """Whoever withdraws resigns. Anything that a director does aborts the game, unrated."""
    if game_id := game_in_hand(tx, state, match):
        loser = state.entrants[match.loser_id] if match.loser_id else None
        if match.forfeit and loser and loser.user_id and loser.status == "withdrawn":
            referee.withdraw(tx, game_id, loser.user_id, "left_series")
        else:
            referee.call_off(tx, game_id, None)


def commit(tx: Transaction, referee: Referee, before: State, after: State) -> None:
    cut_short = [after.matches[m.id] for m in before.matches.values() if _is_cut_short(after, m)]
    if cut_short:  # before any row that their games' endings write
        lock_players(tx, *(each.user_id for m in cut_short for each in after.players_of(m)))
    save_state(tx, before, after)
    tell_of_changes(tx, before, after)
    for match in cut_short:
        _end_game(tx, referee, after, match)


def change(
    tx: Transaction,
    referee: Referee,
    tournament_id: str,
    act: Callable[[Transaction, State], object] | None = None,
    paired: Mapping[Draw, Sequence[Pairing]] | None = None,
) -> Draw | None:
    """Return a Swiss round that is still to be paired, which is too slow for a transaction."""
    before = load_state(tx.conn, lock_tournament(tx, tournament_id), tx.now.wall)
    state = before.copy()
    progress.take_reports(state)
    if state.tournament.status == "open":
        _refresh_ratings(tx.conn, state)
    if act is not None:
        act(tx, state)
    arena = state.setup.format == "arena"
    starting = state.tournament.status == "open"
    facts = progress.Facts(
        online=online_entrants(tx.conn, tournament_id) if arena or starting else (),
        busy=busy_entrants(tx.conn, tournament_id) if arena else (),
        paired=paired or {},
    )
    draw = progress.advance(state, facts, tx.now)
    commit(tx, referee, before, state)
    return draw
