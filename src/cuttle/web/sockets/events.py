"""Each event that a client may send: its payload, who may send it, and the use case it calls."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar, cast

from cuttle.accounts.limits import CHALLENGES_BY_USER
from cuttle.app import App
from cuttle.errors import Invalid
from cuttle.games.let_through import set_let_through
from cuttle.games.turns import see_game
from cuttle.lobby import challenges
from cuttle.lobby.queue import leave_queue
from cuttle.lobby.rematches import decline_offer
from cuttle.services.sockets.hub import Socket
from cuttle.tournaments.store import tournament_id_of
from cuttle.web.context import signed_out
from cuttle.web.schemas import requests
from cuttle.web.schemas.requests import ChallengeRef, GameRef, Payload
from cuttle.web.schemas.review import PlayOn
from cuttle.web.schemas.tournaments import TournamentRef
from cuttle.web.sockets import messages

P = TypeVar("P", bound=Payload)
Answer = Mapping[str, object] | None


@dataclass(frozen=True, slots=True)
class Caller:
    app: App
    socket: Socket

    @property
    def user_id(self) -> int:
        if self.socket.user_id is None:
            raise signed_out()
        return self.socket.user_id


Handler = Callable[[Caller, P], Awaitable[Answer]]


@dataclass(frozen=True, slots=True)
class ClientEvent:
    payload: type[Payload]
    handler: Handler[Any]
    public: bool
    """A signed-out socket may send it."""
    in_turn: bool
    """It waits for the socket's earlier events, and its later ones wait for it."""


EVENTS: dict[str, ClientEvent] = {}


def on(
    name: str, payload: type[P], *, public: bool = False, in_turn: bool = True
) -> Callable[[Handler[P]], Handler[P]]:
    def register(handler: Handler[P]) -> Handler[P]:
        EVENTS[name] = ClientEvent(payload, handler, public, in_turn)
        return handler

    return register


@on("socket:ping", Payload, public=True, in_turn=False)
async def ping(_caller: Caller, _: Payload) -> None:
    """Answered at once, so that a client can tell a dead socket from a slow event."""


@on("lobby:watch", Payload, public=True)
async def watch_lobby(caller: Caller, _: Payload) -> messages.LobbyAnswer:
    return {"lobby": await caller.app.lobby.watch(caller.socket.id)}


@on("lobby:unwatch", Payload, public=True)
async def unwatch_lobby(caller: Caller, _: Payload) -> None:
    caller.app.lobby.unwatch(caller.socket.id)


@on("queue:join", requests.QueueJoin)
async def join_queue(caller: Caller, asked: requests.QueueJoin) -> messages.QueueAnswer:
    counts = await caller.app.matchmaker.join(caller.user_id, asked.rated_only)
    return {"online": counts["online"], "seeking": counts["seeking"]}


@on("queue:leave", Payload)
async def quit_queue(caller: Caller, _: Payload) -> None:
    await caller.app.site.run(leave_queue, caller.user_id)


@on("challenge:create", requests.NewChallenge)
async def create_challenge(
    caller: Caller, asked: requests.NewChallenge
) -> messages.ChallengeAnswer:
    clock = None if asked.clock is None else requests.parse_clock(asked.clock)
    if clock and asked.days:
        raise Invalid("invalid.clock_and_days")
    proposal = challenges.Proposal(
        asked.rules, asked.best_of, clock, asked.opponent, asked.open, asked.days
    )
    site = caller.app.site
    await site.count(CHALLENGES_BY_USER, caller.user_id)
    return {"challenge_id": await site.run(challenges.create_challenge, caller.user_id, proposal)}


@on("challenge:accept", ChallengeRef)
async def accept_challenge(caller: Caller, asked: ChallengeRef) -> messages.GameAnswer:
    site = caller.app.site
    game = await site.run(challenges.accept_challenge, asked.challenge_id, caller.user_id)
    return {"game_id": game.id}


@on("challenge:cancel", ChallengeRef)
async def cancel_challenge(caller: Caller, asked: ChallengeRef) -> None:
    await caller.app.site.run(challenges.cancel_challenge, asked.challenge_id, caller.user_id)


