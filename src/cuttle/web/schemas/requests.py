"""What clients may send, over HTTP and over the socket. Unknown keys are ignored."""

from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
)

from cuttle.club.details import printable_line
from cuttle.engine.record import MOVE_CAP
from cuttle.errors import Invalid
from cuttle.fairplay.reports import ReportReason
from cuttle.games.days import Days
from cuttle.games.game import RulesId
from cuttle.games.ids import checked_id
from cuttle.games.series import BestOf
from cuttle.services.accounts.guest_merge import GuestGames
from cuttle.services.moderation.rulings import Measure
from cuttle.time_control import TimeControl

MAX_NOTE = 1000
MAX_PRACTICE_MOVES = 200


def _whole_number(value: object) -> object:
    if isinstance(value, bool):  # which a Literal would take for 1
        raise ValueError("Input should be a number")
    return value


def parse_clock(text: str) -> TimeControl:
    try:
        return TimeControl.parse(text)
    except ValueError as error:
        raise Invalid("invalid.field", field="clock", detail=str(error)) from None


AnyCase = BeforeValidator(lambda text: text.strip().lower() if isinstance(text, str) else text)
OneLine = BeforeValidator(lambda text: printable_line(text) if isinstance(text, str) else text)

# The rules for names, passwords and addresses live with the accounts, which explain them better.
Typed = Annotated[str, StringConstraints(max_length=1000)]
Note = Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_NOTE)]
Rules = Annotated[RulesId, AnyCase]
GameId = Annotated[Typed, AfterValidator(lambda text: checked_id(text, "game"))]
ChallengeId = Annotated[Typed, AfterValidator(lambda text: checked_id(text, "invitation"))]
SeriesLength = Annotated[BestOf, BeforeValidator(_whole_number)]
DaysEach = Annotated[Days, BeforeValidator(_whole_number)]
Phrase = Literal["hello", "good_luck", "nice_move", "oops", "thanks", "good_game"]


class Payload(BaseModel):
    model_config = ConfigDict(strict=True)


class GuestGamesChoice(Payload):
    guest_games: GuestGames = Field(
        default="bring",
        description="For a guest who signs in to an account: `bring` their games if they can come,"
        " `require` that they do or else be refused, or `leave` them.",
    )


class Credentials(GuestGamesChoice):
    username: Typed
    password: Typed


class ResetRequest(Payload):
    name_or_email: Typed


class LinkToken(Payload):
    token: Typed


class PasswordReset(LinkToken, GuestGamesChoice):
    password: Typed


class Confirmation(Payload):
    password: Typed = Field(
        default="", description="A member who has none confirms through a provider beforehand."
    )


class PasswordChange(Confirmation):
    new_password: Typed


class EmailChange(Confirmation):
    email: Typed | None


class Deletion(Confirmation):
    """A guest needs no password."""


class NewReport(Payload):
    username: Typed
    reason: ReportReason
    details: Note = ""
    game_id: GameId | None = None


class NewRuling(Payload):
    action: Measure
    note: Note = Field(min_length=1, description="The reason, which the player may be shown.")
    days: int = Field(default=7, ge=1, le=36500, description="For `suspend`.")
    new_name: Typed | None = Field(default=None, description="For `rename`; made up if left out.")


class Practice(Payload):
    position: dict[str, Any]
    moves: list[Typed] = Field(default=[], max_length=MAX_PRACTICE_MOVES)


class QueueJoin(Payload):
    rated_only: bool = False


class NewChallenge(Payload):
    rules: Rules = "cttl"
    best_of: SeriesLength = 1
    clock: Typed | None = None
    opponent: Typed | None = None
    open: bool = False
    days: DaysEach | None = Field(
        default=None, description="For each decision, in place of `clock`."
    )


class ChallengeRef(Payload):
    challenge_id: ChallengeId


class BotStart(Payload):
    rules: Rules = "cttl"
    level: int = Field(ge=1, le=4)


class GameRef(Payload):
    game_id: GameId


class GameJoin(GameRef):
    confirms: bool = False


class GameMove(GameRef):
    ply: int
    move: Typed


class GamePhrase(GameRef):
    phrase: Phrase


class LetThrough(GameRef):
    on: bool = True


class GameSeen(GameRef):
    ply: int = Field(default=0, ge=0, le=MOVE_CAP)


class CarryOn(GameRef):
    days: DaysEach = 3
