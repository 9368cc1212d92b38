"""Holding the database to what the players were told. Each check yields what it finds wrong."""

from collections import Counter, defaultdict
from dataclasses import astuple, dataclass

from pytest import approx
from sqlalchemy import select

from cuttle.engine import Move, State, forced_move
from cuttle.games.game import RATED_REASONS
from cuttle.games.tables import games, seats
from cuttle.presence.heartbeat import OUTAGE_SECONDS
from cuttle.ratings.glicko import Rating, after_idling, rate
from cuttle.ratings.tables import rating_ledger, ratings
from cuttle.tournaments.tables import matches, tournaments
from tests.cluster.journal import Journal
from tests.cluster.tournaments import matches_played_once, rounds_go_on

RECOVERY_SECONDS = 5
# How late the harness may be in noting a snapshot or the end of an outage.
LATENESS_SECONDS = 2

_FORFEITS = ("timeout", "abandonment", "aborted")


@dataclass
class Evidence:
    """`strict` takes the machine to be fast enough that any delay is the site's fault."""

    journal: Journal
    games: dict[str, dict]
    seats: list[dict]
    ledger: list[dict]
    ratings: list[dict]
    matches: list[dict]
    log: str
    strict: bool


async def gather_evidence(servers, journal, *, strict, database=None):
    """Nobody may be playing meanwhile."""
    sql = (database or servers[0].database).sql
    return Evidence(
        journal,
        {game["id"]: game for game in await sql(select(games))},
        await sql(select(seats)),
        await sql(select(rating_ledger).order_by(rating_ledger.c.id)),
        await sql(select(ratings)),
        await sql(
            select(matches, tournaments.c.closes).join(tournaments).order_by(matches.c.number)
        ),
        "".join(server.log for server in servers),
        strict,
    )


def _people(game):
    return [each for each in (game["player0_id"], game["player1_id"]) if each is not None]


def _outcome(game):
    outcome = game["ending"]["outcome"] if game["ending"] else {}
    return outcome.get("winner"), outcome.get("reason")


def is_rated_result(game):
    return game["status"] == "over" and game["rated_reason"] in RATED_REASONS


def moves(evidence):
    """Every acknowledged move is stored, at its ply, and was acknowledged once."""
    for sent in evidence.journal.acknowledged:
        stored = evidence.games.get(sent.game_id, {"moves": ""})["moves"].splitlines()
        if stored[sent.ply : sent.ply + 1] != [sent.move]:
            yield f"{sent} was acknowledged, and is not stored"
    plies = Counter(sent[:2] for sent in evidence.journal.acknowledged)
    yield from (f"{ply} was acknowledged {n} times" for ply, n in plies.items() if n > 1)


def replays(evidence):
    """Every game leads from its seed to its stored state, by moves that were sent or forced."""
    for game_id, game in evidence.games.items():
        state = State.new(game["rules"], seed=game["seed"], dealer=game["dealer"])
        try:
            for ply, text in enumerate(game["moves"].splitlines()):
                by_server = forced_move(state) or (game["bot_level"] and state.to_move == 1)
                if not by_server and (game_id, ply, text) not in evidence.journal.sent:
                    yield f"{game_id} has {text!r} at ply {ply}, which nobody sent"
                state = state.play(Move.parse(text))
        except ValueError as error:
            yield f"{game_id} does not replay: {error}"
            continue
        if state.to_dict() != game["state"]:
            yield f"{game_id} replays to another state than the stored one"
        if state.outcome and _outcome(game) != (state.outcome.winner, state.outcome.reason):
            yield f"{game_id} has not ended as its moves say"


def results(evidence):
    """Every result that a player was shown stands."""
    for game_id, *shown in evidence.journal.outcomes:
        if _outcome(evidence.games[game_id]) != tuple(shown):
            yield f"{game_id} was shown to end as {shown}"


def seating(evidence):
    """Nobody had two unfinished games against people, after any fault or at the end."""
    unfinished = [game for game in evidence.games.values() if game["status"] != "over"]
    for census in (*evidence.journal.censuses, unfinished):
        taken = Counter(
            (each, game["bot_level"] is None) for game in census for each in _people(game)
        )
        yield from (f"user {user} had {n} games" for (user, _), n in taken.items() if n > 1)
    # A tournament's match keeps its seats between games.
    held = [g for g in evidence.games.values() if g["source"] == "tournament" and g["deadline"]]
    expected = {(each, game["id"]) for game in (*unfinished, *held) for each in _people(game)}
    if odd := expected ^ {(seat["user_id"], seat["game_id"]) for seat in evidence.seats}:
        yield f"the seats disagree with the unfinished games: {odd}"


