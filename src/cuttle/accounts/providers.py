"""The outside services that the host has set up for signing in."""

from dataclasses import dataclass, field
from typing import Literal

from cuttle.errors import NotFound
from cuttle.settings import Settings

ProviderId = Literal["discord", "google", "oidc"]


@dataclass(frozen=True, slots=True)
class Endpoints:
    authorize: str
    token: str
    user: str


@dataclass(frozen=True, slots=True)
class Provider:
    id: ProviderId
    name: str
    issuer: str
    """Whose word an account's id is. Another issuer's ids say nothing about the same people."""
    client_id: str
    client_secret: str = field(repr=False)
    endpoints: Endpoints | None = None
    """Only without OpenID Connect, which finds its own."""


@dataclass(frozen=True, slots=True)
class OfferedProvider:
    """All that anyone may know of one."""

    id: ProviderId
    name: str


@dataclass(frozen=True, slots=True)
class Identity:
    """An account at a provider. Its email address is never asked for."""

    subject: str
    handle: str
    """What the provider calls it, for its owner to know it by."""


_GOOGLE_ISSUER = "https://accounts.google.com"
_DISCORD = Endpoints(
    authorize="https://discord.com/oauth2/authorize",
    token="https://discord.com/api/oauth2/token",
    user="https://discord.com/api/v10/users/@me",
)


def configured_providers(settings: Settings) -> list[Provider]:
    found = []
    if settings.discord_client_id and settings.discord_client_secret:
        client = settings.discord_client_id, settings.discord_client_secret
        found.append(Provider("discord", "Discord", "https://discord.com", *client, _DISCORD))
    if settings.google_client_id and settings.google_client_secret:
        client = settings.google_client_id, settings.google_client_secret
        found.append(Provider("google", "Google", _GOOGLE_ISSUER, *client))
    if settings.oidc_issuer and settings.oidc_client_id and settings.oidc_client_secret:
        client = settings.oidc_client_id, settings.oidc_client_secret
        found.append(Provider("oidc", settings.oidc_name, settings.oidc_issuer, *client))
    return found


def offered_providers(settings: Settings) -> list[OfferedProvider]:
    return [OfferedProvider(each.id, each.name) for each in configured_providers(settings)]


def provider_named(settings: Settings, provider_id: str) -> Provider:
    for provider in configured_providers(settings):
        if provider.id == provider_id:
            return provider
    raise NotFound("provider")
