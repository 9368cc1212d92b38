"""Small answers that belong to no one feature."""

from pydantic import BaseModel, Field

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


class FriendshipState(BaseModel):
    friendship: Friendship


class SiteFacts(BaseModel):
    """The settings that pages mention."""

    mail: bool
    ranked_clock: str
    abandon_seconds: float
    rated_rematches: int


class ErrorDetail(BaseModel):
    code: str
    message: str
    key: str = Field(description="The message's key in the catalogue, to say it in any language.")
    params: dict[str, str | int | float] = Field(description="The values of its placeholders.")
    retry_after: int | None = None


class Failure(BaseModel):
    error: ErrorDetail
