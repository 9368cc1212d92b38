"""The life of a match: paired, called, played or forfeited."""

import secrets
from collections import Counter
from collections.abc import Collection, Iterable
from itertools import count

from cuttle.db.transaction import Moment
from cuttle.games.ids import new_id
from cuttle.tournaments.model import Match, Pairing, ResultKind, State

BUSY_SECONDS = 600
IDLE_SECONDS = 7 * 86400
READY_SECONDS = 1800
_STATUS_ORDER = {"playing": 0, "waiting": 1, "over": 2}


def add_matches(state: State, pairings: Iterable[Pairing], due: float | None) -> None:
    numbers = count(1 + max((match.number for match in state.matches.values()), default=0))
    taken = {match.table_number for match in state.open_matches}
    tables = (number for number in count(1) if number not in taken)
    for pairing in pairings:
        at_a_table = state.setup.real_cards and not state.setup.league and pairing.players[1]
        table = next(tables) if at_a_table else None
        state.put(Match(new_id(), next(numbers), *pairing, due=due, table_number=table))


def discard(state: State, matches: Iterable[Match]) -> None:
    for match in list(matches):
        del state.matches[match.id]


def is_held(state: State, match: Match) -> bool:
    """Whether it waits for the director to start its round."""
    return state.setup.manual_rounds and match.status == "waiting" and match.due is None


def is_in_hand(state: State, match: Match) -> bool:
    """Whether an open match occupies its players. A league's does so only once it is arranged."""
    return match.status == "playing" or match.due is not None or not state.setup.league


def held_matches(state: State) -> list[Match]:
    return [match for match in state.matches.values() if is_held(state, match)]


def most_current_first(some: Iterable[Match], own_id: int | None = None) -> list[Match]:
    """Those in play, those that wait, then the latest rounds. One entrant's open ones lead."""

    def order(match: Match) -> tuple[int, bool, int]:
        own = not match.over and own_id is not None and own_id in match.players
        return _STATUS_ORDER[match.status], not own, -match.round if match.over else match.round

    return sorted(some, key=order)


def _note_round(state: State, match: Match) -> None:
    if match.round > state.tournament.round and not state.setup.league:
        state.put(state.tournament._replace(round=match.round))


def settle(state: State, match: Match, result: ResultKind, winner: int | None, now: float) -> None:
    """Give a match its result, or another one."""
    if not match.over and result not in ("bye", "unplayed"):
        for entrant in state.players_of(match):
            state.put(entrant._replace(free_since=now))
    if result != "unplayed":
        _note_round(state, match)
    state.put(match._replace(status="over", result=result, winner=winner, due=None, deadline=None))


def higher_seed(state: State, match: Match) -> int:
    seeds = [entrant.seed or 0 for entrant in state.players_of(match)]
    return seeds.index(min(seeds))


def forfeit(
    state: State, match: Match, sides: Collection[int], reason: ResultKind, now: float
) -> None:
    """If both sides forfeit, both lose; but in a knockout the higher seed goes on."""
    winner = next((side for side in (0, 1) if side not in sides), None)
    if winner is None and state.setup.knockout:
        winner = higher_seed(state, match)
    for side, entrant in enumerate(state.players_of(match)):
        if reason == "no_show" and side in sides and entrant.status == "active":
            state.put(entrant._replace(status="paused"))
    settle(state, match, reason, winner, now)


def decide_by_games(state: State, match: Match, now: float) -> None:
    """The match's games are over: whoever won more has it, then a draw or the higher seed."""
    winner: int | None = match.wins.index(max(match.wins))
    if match.wins[0] == match.wins[1]:
        winner = None if state.setup.allows_draws else higher_seed(state, match)
    settle(state, match, "played", winner, now)


def is_due(match: Match, now: float) -> bool:
    return match.status == "waiting" and match.due is not None and match.due <= now


def call(state: State, match: Match, now: float) -> bool:
    """Do for a due match what takes no game, and say whether it needs one."""
    _note_round(state, match)
    absent = [side for side, each in enumerate(state.players_of(match)) if each.status != "active"]
    if match.players[1] is None:
        settle(state, match, "bye", 0, now)
    elif absent:
        forfeit(state, match, absent, "absent", now)
    elif state.setup.real_cards:
        state.put(match._replace(status="playing", due=None, deadline=now + IDLE_SECONDS))
    else:
        return True
    return False


def wait_for(state: State, match: Match, busy: Collection[int], now: float) -> None:
    """These sides of a due match are in other games."""
    if match.deadline is None:
        state.put(match._replace(deadline=now + BUSY_SECONDS))
    elif match.deadline <= now:
        forfeit(state, match, busy, "busy", now)


def first_dealer(state: State, match: Match) -> int:
    """The side that has had fewer first deals, then by lot."""
    deals = Counter(
        each.players[each.first_dealer]
        for each in state.matches.values()
        if each.first_dealer is not None and each.id != match.id
    )
    one, other = (deals[each] for each in match.players)
    return secrets.randbelow(2) if one == other else int(other < one)


def begin(state: State, match: Match, game_id: str, series_id: str, dealer: int) -> None:
    state.put(
        match._replace(
            status="playing",
            due=None,
            deadline=None,
            game_ids=(*match.game_ids, game_id),
            series_id=series_id,
            first_dealer=dealer,
        )
    )


def is_ready(state: State, match: Match, side: int, now: Moment) -> bool:
    """In a live league the word lapses, so that nobody is called days after giving it."""
    since = match.ready_since[side]
    return since is not None and (not state.setup.live or now.site < since + READY_SECONDS)
