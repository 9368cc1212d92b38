"""The list of a player's correspondence games, as their home page shows it."""

from typing import Any

from sqlalchemy import Connection

from cuttle.db.transaction import Moment
from cuttle.games.archive import summary_of
from cuttle.games.correspondence import correspondence_of
from cuttle.games.holidays import holiday_of
from cuttle.games.store import load_games


def overview_of(conn: Connection, user_id: int, now: Moment) -> dict[str, Any]:
    own = correspondence_of(conn, user_id, now)
    games = {game.id: game for game in load_games(conn, [each.game_id for each in own])}
    listed = []
    for each in own:
        game = games[each.game_id]
        seat, time = game.require_seat(user_id), game.correspondence
        if time is not None and game.to_move is not None and game.deadline is not None:
            listed.append(
                {
                    "game": summary_of(game),
                    "seat": seat,
                    "my_turn": game.to_move == seat,
                    "seconds_left": time.time_left(game.to_move, game.deadline, now.site),
                    "on_holiday": [until > now.site for until in time.holidays],
                    "view": game.state.view(seat),
                }
            )
    return {"games": listed, "holiday": holiday_of(conn, user_id, now)}
