"""Every route and event, tried by everyone who may not use it. A new one must be listed here."""

import re

import pytest

from cuttle.web.openapi import Api
from cuttle.web.sockets.events import EVENTS
from tests.support.answers import failure
from tests.support.games import challenge
from tests.support.moderators import new_moderator

ANYONE = """
    POST /api/auth/providers/{provider}/start, POST /api/auth/providers/{provider}/return,
    POST /api/auth/providers/{provider}/finish,
    GET /api/puzzles/daily, GET /api/puzzles/next, GET /api/puzzles/{puzzle_id},
    POST /api/puzzles/{puzzle_id}/moves, POST /api/puzzles/{puzzle_id}/hint,
    GET /api/tournaments, GET /api/tournaments/next, GET /api/tournaments/calendar.ics,
    POST /api/tournaments/estimate, GET /api/weekly/{weekly_id}, GET /api/users/{username}/places,
    GET /api/games/{game_id}/tournament, GET $T, GET $T/standings, GET $T/matches, GET $T/acts,
    GET $T/entrants, GET $T/entrants/{entrant_id}, GET $T/bracket, GET $T/scores, GET $T/qr.svg,
    GET $T/results.csv, GET $T/matches.csv, GET $T/event.ics,
    PUT /api/language,
    GET /api/push/key, POST /api/notifications/unsubscribe,
    GET /api/bots,
    GET /api/activity, GET /api/seasons, GET /api/seasons/{season},
    GET /healthz, GET /api/site, GET /api/lobby, GET /api/leaderboard, GET /api/users,
    GET /api/users/{username}, GET /api/users/{username}/games, GET /api/series/{series_id},
    GET /api/challenges/{challenge_id}, GET /api/games/{game_id}, GET /api/games/{game_id}/replay,
    GET /api/games/{game_id}/export, GET /api/games/{game_id}/review,
    POST /api/games/{game_id}/analysis, POST /api/games/{game_id}/variation,
    GET /api/users/{username}/accuracy,
    POST /api/games/{game_id}/review, POST /api/practice, POST /api/auth/register,
    POST /api/auth/login, POST /api/auth/guest, POST /api/auth/logout, POST /api/auth/forgot,
    GET /api/users/{username}/versus/{other}, GET /api/users/{username}/rivalry/{other},
    POST /api/auth/reset, POST /api/auth/confirm
"""
# Who may direct which tournament is tested with the tournaments.
PLAYERS = """
    GET /api/me/puzzles, POST /api/puzzles/{puzzle_id}/skip,
    POST $T/join, POST $T/withdraw, POST $T/pause, POST $T/check-in, PUT $T, POST $T/cancel,
    POST $T/start, POST $T/finish, PUT $T/seeds, POST $T/notices, POST $T/rounds/start,
    POST $T/swap, POST $T/entrants, POST $T/entrants/{entrant_id}/check-in,
    DELETE $T/entrants/{entrant_id}, POST $T/matches/{match_id}/ready,
    DELETE $T/matches/{match_id}/ready, POST $T/matches/{match_id}/result,
    POST $T/matches/{match_id}/more-time, POST $T/matches/{match_id}/replay,
    POST /api/push/subscriptions, DELETE /api/push/subscriptions,
    GET /api/notifications/settings, PUT /api/notifications/settings,
    GET /api/home, GET /api/opponents, GET /api/online, GET /api/games/{game_id}/match,
    GET /api/me, GET /api/me/account, GET /api/me/data, POST /api/me/delete, GET /api/friends,
    GET /api/notifications, POST /api/notifications/read, GET /api/me/correspondence,
    GET /api/games/{game_id}/frames,
    PUT /api/me/holiday, GET /api/games/{game_id}/recap,
    POST /api/me/notices/{notice_id}/read, POST /api/auth/logout-everywhere, POST /api/reports,
    PUT /api/blocks/{username}, DELETE /api/blocks/{username}, PUT /api/me/nickname
"""
MEMBERS = """
    GET /api/me/providers, POST /api/me/providers/{provider}/unlink,
    POST /api/tournaments,
    PUT /api/me/listing,
    GET /api/me/tokens, POST /api/me/tokens, DELETE /api/me/tokens/{token_id}, POST /api/me/bot,
    POST /api/me/password, POST /api/me/email, PUT /api/friends/{username},
    DELETE /api/friends/{username}, PUT /api/me/avatar, DELETE /api/me/avatar
"""
ORGANISERS = """
    PUT /api/weekly/{weekly_id}/table, DELETE /api/weekly/{weekly_id},
    PUT /api/club
"""
MODERATORS = """
    GET /api/moderation/players,
    GET /api/moderation/reports, POST /api/moderation/reports/{report_id}/close,
    GET /api/moderation/players/{username}, POST /api/moderation/players/{username}/actions,
    GET /api/moderation/log, PUT /api/moderation/organisers/{username},
    DELETE /api/moderation/organisers/{username}
"""

