"""Moving a tournament on: starting it, pairing its rounds and ending it.

`advance` does whatever the state and the time call for, so running it again, late, or in
another process does no harm.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from cuttle.db.transaction import Moment
from cuttle.tournaments import entries, matches
from cuttle.tournaments.duration import round_count
from cuttle.tournaments.formats import arena, bracket_of, round_robin, standings_of, swiss
from cuttle.tournaments.matches import IDLE_SECONDS, add_matches
from cuttle.tournaments.model import EndReason, Pairing, State
from cuttle.tournaments.nights import awards_of

REMINDER_SECONDS = 600
# A start that comes this late was missed in an outage, so players get a while to reconnect.
LATE_START_SECONDS = 5
RECONNECT_SECONDS = 30


@dataclass(frozen=True, slots=True)
class Facts:
    """What the rules need to be told."""

    online: Collection[int] = ()
    busy: Collection[int] = ()
    """Entrants who are in a live game."""
    paired: Mapping[swiss.Draw, Sequence[Pairing]] = field(default_factory=dict)


def present(state: State, online: Collection[int], wall: float) -> list[int]:
    """Who would be in, if the tournament started now."""
    start = min(wall, state.setup.starts_at or wall)
    return [
        each.id
        for each in entries.seeding([each for each in state.entrants.values() if each.entered])
        if not state.setup.needs_presence or each.id in online or entries.is_checked_in(each, start)
    ]


def start(state: State, online: Collection[int], now: Moment) -> None:
    entries.require_open(state.tournament)
    setup, seeds = state.setup, present(state, online, now.wall)
    if len(seeds) < 2:
        end(state, "too_few", now)
        return
    for entrant in [each for each in state.entrants.values() if each.entered]:
        state.put(entrant._replace(status="left_out", free_since=None))
    for seed, entrant_id in enumerate(seeds, 1):
        state.put(state.entrants[entrant_id]._replace(status="active", seed=seed))
    rounds = None if setup.league else round_count(setup, len(seeds))
    closes = now.site + 60 * setup.minutes if setup.minutes else None
    state.put(
        state.tournament._replace(
            status="running", rounds=rounds, started_at=now.wall, closes=closes, resumes=None
        )
    )
    if setup.league:
        for number in range(1, round_robin.round_count(len(seeds)) + 1):
            add_matches(state, round_robin.pairings(state, number), None)


def end(state: State, reason: EndReason, now: Moment) -> None:
    """End it as it stands, or cancel it if it never began."""
    matches.discard(state, matches.held_matches(state))
    for match in state.open_matches:
        matches.settle(state, match, "unplayed", None, now.site)
    tournament = state.tournament
    state.put(
        tournament._replace(
            status="cancelled" if tournament.status == "open" else "over",
            end_reason=reason,
            finished_at=tournament.finished_at or now.wall,
            resumes=None,
        )
    )


def take_reports(state: State) -> None:
    """Give their results to the matches whose games have ended. Readers do this too."""
    closes = state.tournament.closes
    for match in state.open_matches:
        if (report := match.report) is None:
            continue
        if closes is not None and report.at > closes:
            matches.settle(state, match, "unplayed", None, report.at)
        elif report.sides:
            matches.forfeit(state, match, report.sides, report.result, report.at)
        else:
            matches.decide_by_games(state, match, report.at)


def _await_start(state: State, facts: Facts, now: Moment) -> None:
    tournament, starts_at = state.tournament, state.setup.starts_at
    if starts_at is None:
        if now.wall >= (state.setup.ends_at or float("inf")):
            end(state, "idle", now)
    elif now.wall < starts_at:
        state.put(tournament._replace(reminded=now.wall >= starts_at - REMINDER_SECONDS))
    elif tournament.resumes is not None:
        if now.site >= tournament.resumes:
            start(state, facts.online, now)
    elif state.setup.needs_presence and now.wall > starts_at + LATE_START_SECONDS:
        state.put(tournament._replace(resumes=now.site + RECONNECT_SECONDS))
    else:
        start(state, facts.online, now)


def _after_break(state: State, entrant_ids: Collection[int], now: float) -> float:
    ends = [since for each in entrant_ids if (since := state.entrants[each].free_since) is not None]
    return max(now, max(ends) + state.setup.break_seconds) if ends else now


def _due(state: State, entrant_ids: Collection[int], now: float) -> float | None:
    return None if state.setup.manual_rounds else _after_break(state, entrant_ids, now)


def _run_arena(state: State, facts: Facts, now: Moment) -> None:
    if now.site >= (state.tournament.closes or 0):
        end(state, "completed", now)
        return
    engaged = {each for match in state.open_matches for each in match.players}.union(facts.busy)
    free = [
        each.id
        for each in state.field
        if each.status == "active" and each.id in facts.online and each.id not in engaged
    ]
    if len(free) >= 2:
        add_matches(state, arena.pairings(state, free, now.site), now.site)


def _run_swiss(state: State, facts: Facts, now: Moment) -> swiss.Draw | None:
    held = matches.held_matches(state)
    active = {each.id for each in state.field if each.status == "active"}
    if {each for match in held for each in match.entrant_ids} != active:
        matches.discard(state, held)  # somebody came or went since they were shown
    tournament = state.tournament._replace(resumes=None)
    state.put(tournament)
    if state.open_matches:
        return None
    if tournament.round >= (tournament.rounds or 0):
        end(state, "completed", now)
        return None
    # Pairing waits for the break's end, so as to include whoever joins or returns during it.
    resumes = _after_break(state, state.entrants, now.site)
    if resumes > now.site and not (state.setup.manual_rounds and len(active) >= 2):
        state.put(tournament._replace(resumes=resumes))
    elif (draw := swiss.next_draw(state)) is None:
        end(state, "too_few", now)
    elif draw in facts.paired:
        add_matches(state, facts.paired[draw], _due(state, (), now.site))
    else:
        return draw
    return None


def _run_round_robin(state: State, now: Moment) -> None:
    if state.open_matches:
        return
    number = state.tournament.round + 1
    if number > round_robin.round_count(len(state.field)):
        end(state, "completed", now)
    else:
        due = _due(state, state.entrants, now.site)
        add_matches(state, round_robin.pairings(state, number), due)


def _run_league(state: State, ends_at: float, now: Moment) -> None:
    for match in state.open_matches if now.wall >= ends_at else ():
        if match.status == "waiting" and match.due is None:
            if sum(match.ever_ready) == 1:
                matches.forfeit(
                    state, match, [match.ever_ready.index(False)], "not_ready", now.site
                )
            else:
                matches.settle(state, match, "unplayed", None, now.site)
    if not state.open_matches:
        end(state, "completed", now)


def _run_knockout(state: State, now: Moment) -> None:
    bracket = bracket_of(state)
    if bracket.champion != "unknown":
        end(state, "completed", now)
    pairings = bracket.pairings()
    # A bye is given before its player is paired again.
    pairs = [each.players for each in state.open_matches] + [each.players for each in pairings]
    byes = {first for first, second in pairs if second is None}
    for pairing in pairings:
        if pairing.round == 1 or byes.isdisjoint(pairing.players):
            due = _due(state, [each for each in pairing.players if each], now.site)
            add_matches(state, [pairing], due)


def _run(state: State, facts: Facts, now: Moment) -> swiss.Draw | None:
    for match in state.open_matches:
        if matches.is_due(match, now.site):
            matches.call(state, match, now.site)
    setup = state.setup
    if setup.format == "swiss":
        return _run_swiss(state, facts, now)
    if setup.format == "arena":
        _run_arena(state, facts, now)
    elif setup.knockout:
        _run_knockout(state, now)
    elif setup.ends_at is not None:
        _run_league(state, setup.ends_at, now)
    else:
        _run_round_robin(state, now)
    return None


def _idle_deadlines(state: State) -> list[float]:
    """When it will have waited too long on its director, or on a result with real cards."""
    since = state.tournament.held_since
    results = [m.deadline for m in state.open_matches if m.deadline and m.status == "playing"]
    return results if since is None else [*results, since + IDLE_SECONDS]


def _note_waiting(state: State, now: Moment) -> None:
    tournament = state.tournament
    unscheduled = tournament.status == "open" and state.setup.starts_at is None
    if not (unscheduled or matches.held_matches(state)):
        state.put(tournament._replace(held_since=None))
    elif tournament.held_since is None:
        state.put(tournament._replace(held_since=now.site))


def _knocked_out(state: State) -> set[int]:
    if not (state.setup.knockout and state.field):
        return set()
    return {each for each, (_, still_in) in bracket_of(state).progress().items() if not still_in}


def _note_places(state: State) -> None:
    over = state.tournament.status == "over"
    standings = standings_of(state) if over else []
    places = {row.entrant_id: row.rank for row in standings}
    awards = awards_of(standings, state.matches.values()) if over else {}
    out = _knocked_out(state)
    for each in state.field:
        place, award = places.get(each.id), awards.get(each.id, 0)
        state.put(each._replace(place=place, award=award, out=each.id in out))


def _note_next_due(state: State, pairing: bool, now: Moment) -> None:
    tournament, setup = state.tournament, state.setup
    if tournament.status in ("over", "cancelled"):
        state.put(tournament._replace(due=None, due_at=None))
        return
    times = [tournament.resumes, tournament.closes, *_idle_deadlines(state)]
    times += [m.due for m in state.open_matches if m.due is not None and m.due > now.site]
    dates = [setup.ends_at]
    if tournament.status == "open" and setup.starts_at is not None:
        dates += [setup.starts_at - REMINDER_SECONDS, setup.starts_at]
    due = now.site if pairing else min((each for each in times if each is not None), default=None)
    due_at = min((each for each in dates if each is not None and each > now.wall), default=None)
    state.put(tournament._replace(due=due, due_at=due_at, finished_at=None))


def advance(state: State, facts: Facts, now: Moment) -> swiss.Draw | None:
    """Return a Swiss round that has to be paired. Its pairings come back in `facts`."""
    draw = None
    take_reports(state)
    if state.tournament.status in ("open", "running"):
        for entrant in [each for each in state.entrants.values() if each.barred and not each.gone]:
            entries.leave(state, entrant, "withdrawn", now.site)
    if state.tournament.status == "open":
        _await_start(state, facts, now)
    while state.tournament.status == "running":
        before = dict(state.matches)
        draw = _run(state, facts, now)
        if state.matches == before:
            break
    _note_waiting(state, now)
    if any(deadline <= now.site for deadline in _idle_deadlines(state)):
        end(state, "idle", now)
        _note_waiting(state, now)
    _note_places(state)
    _note_next_due(state, draw is not None, now)
    return draw
