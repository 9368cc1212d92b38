"""Who hears of a change to a tournament. It is worked out from the change, so no act forgets."""

from collections.abc import Iterable, Sequence

from cuttle.accounts import repeats
from cuttle.db.transaction import Transaction
from cuttle.notifications.club_news import NewsKind, announce
from cuttle.notifications.inbox import Message, Param, notify, notify_all, withdraw_all
from cuttle.tournaments.model import Entrant, Match, State, Tournament


def subject_of(tournament: Tournament, part: str = "") -> str:
    return f"tournament:{tournament.id}{part}"


def message_about(
    tournament: Tournament,
    kind: str,
    part: str = "",
    *,
    player_id: int | None = None,
    game_id: str | None = None,
    important: bool = False,
    **params: Param,
) -> Message:
    """It replaces the last message about the same `part` of the tournament."""
    params = {"tournament_id": tournament.id, "name": tournament.setup.name, **params}
    if tournament.setup.days:
        params["days"] = tournament.setup.days
    return Message(kind, subject_of(tournament, part), game_id, player_id, params, important)


def tell_the_club(
    tx: Transaction,
    tournament: Tournament,
    kind: NewsKind,
    starts_at: float | None = None,
    winners: Sequence[str] = (),
) -> None:
    """One that is not on the calendar is for those who have its link."""
    if tournament.setup.listed:
        path, name = f"/tournaments/{tournament.id}", tournament.setup.name
        announce(tx, kind, path, name=name, starts_at=starts_at, winners=winners)


def _accounts(entrants: Iterable[Entrant]) -> dict[int, Entrant]:
    return {each.user_id: each for each in entrants if each.user_id and not each.barred}


def _tell_of_match(tx: Transaction, state: State, was: Match | None, match: Match) -> None:
    tournament, players = state.tournament, state.players_of(match)
    part = f":{match.id}" if state.setup.league else ":match"
    tx.tell(*(each.user_id for each in players))
    if len(players) < 2:
        return
    was = was or Match(match.id, match.number, match.round, match.players)
    if match.over and not was.over:
        withdraw_all(tx, _accounts(players), subject_of(tournament, part))
    # With real cards, a director who enters a result only writes down what the players know.
    corrected = was.over and match.winner != was.winner
    ruled = match.by_director and (corrected or not (was.over or state.setup.real_cards))
    for side, (entrant, other) in enumerate((players, players[::-1])):
        params: dict[str, Param]
        game_id = None
        if match.status == "playing" and was.status != "playing":
            kind, params = "match_called", {"table": match.table_number, "round": match.round}
            game_id = match.game_ids[-1] if match.game_ids else None
        elif ruled:
            result = "draw" if match.winner is None else "win" if match.winner == side else "loss"
            kind, params, part = "match_ruled", {"result": result}, f":{match.id}"
        elif match.result in ("no_show", "busy") and not was.over and match.winner != side:
            paused = entrant.status == "paused" and tournament.status != "over"
            kind, params = "match_forfeited", {"reason": match.result, "paused": paused}
        elif match.ready_since[1 - side] not in (None, was.ready_since[1 - side]):
            asker, asked = other.user_id, entrant.user_id
            if asker and asked and repeats.try_asking(tx, "ready", asker, asked):
                continue  # the match's page still shows it
            kind, params = "match_ready", {}
        else:
            continue
        message = message_about(
            tournament,
            kind,
            part,
            player_id=other.user_id,
            game_id=game_id,
            important=kind == "match_forfeited",
        )
        message.params.update(params, opponent=None if other.user_id else other.name)
        for user_id in _accounts([entrant]):
            notify(tx, user_id, message)


def _tell_of_entrants(tx: Transaction, before: State, after: State) -> None:
    changed = [each for each in after.entrants.values() if each != before.entrants.get(each.id)]
    tx.tell(*(each.user_id for each in changed))
    moved = _accounts(
        each
        for each in changed
        if each.id in before.entrants and each.status != before.entrants[each.id].status
    )
    settled = [user_id for user_id, each in moved.items() if each.status != "invited"]
    withdraw_all(tx, settled, subject_of(after.tournament))
    told = {
        user_id: message_about(after.tournament, f"tournament_{each.status}")
        for user_id, each in moved.items()
        if each.status in ("left_out", "removed")
    }
    notify_all(tx, told)


def _tell_of_tournament(tx: Transaction, was: Tournament, state: State) -> None:
    tournament, setup = state.tournament, state.setup
    entered = _accounts(each for each in state.entrants.values() if each.entered)
    awaited = _accounts(each for each in state.entrants.values() if not each.gone)
    if (was.status, was.setup, was.resumes) != (tournament.status, setup, tournament.resumes):
        tx.tell(*awaited)
    if tournament.reminded and not was.reminded:
        starting = message_about(
            tournament,
            "tournament_starting",
            starts_at=setup.starts_at,
            needs_presence=setup.needs_presence,
        )
        notify_all(tx, dict.fromkeys(entered, starting))
    elif was.reminded and not tournament.reminded:  # it was put off
        withdraw_all(tx, entered, subject_of(tournament))
    if tournament.status == was.status:
        return
    if tournament.status == "cancelled":
        cancelled = message_about(tournament, "tournament_cancelled", reason=tournament.end_reason)
        notify_all(tx, dict.fromkeys(awaited, cancelled))
    elif tournament.status == "running":
        withdraw_all(tx, entered, subject_of(tournament))
        if was.status == "open":
            tell_the_club(tx, tournament, "tournament_started")
        if was.status == "open" and setup.league:  # elsewhere the first match calls them
            notify_all(tx, dict.fromkeys(entered, message_about(tournament, "league_started")))
    else:
        withdraw_all(tx, awaited, subject_of(tournament))
        tell_the_club(tx, tournament, "tournament_won", winners=state.winners)


def _places(state: State) -> dict[int, int | None]:
    """By account. Whoever neither played nor won a match has no place to be told of."""
    finishers = state.entrants.values() if state.tournament.status == "over" else ()
    entered = _accounts(each for each in finishers if each.entered)
    return {user_id: each.place if each.award else None for user_id, each in entered.items()}


def _tell_of_places(tx: Transaction, before: State, after: State) -> None:
    """At the end, and again if a correction changes them."""
    told = {
        user_id: message_about(after.tournament, "tournament_over", place=place)
        for user_id, place in _places(after).items() - _places(before).items()
    }
    notify_all(tx, told)


def tell_of_changes(tx: Transaction, before: State, after: State) -> None:
    for match in before.matches.values():
        if match.id not in after.matches:
            tx.tell(*(each.user_id for each in after.players_of(match)))
    # Those that are over come first, so that a player's call to the next one stands.
    changed = [each for each in after.matches.values() if each != before.matches.get(each.id)]
    for match in sorted(changed, key=lambda each: not each.over):
        _tell_of_match(tx, after, before.matches.get(match.id), match)
    _tell_of_entrants(tx, before, after)
    _tell_of_tournament(tx, before.tournament, after)
    _tell_of_places(tx, before, after)