@on("bot:start", requests.BotStart)
async def start_bot(caller: Caller, asked: requests.BotStart) -> messages.GameAnswer:
    games = caller.app.games
    return {"game_id": await games.start_against_bot(caller.user_id, asked.rules, asked.level)}


@on("bot:play_on", PlayOn)
async def play_on(caller: Caller, asked: PlayOn) -> messages.GameAnswer:
    position = (asked.game_id, asked.ply, asked.seat)
    return {"game_id": await caller.app.games.play_on(caller.user_id, *position, asked.level)}


@on("game:join", requests.GameJoin, public=True)
async def join_game(caller: Caller, asked: requests.GameJoin) -> None:
    await caller.app.games.join(caller.socket, asked.game_id, asked.confirms)


@on("game:leave", GameRef, public=True)
async def leave_game(caller: Caller, asked: GameRef) -> None:
    await caller.app.games.leave(caller.socket, asked.game_id)


@on("game:move", requests.GameMove)
async def move(caller: Caller, asked: requests.GameMove) -> None:
    games = caller.app.games
    await games.move(caller.socket, caller.user_id, asked.game_id, asked.ply, asked.move)


@on("game:resign", GameRef)
async def resign(caller: Caller, asked: GameRef) -> None:
    await caller.app.games.resign(caller.user_id, asked.game_id)


@on("game:draw", GameRef)
async def offer_draw(caller: Caller, asked: GameRef) -> None:
    await caller.app.games.offer_draw(caller.user_id, asked.game_id)


@on("game:decline", GameRef)
async def decline(caller: Caller, asked: GameRef) -> None:
    await caller.app.site.run(decline_offer, asked.game_id, caller.user_id)


@on("game:claim", GameRef)
async def claim(caller: Caller, asked: GameRef) -> None:
    await caller.app.games.claim(caller.user_id, asked.game_id)


@on("game:carry_on", requests.CarryOn)
async def carry_on(caller: Caller, asked: requests.CarryOn) -> None:
    await caller.app.games.carry_on(caller.user_id, asked.game_id, asked.days)


@on("game:let_through", requests.LetThrough)
async def let_through(caller: Caller, asked: requests.LetThrough) -> None:
    await caller.app.site.run(set_let_through, asked.game_id, caller.user_id, asked.on)


@on("game:seen", requests.GameSeen)
async def seen(caller: Caller, asked: requests.GameSeen) -> None:
    await caller.app.site.run(see_game, asked.game_id, caller.user_id, asked.ply)


@on("game:rematch", GameRef)
async def rematch(caller: Caller, asked: GameRef) -> None:
    await caller.app.games.rematch(caller.user_id, asked.game_id)


@on("series:leave", GameRef)
async def leave_series(caller: Caller, asked: GameRef) -> None:
    site = caller.app.site
    await site.run(site.referee.leave_series, asked.game_id, caller.user_id)


@on("game:phrase", requests.GamePhrase)
async def say(caller: Caller, asked: requests.GamePhrase) -> None:
    await caller.app.games.say(caller.user_id, asked.game_id, asked.phrase)


@on("game:hint", GameRef, in_turn=False)
async def hint(caller: Caller, asked: GameRef) -> messages.HintAnswer:
    return cast(messages.HintAnswer, await caller.app.games.hint(caller.user_id, asked.game_id))


@on("tournament:follow", TournamentRef, public=True)
async def follow_tournament(caller: Caller, asked: TournamentRef) -> messages.TournamentVersion:
    app = caller.app
    tournament_id = await app.site.read(tournament_id_of, asked.tournament_id)
    version = await app.tournament_topic.follow(caller.socket, tournament_id)
    return {"tournament_id": tournament_id, "version": version}


@on("tournament:unfollow", TournamentRef, public=True)
async def unfollow_tournament(caller: Caller, asked: TournamentRef) -> None:
    tournament_id = await caller.app.site.read(tournament_id_of, asked.tournament_id)
    caller.app.tournament_topic.unfollow(caller.socket, tournament_id)
