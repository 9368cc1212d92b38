"""What the server sends over a socket: the answers to events, and its own pushes."""

from typing_extensions import TypedDict  # pydantic cannot read typing's before Python 3.12

from cuttle.lobby.overview import Lobby
from cuttle.web.schemas.game import Snapshot
from cuttle.web.schemas.requests import Phrase
from cuttle.web.schemas.review import Reason


class LobbyAnswer(TypedDict):
    lobby: Lobby


class QueueAnswer(TypedDict):
    online: int
    seeking: int


class ChallengeAnswer(TypedDict):
    challenge_id: str


class GameAnswer(TypedDict):
    game_id: str


class HintAnswer(TypedDict):
    move: str
    ply: int
    reason: Reason


class WatchersPush(TypedDict):
    game_id: str
    count: int


class PhrasePush(TypedDict):
    game_id: str
    seat: int
    phrase: Phrase


class TournamentVersion(TypedDict):
    tournament_id: str
    version: int


class NoFields(TypedDict):
    pass


PUSHES: dict[str, type] = {
    "game:phrase": PhrasePush,
    "game:start": GameAnswer,
    "game:state": Snapshot,
    "game:watchers": WatchersPush,
    "lobby:state": Lobby,
    "me:changed": NoFields,
    "tournament:changed": TournamentVersion,
}
