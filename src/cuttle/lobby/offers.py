"""Whether an offer of another game, or readiness for a series' next, can still be taken.

A row of `offers` is the offer, and the game's `rematch` is what pages show of it. One query says
what stands in its way. Accepting asks that, and a loop asks it each second to keep pages true.
"""

from dataclasses import replace

from sqlalchemy import Connection, Double, bindparam, case, delete, exists, insert, select, update

from cuttle.accounts.tables import blocks, users
from cuttle.accounts.users import MAY_PLAY
from cuttle.db.schema import among
from cuttle.db.transaction import Moment, Transaction
from cuttle.games.events import GameCreated, SeriesEnded
from cuttle.games.game import Game, OfferEnded
from cuttle.games.notices import take_back_offer
from cuttle.games.series import with_seat
from cuttle.games.store import lock_game, save_game
from cuttle.lobby.tables import offers
from cuttle.presence.connections import is_online
from cuttle.presence.tables import attendance

# How long an offer lasts while its player is on the site but not at the table.
LIVE_SECONDS = 600
# How long one lasts in a game whose players need not be online.
WAITING_SECONDS = 7 * 86400
# An offer comes back if its obstacle goes this soon, as when a page is reloaded.
GRACE_SECONDS = 60
REVIEWS_AT_A_TIME = 100

_NOW = bindparam("now", type_=Double[float]())
_PAIR = (offers.c.user_id, offers.c.opponent_id)
_REMOVED = exists().where(users.c.id.in_(_PAIR), ~MAY_PLAY)
# A block cannot freeze a series: whoever wants out of one leaves it.
_BLOCKED = ~offers.c.in_series & exists().where(
    blocks.c.blocker_id.in_(_PAIR), blocks.c.blocked_id.in_(_PAIR)
)
_AT_THE_TABLE = offers.c.live & exists().where(
    attendance.c.game_id == offers.c.game_id, attendance.c.seat == offers.c.seat
)
_OBSTACLE = case(
    (offers.c.playing_id.is_not(None), "playing"),
    (_REMOVED | _BLOCKED, "unavailable"),
    (offers.c.live & ~is_online(offers.c.user_id), "left"),
    ((offers.c.deadline <= _NOW) & ~_AT_THE_TABLE, "expired"),
)
_PAUSED = offers.c.paused_until.is_not(None)
_OVER = _PAUSED & (offers.c.paused_until <= _NOW)

_STANDING_TO = select(offers.c.game_id).where(
    offers.c.opponent_id == bindparam("user_id"), ~_OVER, _OBSTACLE.is_(None)
)
_OUTDATED = (
    select(offers.c.game_id)
    .where(offers.c.live | (offers.c.deadline <= _NOW))
    .where(_OVER | (_PAUSED & _OBSTACLE.is_(None)) | (~_PAUSED & _OBSTACLE.is_not(None)))
    .limit(REVIEWS_AT_A_TIME)
)
_REVIEW = select(offers, _OBSTACLE.label("obstacle"), _OVER.label("over")).where(
    offers.c.game_id == bindparam("game_id")
)
_PUT = insert(offers)
_DROP = delete(offers).where(offers.c.game_id == bindparam("game_id"))
_MADE = among(offers.c.user_id)
_END = update(offers).values(playing_id=case((_MADE, offers.c.user_id), else_=offers.c.opponent_id))
_END_MADE = _END.where(offers.c.live, _MADE)
_END_ALL = _END.where(offers.c.live, _MADE | among(offers.c.opponent_id))


def _times(now: Moment) -> dict[str, object]:
    return {"now": now.site, "wall": now.wall}


def offered_to(conn: Connection, user_id: int, now: Moment) -> set[str]:
    """The games in which the user has an offer that they could take now."""
    return set(conn.scalars(_STANDING_TO, {"user_id": user_id, **_times(now)}))


def drop_offer(tx: Transaction, game_id: str) -> None:
    tx.conn.execute(_DROP, {"game_id": game_id})


def put_offer(tx: Transaction, game: Game, seat: int) -> None:
    live = game.policy.needs_presence
    drop_offer(tx, game.id)
    offer = {
        "game_id": game.id,
        "seat": seat,
        "user_id": game.people[seat],
        "opponent_id": game.people[1 - seat],
        "live": live,
        "in_series": game.series.awaits_more_games,
        "deadline": tx.now.site + (LIVE_SECONDS if live else WAITING_SECONDS),
    }
    tx.conn.execute(_PUT, offer)


def end_offers_of_players(tx: Transaction, created: GameCreated) -> None:
    """Whoever sits down at a game has moved on from the offers that they made.

    The computer can wait, so only a game against a person also ends those made to them.
    """
    game = created.game
    if game.policy.needs_presence:
        tx.conn.execute(_END_MADE if game.against_computer else _END_ALL, {"ids": game.people})


def drop_readiness(tx: Transaction, ended: SeriesEnded) -> None:
    """Being ready for the next game is no offer of another series."""
    drop_offer(tx, ended.game.id)


def outdated_offers(conn: Connection, now: Moment) -> list[str]:
    """The games that show an offer wrongly."""
    return list(conn.scalars(_OUTDATED, _times(now)))


def review_offer(tx: Transaction, game_id: str) -> None:
    """Make the game show whether its offer stands, and if not, why."""
    game = lock_game(tx, game_id)
    offer = tx.conn.execute(_REVIEW, {"game_id": game_id, **_times(tx.now)}).first()
    if offer is None or game.rematch is None:
        return
    if offer.over:
        drop_offer(tx, game_id)
        return
    if (offer.obstacle is None) == (offer.paused_until is None):
        return
    if offer.obstacle is None:
        paused_until = None
        rematch = replace(game.rematch, offers=with_seat((False, False), offer.seat, True))
        rematch = replace(rematch, ended=None)
    else:
        paused_until = tx.now.site + GRACE_SECONDS
        take_back_offer(tx, game)
        # Nobody is told who blocked whom.
        cause_id = None if offer.obstacle == "unavailable" else offer.playing_id or offer.user_id
        ended = OfferEnded(game.seat_of(cause_id), offer.obstacle)
        rematch = replace(game.rematch, offers=(False, False), ended=ended)
    tx.conn.execute(update(offers).filter_by(game_id=game_id).values(paused_until=paused_until))
    save_game(tx, game._replace(rematch=rematch))
    tx.tell(*game.people)
