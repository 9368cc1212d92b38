"""What players and deadlines can do to a game. Each step locks the game first."""

from dataclasses import dataclass, replace

from cuttle.accounts.blocks import require_no_block
from cuttle.db.transaction import Transaction
from cuttle.errors import Refusal, TooSoon
from cuttle.games.draws import after_offer
from cuttle.games.events import Cause, DrawOffered, MoveMade, NextGameDue, SeriesEnded
from cuttle.games.finisher import ABORTED, finish
from cuttle.games.game import Game, Outcome
from cuttle.games.let_through import answer_if_let_through
from cuttle.games.moves import after_move, outcome_by_play, require_time_left
from cuttle.games.pair_cap import DailyCaps
from cuttle.games.seats import free_seats
from cuttle.games.series import Series, with_seat
from cuttle.games.store import lock_game, save_game
from cuttle.settings import Settings


def _require_playing(game: Game) -> None:
    if game.status == "waiting":
        raise Refusal("not_started")
    if game.status == "over":
        raise Refusal("game_over")


def _lock_in_time(tx: Transaction, game_id: str, user_id: int) -> tuple[Game, int]:
    """The game and the user's seat, unless the clock has run out, which must end it first."""
    game = lock_game(tx, game_id)
    seat = game.require_seat(user_id)
    require_time_left(game, tx.now.site)
    return game, seat


@dataclass(frozen=True, slots=True)
class Referee:
    abandon_seconds: float
    rated_rematches: int
    rated_pairings: int

    @classmethod
    def of(cls, settings: Settings) -> "Referee":
        return cls(settings.abandon_seconds, settings.rated_rematches, settings.rated_pairings)

    @property
    def caps(self) -> DailyCaps:
        return DailyCaps(self.rated_rematches, self.rated_pairings)

    def _finish(
        self, tx: Transaction, game: Game, outcome: Outcome, cause: Cause, by: int | None
    ) -> Game:
        return finish(tx, game, outcome, cause, by, self.caps)

    def move(self, tx: Transaction, game_id: str, seat: int, ply: int, text: str) -> Game:
        game = after_move(lock_game(tx, game_id), seat, ply, text, tx.now.site)
        if game.policy.lets_through:
            game = answer_if_let_through(tx, game, seat, ply)
        if outcome := outcome_by_play(game):
            return self._finish(tx, game, outcome, "play", game.user_ids[seat])
        game = save_game(tx, game)
        if game.policy.moves_heard:
            tx.record(MoveMade(game, seat))
        return game

    def resign(self, tx: Transaction, game_id: str, user_id: int) -> Game:
        return self._concede(tx, *_lock_in_time(tx, game_id, user_id), "resignation")

    def _concede(self, tx: Transaction, game: Game, seat: int, cause: Cause) -> Game:
        by = game.user_ids[seat]
        if game.status == "waiting":
            # Whoever backs out is the no-show, and the other is not, even if still on the way.
            backed_out = game._replace(away=with_seat((None, None), seat, tx.now.site))
            return self._finish(tx, backed_out, ABORTED, cause, by)
        _require_playing(game)
        return self._finish(tx, game, Outcome(1 - seat, "resignation"), cause, by)

    def withdraw(self, tx: Transaction, game_id: str, user_id: int, cause: Cause) -> Game:
        """Take a player out of a game and its series, whatever state they are in."""
        game, seat = _lock_in_time(tx, game_id, user_id)
        if game.status != "over":
            game = self._concede(tx, game, seat, cause)
        if game.deadline is None:
            return game
        return self._close_series(tx, game, game.series.left_by(seat), cause, user_id)

    def leave_series(self, tx: Transaction, game_id: str, user_id: int) -> Game:
        game = lock_game(tx, game_id)
        game.require_seat(user_id)
        while game.rematch and game.rematch.next_game_id and not game.series.over:
            game = lock_game(tx, game.rematch.next_game_id)
        if not game.series.awaits_more_games:
            raise Refusal("no_series")
        return self.withdraw(tx, game.id, user_id, "left_series")

    def _close_series(
        self, tx: Transaction, game: Game, series: Series, cause: Cause, by: int | None
    ) -> Game:
        # Being ready for the next game is no offer of another series.
        rematch = game.rematch and replace(game.rematch, offers=(False, False), ended=None)
        if game.policy.rematches == "never":
            rematch = None
        free_seats(tx, game)  # which some kinds of game hold until now
        game = save_game(tx, game._replace(series=series, deadline=None, rematch=rematch))
        tx.record(SeriesEnded(game, cause, by))
        return game

    def call_off(self, tx: Transaction, game_id: str, by: int | None) -> None:
        """End a game with no result, or a series that is between games, and blame nobody."""
        game = lock_game(tx, game_id)
        if game.status != "over":
            self._finish(tx, game._replace(away=(None, None)), ABORTED, "called_off", by)
        elif game.deadline is not None:
            self._close_series(tx, game, game.series.lapsed(), "called_off", by)

    def offer_draw(self, tx: Transaction, game_id: str, user_id: int) -> None:
        game, seat = _lock_in_time(tx, game_id, user_id)
        _require_playing(game)
        if not game.policy.draws:
            raise Refusal("no_draws")
        if game.draw_offer == 1 - seat:
            self._finish(tx, game, Outcome(None, "agreement"), "play", user_id)
        elif game.draw_offer is None:
            require_no_block(tx.conn, *game.people)
            tx.record(DrawOffered(save_game(tx, after_offer(game, seat)), seat))

    def claim(self, tx: Transaction, game_id: str, user_id: int) -> None:
        """Needs a confirmed time."""
        game, seat = _lock_in_time(tx, game_id, user_id)
        _require_playing(game)
        gone_since = game.away[1 - seat]
        if not game.policy.claims:
            raise Refusal("opponent_present.no_claims")
        if gone_since is None:
            raise Refusal("opponent_present")
        wait = gone_since + self.abandon_seconds - tx.now.site
        if wait > 0:
            raise TooSoon("too_early", wait)
        self._finish(tx, game, Outcome(seat, "abandonment"), "claim", user_id)

    def expire(self, tx: Transaction, game_id: str) -> Game | None:
        """Act on a passed deadline, and return the game if it had one. Needs a confirmed time."""
        game = lock_game(tx, game_id)
        if not game.is_overdue(tx.now.site):
            return None
        if game.status == "over" and game.policy.next_game_seconds is not None:
            tx.record(NextGameDue(game))
            return game
        if game.status == "over":
            return self._close_series(tx, game, game.series.lapsed(), "deadline", None)
        if game.to_move is None:
            return self._finish(tx, game, ABORTED, "deadline", None)
        if game.awaits_bot:
            return game
        return self._finish(tx, game, Outcome(1 - game.to_move, "timeout"), "deadline", None)
