"""Counting a tournament's games, in the transactions that start and end them."""

from sqlalchemy import bindparam, select, update

from cuttle.db.transaction import Transaction
from cuttle.games.events import GameCreated, GameEnded, SeriesEnded
from cuttle.games.game import Game
from cuttle.tournaments.model import Report
from cuttle.tournaments.store import TOPIC
from cuttle.tournaments.tables import matches

_IN_PLAY = (matches.c.series_id == bindparam("series")) & (matches.c.status == "playing")
_GAME_IDS = select(matches.c.game_ids).where(_IN_PLAY)
_WRITE = update(matches).where(_IN_PLAY).returning(matches.c.tournament_id)


def _write(tx: Transaction, game: Game, **columns: object) -> None:
    """A match that has its result already, as from the director, is left alone."""
    if game.source == "tournament" and (
        tournament_id := tx.conn.scalar(_WRITE, {"series": game.series.id, **columns})
    ):
        tx.touch(TOPIC, tournament_id)


def note_next_game(tx: Transaction, created: GameCreated) -> None:
    game = created.game
    if game.source == "tournament" and game.previous_id is not None:
        earlier = tx.conn.scalar(_GAME_IDS, {"series": game.series.id}) or []
        _write(tx, game, game_ids=[*earlier, game.id])


def note_score(tx: Transaction, ended: GameEnded) -> None:
    _write(tx, ended.game, wins=ended.game.series.wins)


def _report(ended: SeriesEnded, now: float) -> Report:
    game, leaver = ended.game, ended.game.seat_of(ended.by)
    backed_out = game.aborted and ended.cause == "resignation"
    if leaver is not None and (backed_out or ended.cause in ("left_series", "removal")):
        return Report("conceded", [leaver], now)
    return Report("no_show" if game.no_shows else "played", game.no_shows, now)


def report_match(tx: Transaction, ended: SeriesEnded) -> None:
    _write(tx, ended.game, report=list(_report(ended, tx.now.site)))
