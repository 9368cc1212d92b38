"""Where tournaments meet the table: running scores, and which match a game belongs to."""

from collections.abc import Iterable
from dataclasses import dataclass

from sqlalchemy import Connection, func, select

from cuttle.db.transaction import Moment
from cuttle.errors import NotFound
from cuttle.games.game import Status
from cuttle.games.store import load_games
from cuttle.games.tables import games
from cuttle.tournaments.answers import TournamentMatch
from cuttle.tournaments.formats import slots_of
from cuttle.tournaments.formats.bracket import Section
from cuttle.tournaments.model import Match, TournamentStatus
from cuttle.tournaments.progress import take_reports
from cuttle.tournaments.setup import Format
from cuttle.tournaments.store import load_part, load_tournament
from cuttle.tournaments.tables import entrants, matches
from cuttle.tournaments.views import date_of, match_view


@dataclass(frozen=True, slots=True)
class RunningScore:
    """The public score of a match's game in hand."""

    match_id: str
    game_id: str
    status: Status
    points: list[int]
    goals: list[int]
    to_move: int | None
    seated: list[bool]
    forfeits_at: float | None
    """While a seat is still to be taken."""


@dataclass(frozen=True, slots=True)
class RunningScores:
    scores: list[RunningScore]


@dataclass(frozen=True, slots=True)
class GameInTournament:
    tournament_id: str
    name: str
    format: Format
    status: TournamentStatus
    rounds: int | None
    section: Section | None
    stages_left: int | None
    """In a knockout's section: 0 in its final, 1 in its semi-finals."""
    match: TournamentMatch


@dataclass(frozen=True, slots=True)
class GameTournament:
    tournament: GameInTournament | None


def running_scores(conn: Connection, some: Iterable[Match], now: Moment) -> RunningScores:
    match_ids = {match.game_ids[-1]: match.id for match in some if match.series_id}
    scores = []
    for game in load_games(conn, match_ids):
        view = game.state.view(None)
        scores.append(
            RunningScore(
                match_id=match_ids[game.id],
                game_id=game.id,
                status=game.status,
                points=view["scores"],
                goals=view["goals"],
                to_move=game.to_move,
                seated=[since is None for since in game.away],
                forfeits_at=date_of(game.deadline, now) if game.status == "waiting" else None,
            )
        )
    return RunningScores(scores)


def tournament_of_game(conn: Connection, game_id: str, now: Moment) -> GameTournament:
    found = conn.execute(
        select(*matches.c["id", "tournament_id", "first_id"])
        .outerjoin_from(games, matches, matches.c.series_id == games.c.series_id)
        .where(games.c.id == game_id)
    ).first()
    if found is None:
        raise NotFound("game")
    if found.id is None:
        return GameTournament(None)
    tournament = load_tournament(conn, found.tournament_id)
    state = load_part(conn, tournament, [found.first_id], now.wall)
    take_reports(state)
    match, section, stages_left = state.matches[found.id], None, None
    if match.slot is not None:
        size = conn.scalar(
            select(func.count(entrants.c.seed)).filter_by(tournament_id=tournament.id)
        )
        slots = {slot.key: slot for slot in slots_of(tournament.setup, size or 0)}
        section, stage = slots[match.slot].section, slots[match.slot].stage
        last = max(each.stage for each in slots.values() if each.section == section)
        stages_left = 0 if section == "final" else last - stage
    return GameTournament(
        GameInTournament(
            tournament_id=tournament.id,
            name=tournament.setup.name,
            format=tournament.setup.format,
            status=tournament.status,
            rounds=tournament.rounds,
            section=section,
            stages_left=stages_left,
            match=match_view(state, match, now),
        )
    )
