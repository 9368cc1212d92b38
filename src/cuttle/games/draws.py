"""Offering and declining a draw, as pure functions of the game."""

from dataclasses import replace

from cuttle.accounts.repeats import MAX_IN_A_ROW
from cuttle.errors import Refusal
from cuttle.games.game import DrawRun, Game


def barred_seat(game: Game) -> int | None:
    """The seat that may not offer again until its opponent has."""
    run = game.draw_run
    return run.seat if run and run.count >= MAX_IN_A_ROW else None


def after_offer(game: Game, seat: int) -> Game:
    """An offer that is later withdrawn counts too, since it was seen."""
    if barred_seat(game) == seat:
        raise Refusal("too_many_offers.draw", limit=MAX_IN_A_ROW)
    earlier = game.draw_run.count if game.draw_run and game.draw_run.seat == seat else 0
    return game._replace(draw_offer=seat, draw_run=DrawRun(seat, earlier + 1))


def after_refusal(game: Game, seat: int) -> Game:
    """The seat declines the offer that stands, or withdraws its own."""
    if game.draw_offer != 1 - seat:
        return game._replace(draw_offer=None)
    run = game.draw_run or DrawRun(1 - seat, 1)
    return game._replace(draw_offer=None, draw_run=replace(run, declined=True))


def after_playing_on(game: Game, seat: int, move: str) -> Game:
    """A move declines the opponent's offer, and one's own stands.

    A page sends `resolve` by itself when its counter timer runs out, so that answers nothing.
    """
    run = game.draw_run
    if move == "resolve":
        return game
    if game.draw_offer == 1 - seat:
        return after_refusal(game, seat)
    if run and run.declined and run.seat == seat:
        return game._replace(draw_run=replace(run, declined=False))
    return game
