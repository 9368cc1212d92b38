"""Building answers from a tournament's state."""

from collections import Counter
from dataclasses import fields
from typing import Any

from cuttle.db.transaction import Moment
from cuttle.tournaments import answers, entries, matches
from cuttle.tournaments.duration import expected_seconds
from cuttle.tournaments.formats import standings_of
from cuttle.tournaments.model import Entrant, Match, Standing, State, Tournament
from cuttle.tournaments.tiebreaks import Card

# The fields that a summary takes from the setup as they are.
_AS_CHOSEN = (
    *("name", "description", "format", "rules", "clock", "days", "real_cards", "best_of", "rated"),
    *("guests", "bots", "listed", "league", "manual_rounds", "break_seconds", "minutes"),
    "starts_at",
)


def fields_of(answer: Any) -> dict[str, Any]:
    """For building an answer that extends another."""
    return {each.name: getattr(answer, each.name) for each in fields(answer)}


def date_of(site_time: float | None, now: Moment) -> float | None:
    return None if site_time is None else now.date_of(site_time)


def summary_of(
    tournament: Tournament, entrant_count: int, winners: list[str], bots: set[str], now: Moment
) -> answers.TournamentSummary:
    setup, running = tournament.setup, tournament.status == "running"
    return answers.TournamentSummary(
        **{name: getattr(setup, name) for name in _AS_CHOSEN},
        tournament_id=tournament.id,
        code=tournament.code,
        status=tournament.status,
        end_reason=tournament.end_reason,
        rounds=tournament.rounds or setup.rounds,
        round=tournament.round,
        ends_at=setup.ends_at or (date_of(tournament.closes, now) if running else None),
        started_at=tournament.started_at,
        finished_at=tournament.finished_at,
        expected_seconds=expected_seconds(setup, entrant_count, now.wall),
        entrant_count=entrant_count,
        weekly_id=tournament.weekly_id,
        winners=winners,
        bot_names=sorted(bots),
    )


def as_if_started(state: State) -> State:
    """Before the start, pages show the entrants with the seeds that they would get."""
    if state.tournament.started_at is not None:
        return state
    preview = state.copy()
    entered = [each for each in state.entrants.values() if each.entered]
    for seed, entrant in enumerate(entries.seeding(entered), 1):
        preview.put(entrant._replace(seed=seed))
    return preview


def standings_shown(state: State) -> list[Standing]:
    rows = standings_of(state)
    if state.tournament.started_at is not None:
        return rows
    by_entrant = {row.entrant_id: row for row in rows}
    return [by_entrant[each.id]._replace(rank=each.seed or 0) for each in state.field]


def records_of(state: State) -> Counter[tuple[int, float]]:
    """How many matches each entrant ended with each score."""
    return Counter(
        (entrant_id, match.points_of(entrant_id))
        for match in state.matches.values()
        if match.over and match.result not in ("bye", "unplayed")
        for entrant_id in match.entrant_ids
    )


def shows_checked_in(state: State, entrant: Entrant, now: Moment) -> bool:
    start = max(now.wall, state.setup.starts_at or 0)
    return state.tournament.status == "open" and entries.is_checked_in(entrant, start)


def player_view(state: State, entrant: Entrant, now: Moment) -> answers.TournamentPlayer:
    return answers.TournamentPlayer(
        entrant_id=entrant.id,
        username=entrant.name,
        kind=entrant.kind,
        avatar=entrant.avatar,
        bot=entrant.bot,
        rating=round(entrant.rating) if entrant.kind == "member" and not entrant.bot else None,
        seed=entrant.seed,
        status=entrant.status,
        checked_in=shows_checked_in(state, entrant, now),
    )


def standing_view(
    state: State, row: Standing, records: Counter[tuple[int, float]], now: Moment
) -> answers.TournamentStanding:
    entrant = state.entrants[row.entrant_id]
    return answers.TournamentStanding(
        **(fields_of(player_view(state, entrant, now)) | row._asdict()),
        record=(records[entrant.id, 1], records[entrant.id, 0], records[entrant.id, 0.5]),
        out=entrant.out,
    )


def match_view(state: State, match: Match, now: Moment) -> answers.TournamentMatch:
    names = [each.name for each in state.players_of(match)]
    waiting = match.status == "waiting"
    ready = [waiting and matches.is_ready(state, match, side, now) for side in (0, 1)]
    return answers.TournamentMatch(
        match_id=match.id,
        round=match.round,
        players=(names[0], names[1] if match.players[1] else None),
        entrant_ids=match.players,
        status=match.status,
        winner=None if match.winner is None else names[match.winner],
        winner_side=match.winner,
        forfeit=match.forfeit,
        result=match.result,
        by_director=match.by_director,
        wins=match.wins,
        game_ids=match.game_ids,
        table=match.table_number,
        slot=match.slot,
        held=matches.is_held(state, match),
        starts_at=date_of(match.due, now),
        forfeits_at=date_of(match.deadline, now) if waiting else None,
        ready=(ready[0], ready[1]),
    )


def tiebreak_rounds(
    state: State, entrant_id: int, cards: dict[int, Card]
) -> list[answers.TiebreakRound]:
    card, shown = cards.get(entrant_id, Card([], [])), []
    for each, value in zip(card.rounds, card.values, strict=True):
        basis: Any = "none" if each.kind == "pending" else "own"
        if each.kind == "played" and each.opponent is not None:
            basis = "opponent" if value == cards[each.opponent].points else "withdrawn_opponent"
        opponent = None if each.opponent is None else state.entrants[each.opponent].name
        shown.append(
            answers.TiebreakRound(each.number, each.kind, opponent, each.points, value, basis)
        )
    return shown
