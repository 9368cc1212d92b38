"""Starting the first game of each match that is due, one short transaction for each."""

from sqlalchemy import Connection, bindparam, or_, select

from cuttle.db.locks import lock_players
from cuttle.db.transaction import Transaction
from cuttle.games.creation import Terms, create_game
from cuttle.games.game import RatedReason
from cuttle.games.pair_cap import may_rate_pairing
from cuttle.games.referee import Referee
from cuttle.games.seats import is_seated, seated_game_id
from cuttle.services.tournaments.changes import commit
from cuttle.time_control import TimeControl
from cuttle.tournaments import matches
from cuttle.tournaments.model import Match, State
from cuttle.tournaments.store import OPEN_MATCH, load_part, lock_tournament
from cuttle.tournaments.tables import entrants
from cuttle.tournaments.tables import matches as match_rows

_SOMEONE_BUSY = (
    select(entrants.c.id)
    .where(entrants.c.tournament_id == match_rows.c.tournament_id)
    .where(entrants.c.id.in_([match_rows.c.first_id, match_rows.c.second_id]))
    .where(is_seated(entrants.c.user_id))
    .exists()
)
_DUE = (
    select(*match_rows.c["tournament_id", "id", "first_id", "second_id"])
    .where(OPEN_MATCH, match_rows.c.due <= bindparam("now"))
    .where(
        or_(
            match_rows.c.deadline.is_(None),
            match_rows.c.deadline <= bindparam("now"),
            ~_SOMEONE_BUSY,
        )
    )
    .order_by(*match_rows.c["due", "number"])
)


def due_matches(conn: Connection, now: float) -> list[tuple[str, str, list[int]]]:
    """Each with its tournament and entrants. One that waits for another game's end is left out."""
    rows = conn.execute(_DUE, {"now": now})
    return [(tournament, match, [*filter(None, ids)]) for tournament, match, *ids in rows]


def _rated_reason(tx: Transaction, referee: Referee, state: State, ids: list[int]) -> RatedReason:
    if not state.setup.rated:
        return "unrated_tournament"
    allowed = may_rate_pairing(tx.conn, ids[0], ids[1], tx.now.wall, referee.caps.pairings)
    return "tournament" if allowed else "pair_cap"


def _deal(tx: Transaction, referee: Referee, state: State, match: Match, ids: list[int]) -> None:
    setup, dealer = state.setup, matches.first_dealer(state, match)
    terms = Terms(
        source="tournament",
        rules=setup.rules,
        rated_reason=_rated_reason(tx, referee, state, ids),
        clock=TimeControl.parse(setup.clock) if setup.clock else None,
        days=setup.days,
        best_of=setup.best_of,
        most_games=1 if setup.allows_draws else 2 * setup.best_of + 1,
        dealer=dealer,
    )
    game = create_game(tx, ids, terms)
    matches.begin(state, match, game.id, game.series.id, dealer)


def call_match(
    tx: Transaction, referee: Referee, tournament_id: str, match_id: str, entrant_ids: list[int]
) -> None:
    tournament, now = lock_tournament(tx, tournament_id), tx.now.site
    before = load_part(tx.conn, tournament, entrant_ids, tx.now.wall)
    state, match = before.copy(), before.matches.get(match_id)
    if match is None or match.entrant_ids != entrant_ids or not matches.is_due(match, now):
        return  # another process, or the director, has got there first
    if tournament.closes is not None and now >= tournament.closes:
        return  # the arena is about to be ended
    if matches.call(state, match, now):
        ids = [each.user_id for each in state.players_of(match) if each.user_id]
        lock_players(tx, *ids)
        seated = [side for side, each in enumerate(ids) if seated_game_id(tx.conn, each)]
        if seated and state.setup.live:
            matches.wait_for(state, match, seated, now)
        else:
            _deal(tx, referee, state, match, ids)
    if state.matches[match_id].over or state.setup.real_cards:
        state.put(state.tournament._replace(due=now))  # the rules must look at the whole again
    commit(tx, referee, before, state)