WATCHING = {"socket:ping", "game:join", "game:leave", "lobby:watch", "lobby:unwatch"}
FOLLOWING = {"tournament:follow", "tournament:unfollow"}
SEEKING = {"queue:join", "queue:leave", "challenge:create", "bot:start", "bot:play_on"}
INVITED = {"challenge:accept", "challenge:cancel"}
SEATED = {"series:leave", "game:carry_on", "game:let_through", "game:seen"} | {
    f"game:{verb}"
    for verb in ("move", "resign", "draw", "decline", "claim", "rematch", "phrase", "hint")
}


def routes(*lists):
    text = ",".join(lists).replace("$T", "/api/tournaments/{tournament_id}")
    return {tuple(route.split()) for route in text.split(",")}


def test_every_route_and_event_is_listed():
    paths = Api().openapi()["paths"]
    served = {(method.upper(), path) for path, methods in paths.items() for method in methods}
    assert served == routes(ANYONE, PLAYERS, MEMBERS, ORGANISERS, MODERATORS)
    assert set(EVENTS) == WATCHING | FOLLOWING | SEEKING | INVITED | SEATED


async def test_each_route_refuses_those_who_may_not_use_it(server):
    barred = {
        (401, "signed_out"): (server.visitor(), routes(PLAYERS, MEMBERS, ORGANISERS, MODERATORS)),
        (403, "members_only"): (await server.guest(connect=False), routes(MEMBERS)),
        (403, "organisers_only"): (await server.member(connect=False), routes(ORGANISERS)),
        (403, "moderators_only"): (await server.member(connect=False), routes(MODERATORS)),
    }
    for refusal, (caller, forbidden) in barred.items():
        for method, path in forbidden:
            assert await failure(caller, method, re.sub(r"{\w+}", "1", path), {}) == refusal, path


@pytest.mark.sqlite_only
async def test_a_moderator_cannot_act_on_another_or_on_themselves(server):
    one, other = await new_moderator(server), await new_moderator(server)
    for subject in (one, other):
        path = f"/api/moderation/players/{subject.username}/actions"
        assert await failure(one, "POST", path, {"action": "refund", "note": "x"}) == (
            403,
            "moderator",
        )


async def test_each_event_refuses_those_who_may_not_use_it(server):
    host, friend, invited, stranger = await server.members(4)
    invitation = await host.ok("challenge:create", opponent=invited.username)
    game = await challenge(host, friend, best_of=3)
    before = await game.state()
    payload = {
        **invitation,
        "game_id": game.id,
        "ply": 0,
        "move": "draw",
        "phrase": "oops",
        "level": 1,
        "seat": 0,
    }

    signed_out = await server.visitor().connect()
    for spectator in (signed_out, stranger):
        await spectator.join(game.id)
    for event in SEEKING | INVITED | SEATED:
        assert await signed_out.refused(event, payload) == "signed_out", event
    for event in SEATED:
        assert await stranger.refused(event, payload) == "not_seated", event
    for event in INVITED:
        assert await stranger.refused(event, payload) == "not_invited", event
    for event in WATCHING:
        await signed_out.ok(event, payload)
    assert (await host.join(game.id))["version"] == before["version"]
