"""Small answers that belong to no one feature."""

from pydantic import BaseModel, Field

from cuttle.accounts.providers import OfferedProvider, offered_providers
from cuttle.club.details import ClubDetails
from cuttle.games.game import RulesId
from cuttle.settings import Settings
from cuttle.social.friends import Friendship


class Done(BaseModel):
    ok: bool = True


class Entered(BaseModel):
    username: str
    guest: bool


class Named(BaseModel):
    username: str


class Names(BaseModel):
    usernames: list[str]
    bots: list[str] = Field(description="Those of them that are bot accounts.")


class FriendshipState(BaseModel):
    friendship: Friendship


class SiteFacts(BaseModel):
    """The settings that pages mention."""

    mail: bool
    ranked_clock: str
    abandon_seconds: float
    rated_rematches: int
    ranked_rules: RulesId
    club: ClubDetails
    providers: list[OfferedProvider]

    @classmethod
    def of(cls, settings: Settings, club: ClubDetails) -> "SiteFacts":
        return cls(
            mail=settings.smtp_url is not None,
            ranked_clock=str(settings.ranked_clock),
            abandon_seconds=settings.abandon_seconds,
            rated_rematches=settings.rated_rematches,
            ranked_rules=settings.ranked_rules,
            club=club,
            providers=offered_providers(settings),
        )


class ErrorDetail(BaseModel):
    code: str
    message: str
    key: str = Field(description="The message's key in the catalogue, to say it in any language.")
    params: dict[str, str | int | float] = Field(description="The values of its placeholders.")
    translation: str | None = Field(
        default=None, description="`message` in the caller's language, unless that is English."
    )
    retry_after: int | None = None


class Failure(BaseModel):
    error: ErrorDetail
