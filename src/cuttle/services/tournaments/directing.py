"""What a director can do. Each act returns its line for the tournament's page."""

import re
from collections.abc import Callable, Sequence
from typing import Concatenate, ParamSpec

from cuttle.accounts import repeats
from cuttle.accounts.blocks import require_no_block
from cuttle.accounts.letters import folded
from cuttle.accounts.users import User, lock_actor, user_named
from cuttle.db.transaction import Transaction
from cuttle.errors import Forbidden, Invalid, Refusal, TooSoon
from cuttle.games.attendance import extend_wait
from cuttle.notifications.inbox import notify
from cuttle.ratings.glicko import Rating
from cuttle.services.tournaments.changes import game_in_hand, online_entrants
from cuttle.services.tournaments.entering import entrant_for
from cuttle.tournaments import entries, progress, rulings
from cuttle.tournaments.acts import Act, record_act
from cuttle.tournaments.model import State, Tournament
from cuttle.tournaments.notices import message_about

P = ParamSpec("P")


def directs(user: User | None, tournament: Tournament) -> bool:
    return user is not None and (user.organises or user.id == tournament.director_id)


def as_director(
    tx: Transaction,
    state: State,
    user: User,
    act: Callable[Concatenate[Transaction, State, User, P], Act | None],
    /,
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    if not directs(user, state.tournament):
        raise Forbidden("directors_only")
    if done := act(tx, state, user, *args, **kwargs):
        record_act(tx, state.tournament.id, user.id, done)
        state.put(state.tournament._replace(held_since=None))  # the director is still about


def start(tx: Transaction, state: State, _: User) -> Act:
    progress.start(state, online_entrants(tx.conn, state.tournament.id), tx.now)
    return Act("start")


def cancel(tx: Transaction, state: State, _: User) -> Act:
    entries.require_open(state.tournament)
    progress.end(state, "director", tx.now)
    return Act("cancel")


def finish(tx: Transaction, state: State, user: User) -> Act:
    """One that never began is cancelled."""
    if state.tournament.status == "open":
        return cancel(tx, state, user)
    entries.require_running(state.tournament)
    playing = (match for match in state.open_matches if match.status == "playing")
    rulings.require_impartial(state, playing, user.id)
    progress.end(state, "director", tx.now)
    return Act("finish")


def choose_seeds(_: Transaction, state: State, __: User, entrant_ids: Sequence[int]) -> Act:
    entries.choose_seeds(state, entrant_ids)
    return Act("seeds")


def invite(tx: Transaction, state: State, user: User, username: str) -> Act | None:
    invited = user_named(tx.conn, username)
    lock_actor(tx, user.id, invited.id)
    entrant = entrant_for(tx.conn, state, invited, tx.now.wall)
    entries.require_admission(state, invited.kind, entrant)
    if entrant.entered or (entrant.status == "invited" and entrant.id in state.entrants):
        return None
    if invited.id == user.id:
        entries.activate(state, entrant, tx.now)
        return Act("add", [entrant.id])
    if invited.is_suspended(tx.now.wall):
        raise Refusal("opponent_unavailable")
    require_no_block(tx.conn, user.id, invited.id)
    if not user.organises and (wait := repeats.try_asking(tx, "invitation", user.id, invited.id)):
        raise TooSoon("rate_limited.tournament_invitations", wait)
    state.put(entrant._replace(status="invited"))
    notify(tx, invited.id, message_about(state.tournament, "tournament_invited", player_id=user.id))
    return Act("invite", [entrant.id])


def add_name(tx: Transaction, state: State, _: User, name: str) -> Act:
    if not state.setup.real_cards:
        raise Invalid("invalid.entrant_name")
    if re.fullmatch(r"Deleted\d+", name):  # pages would show a deleted account
        raise Invalid("username_reserved.placeholder")
    namesakes = [each for each in state.entrants.values() if folded(each.name) == folded(name)]
    if any(not each.gone for each in namesakes):
        raise Refusal("name_entered", name=name)
    new = entries.new_entrant(state, None, name, "name", Rating().rating, tx.now.wall)
    entrant = next((each for each in namesakes if each.user_id is None), new)
    entries.require_admission(state, "name", entrant)
    entries.activate(state, entrant, tx.now)
    return Act("add", [entrant.id])


def check_in(tx: Transaction, state: State, _: User, entrant_id: int) -> Act:
    """After the start, it brings in someone who is paused or was left out."""
    entrant = entries.entrant_numbered(state, entrant_id)
    if entrant.gone or entrant.status == "invited":
        raise Refusal("not_entered.other")
    entries.require_admission(state, entrant.kind, entrant)
    state.put(entrant := entrant._replace(vouched=True))
    entries.activate(state, entrant, tx.now)
    return Act("check_in", [entrant_id])


def remove(tx: Transaction, state: State, user: User, entrant_id: int) -> Act | None:
    entries.require_unfinished(state.tournament)
    entrant = entries.entrant_numbered(state, entrant_id)
    if entrant.status == "removed":
        return None
    theirs = (match for match in state.open_matches if entrant_id in match.players)
    rulings.require_impartial(state, theirs, user.id)
    entries.leave(state, entrant, "removed", tx.now.site)
    return Act("remove", [entrant_id])


def post_notice(tx: Transaction, _: State, user: User, text: str) -> Act:
    lock_actor(tx, user.id)
    return Act("notice", text=text)


def start_round(tx: Transaction, state: State, _: User) -> Act:
    return Act("start_round", round=rulings.start_round(state, tx.now))


def swap(_: Transaction, state: State, __: User, entrant_ids: Sequence[int]) -> Act:
    rulings.swap(state, *entrant_ids)
    return Act("swap", entrant_ids, state.tournament.round + 1)


def give_more_time(tx: Transaction, state: State, user: User, match_id: str, seconds: int) -> Act:
    match = rulings.match_named(state, match_id)
    rulings.require_impartial(state, [match], user.id)
    game_id = game_in_hand(tx, state, match) if match.status == "playing" else None
    if match.status == "waiting" and match.deadline is not None:
        state.put(match._replace(deadline=match.deadline + seconds))
    elif game_id is None or not extend_wait(tx, game_id, seconds):
        raise Refusal("nobody_missing")
    return Act("more_time", match.entrant_ids, match.round)


def replay(tx: Transaction, state: State, user: User, match_id: str) -> Act:
    match = rulings.match_named(state, match_id)
    rulings.replay(state, match, user.id, tx.now)
    return Act("replay", match.entrant_ids, match.round)


def enter_result(
    tx: Transaction,
    state: State,
    user: User,
    match_id: str,
    winner: str | int | None,
    wins: Sequence[int] | None,
) -> None:
    """`winner` is a name or a side. With real cards a player may enter it too, once."""
    match, own = state.matches.get(match_id), state.entrant_of(user.id)
    plays = state.setup.real_cards and own and not own.gone and match and own.id in match.players
    director = directs(user, state.tournament)
    if not (director or plays):
        raise Forbidden("directors_only")
    match = rulings.match_named(state, match_id)
    side = winner if isinstance(winner, int) else rulings.winning_side(state, match, winner)
    if match.over and not director:
        if (match.result, match.winner) == ("played", side):
            return  # both players entered it
        raise Refusal("result_entered")
    rulings.enter_result(state, match, side, wins, user.id if director else None, tx.now)
    if director:
        players = match.entrant_ids[::-1] if side else match.entrant_ids
        act = Act("correct" if match.over else "result", players, match.round, side is None)
        record_act(tx, state.tournament.id, user.id, act)