def rated_once(evidence):
    """Each rated game changed each of its players' ratings once, and nothing else changed any."""
    due = Counter(
        (each, game["id"])
        for game in evidence.games.values()
        if is_rated_result(game)
        for each in _people(game)
    )
    made = Counter((entry["user_id"], entry["game_id"]) for entry in evidence.ledger)
    for user, game_id in (due - made) + (made - due):
        yield f"{game_id} changed the rating of user {user} {made[user, game_id]} times"


def rating_history(evidence):
    """Rating the results again, in order, gives the ledger and the current ratings."""
    entries = {(entry["user_id"], entry["game_id"]): entry for entry in evidence.ledger}
    standing, scores = {}, defaultdict(list)

    def differs(row, rating):
        return (row["rating"], row["rd"], row["volatility"]) != approx(astuple(rating))

    for game_id in dict.fromkeys(entry["game_id"] for entry in evidence.ledger):
        game = evidence.games[game_id]
        if not is_rated_result(game):
            continue
        at, winner = game["ending"]["finished_at"], _outcome(game)[0]
        last = [standing.get(each, (Rating(), at)) for each in _people(game)]
        before = [after_idling(rating, at - rated_at) for rating, rated_at in last]
        for seat, user in enumerate(_people(game)):
            scores[user].append(0.5 if winner is None else float(winner == seat))
            after = rate(before[seat], [(before[1 - seat], scores[user][-1])])
            standing[user] = after, at
            if (user, game_id) in entries and differs(entries[user, game_id], after):
                yield f"the ledger is wrong about user {user} after {game_id}"
    current = {row["user_id"]: row for row in evidence.ratings}
    for user in current.keys() | standing.keys():
        row, counts = current.get(user), [scores[user].count(each) for each in (1, 0, 0.5)]
        if row is None or differs(row, standing.get(user, [Rating()])[0]):
            yield f"the history of user {user} leads to another rating than the current one"
        elif [row["wins"], row["losses"], row["draws"]] != counts:
            yield f"user {user} has other wins, losses and draws than {counts}"


def _time_promised(snapshot, winner, reason):
    if reason == "aborted":
        return snapshot["waiting"]["ms"] / 1000
    waits = snapshot["clock"]["ms"] if reason == "timeout" else snapshot.get("away", (0, 0))
    return (waits[1 - winner] or 0) / 1000


def _was_charged_for_an_outage(journal, game):
    if game["id"] not in journal.last_unfinished:
        return False
    (since, snapshot), until = journal.last_unfinished[game["id"]], game["ending"]["finished_at"]
    down = sum(
        max(0, min(until, end) - max(since, start))
        for start, end in journal.outages
        if end - start > OUTAGE_SECONDS + LATENESS_SECONDS
    )
    had = until - since - down
    return down > 0 and had < _time_promised(snapshot, *_outcome(game)) - LATENESS_SECONDS


def forfeits(evidence):
    """Nobody lost on time or by absence, or had a game aborted, because the site was down.

    The players are always prompt, so strictly any such ending that they did not choose counts.
    """
    for game_id, game in evidence.games.items():
        reason = _outcome(game)[1]
        # Starting another game against the computer puts the last one away as aborted.
        if reason not in _FORFEITS or game["bot_level"]:
            continue
        if _was_charged_for_an_outage(evidence.journal, game):
            yield f"{game_id} ended by {reason} in time that passed while the site was down"
        elif evidence.strict and game_id not in evidence.journal.forsaken:
            yield f"{game_id} ended by {reason} though its players were at it"


def recovery(evidence):
    """Every game goes on after each fault, with no reload: strictly, within 5 s."""
    for each in evidence.journal.recoveries:
        if each.stuck:
            yield f"after {each.fault}, {each.stuck} never went on"
        elif evidence.strict and each.seconds > RECOVERY_SECONDS:
            yield (
                f"after {each.fault}, a game against {each.last} took {each.seconds:.1f} s "
                f"(a process waited {each.starved:.1f} s for a processor)"
            )


def errors(evidence):
    """The site met nothing that it did not expect."""
    for event, code in evidence.journal.answers:
        if code == "internal":
            yield f"{event} was answered with an internal error"
    if (start := evidence.log.find("Traceback")) >= 0:
        yield evidence.log[start:][:6000]


CHECKS = (
    moves,
    replays,
    results,
    seating,
    rated_once,
    rating_history,
    forfeits,
    recovery,
    matches_played_once,
    rounds_go_on,
    errors,
)


def audit(evidence):
    """The findings, by the name of each check that has any."""
    return {check.__name__: found for check in CHECKS if (found := list(check(evidence)))}
