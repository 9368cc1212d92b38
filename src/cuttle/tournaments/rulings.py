"""What a director can do to matches."""

from collections.abc import Iterable, Sequence

from cuttle.accounts.letters import folded
from cuttle.db.transaction import Moment
from cuttle.errors import Forbidden, Invalid, NotFound, Refusal
from cuttle.tournaments import entries, matches
from cuttle.tournaments.formats import bracket_of
from cuttle.tournaments.model import Match, State


def match_named(state: State, match_id: str) -> Match:
    if match_id not in state.matches:
        raise NotFound("match")
    return state.matches[match_id]


def require_impartial(state: State, affected: Iterable[Match], user_id: int) -> None:
    """No act of a director ends or changes a rated match of their own."""
    own = state.entrant_of(user_id)
    if state.setup.rated and own and any(own.id in match.players for match in affected):
        raise Forbidden("own_rated_match")


def winning_side(state: State, match: Match, typed: str | None) -> int | None:
    if typed is None:
        return None
    names = [folded(entrant.name) for entrant in state.players_of(match)]
    name = folded(" ".join(typed.split()))
    if names.count(name) != 1:
        raise Invalid("invalid.match_winner")
    return names.index(name)


def _undo_what_follows(state: State, match: Match, user_id: int) -> None:
    """Take back the pairings that were made from a match's result, if none has begun."""
    if match.slot is not None:
        later = bracket_of(state).dependents(match.slot)
        if any(m.game_ids or m.status == "playing" or m.result == "played" for m in later):
            raise Refusal("too_late_to_correct")
        require_impartial(state, (m for m in later if m.forfeit), user_id)
        matches.discard(state, later)
    elif state.setup.format == "swiss":
        matches.discard(state, matches.held_matches(state))


def _reopen(state: State) -> None:
    """The rules end it again at once, unless there is now more to play."""
    state.put(state.tournament._replace(status="running", end_reason=None))


def _checked_wins(state: State, winner: int | None, wins: Sequence[int]) -> tuple[int, int]:
    leader = None if wins[0] == wins[1] else wins.index(max(wins))
    if leader != winner or max(wins) > state.setup.best_of // 2 + 1:
        raise Invalid("invalid.match_wins")
    return wins[0], wins[1]


def enter_result(
    state: State,
    match: Match,
    winner: int | None,
    wins: Sequence[int] | None,
    director_id: int | None,
    now: Moment,
) -> None:
    """Enter or correct a result. With no `director_id`, a player reports one with real cards."""
    if match.players[1] is None:
        raise Refusal("bye")
    if matches.is_held(state, match):
        raise Refusal("round_not_started")
    if winner is None and not state.setup.allows_draws:
        raise Invalid("invalid.match_draw")
    if wins is not None:
        match = match._replace(wins=_checked_wins(state, winner, wins))
    elif state.setup.real_cards:
        match = match._replace(wins=(0, 0))
    if director_id is not None:
        require_impartial(state, [match], director_id)
        if match.over and (winner != match.winner or not state.setup.knockout):
            _undo_what_follows(state, match, director_id)
    if state.setup.knockout and state.tournament.end_reason == "completed":
        _reopen(state)
    ruled = match._replace(by_director=director_id is not None)
    matches.settle(state, ruled, "played", winner, now.site)


def replay(state: State, match: Match, director_id: int, now: Moment) -> None:
    """Have a forfeited match played after all, from its first game."""
    setup, players = state.setup, state.players_of(match)
    if state.tournament.end_reason in ("completed", "too_few") and setup.format != "arena":
        _reopen(state)
    entries.require_running(state.tournament)
    require_impartial(state, [match], director_id)
    if not match.forfeit:
        raise Refusal("not_forfeited")
    if any(each.gone for each in players):
        raise Refusal("player_gone")
    _undo_what_follows(state, match, director_id)
    if setup.format == "round_robin" and not setup.league:
        matches.discard(state, (m for m in state.open_matches if m.round > state.tournament.round))
    for other in state.open_matches:
        if matches.is_in_hand(state, other) and not set(other.players).isdisjoint(match.players):
            raise Refusal("player_in_match")
    for entrant in players:
        entries.activate(state, entrant, now)
    fresh = Match(match.id, match.number, match.round, match.players, match.slot, due=now.site)
    state.put(fresh._replace(game_ids=match.game_ids, table_number=match.table_number))


def start_round(state: State, now: Moment) -> int:
    """Return the round's number."""
    entries.require_running(state.tournament)
    held = matches.held_matches(state)
    if not held:
        raise Refusal("no_round_waiting")
    for match in held:
        state.put(match._replace(due=now.site))
    return max(match.round for match in held)


def swap(state: State, one: int, other: int) -> None:
    """Exchange two players in pairings that are being shown."""
    if state.setup.format != "swiss" or state.setup.rated:
        raise Refusal("no_swapping")
    held = [match for match in matches.held_matches(state) if {one, other} & {*match.players}]
    if len(held) != 2:
        raise Refusal("no_swapping.players")
    exchange = {one: other, other: one}
    for match in held:
        first, second = match.players
        players = (exchange.get(first, first), second and exchange.get(second, second))
        state.put(match._replace(players=players))
