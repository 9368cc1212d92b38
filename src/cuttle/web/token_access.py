"""What a personal token may do: play and read.

Any other route that asks who is calling refuses a token, and so does any other event.
"""

from cuttle.errors import Forbidden

_TOURNAMENT = "/api/tournaments/{tournament_id}"

ROUTES = frozenset(
    {
        "GET /api/me",
        "GET /api/me/correspondence",
        "GET /api/home",
        "GET /api/opponents",
        "GET /api/online",
        "GET /api/bots",
        "GET /api/friends",
        "GET /api/notifications",
        "POST /api/notifications/read",
        "GET /api/users/{username}",
        "GET /api/users/{username}/rivalry/{other}",
        "GET /api/leaderboard",
        "GET /api/seasons/{season}",
        "GET /api/games/{game_id}/frames",
        "GET /api/games/{game_id}/match",
        "GET /api/games/{game_id}/recap",
        "POST /api/games/{game_id}/review",
        "POST /api/games/{game_id}/analysis",
        "POST /api/games/{game_id}/variation",
        "GET /api/me/puzzles",
        "GET /api/puzzles/daily",
        "GET /api/puzzles/next",
        "GET /api/puzzles/{puzzle_id}",
        "POST /api/puzzles/{puzzle_id}/moves",
        "POST /api/puzzles/{puzzle_id}/hint",
        "POST /api/puzzles/{puzzle_id}/skip",
        "GET /api/tournaments",
        f"GET {_TOURNAMENT}",
        f"GET {_TOURNAMENT}/entrants",
        f"GET {_TOURNAMENT}/matches",
        f"POST {_TOURNAMENT}/join",
        f"POST {_TOURNAMENT}/withdraw",
        f"POST {_TOURNAMENT}/pause",
        f"POST {_TOURNAMENT}/check-in",
        f"POST {_TOURNAMENT}/matches/{{match_id}}/ready",
        f"DELETE {_TOURNAMENT}/matches/{{match_id}}/ready",
    }
)

EVENTS = frozenset(
    {
        *("socket:ping", "lobby:watch", "lobby:unwatch", "queue:join", "queue:leave"),
        *("challenge:create", "challenge:accept", "challenge:cancel", "bot:start", "bot:play_on"),
        *("game:join", "game:leave", "game:move", "game:resign", "game:draw", "game:decline"),
        *("game:claim", "game:carry_on", "game:let_through", "game:seen", "game:rematch"),
        *("game:phrase", "game:hint", "series:leave", "tournament:follow", "tournament:unfollow"),
    }
)


def require_open_to_tokens(route_or_event: str) -> None:
    if route_or_event not in ROUTES and route_or_event not in EVENTS:
        raise Forbidden("not_for_tokens")
