"""Talking to a provider. Authlib makes the state, the PKCE pair and the nonce, and checks the
ID token. No token is kept."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import structlog

from cuttle.accounts.providers import Identity, Provider
from cuttle.club.details import printable_line
from cuttle.errors import Refusal

TIMEOUT_SECONDS = 10
MAX_SUBJECT = 255  # as OpenID Connect has it
MAX_HANDLE = 100

# Google documents both spellings.
_GOOGLE_CLAIMS = {"iss": {"values": ["https://accounts.google.com", "accounts.google.com"]}}

log = structlog.get_logger()


@dataclass(frozen=True, slots=True)
class Authorization:
    """What a trip to a provider set out with, and its answer is checked against."""

    redirect_uri: str
    code_verifier: str = field(repr=False)
    nonce: str | None = field(repr=False)


@cache
def _client(provider: Provider) -> Any:
    """It remembers the provider's endpoints and keys."""
    # Slow to import, and most sites have no provider.
    from authlib.integrations.base_client import BaseApp, FrameworkIntegration
    from authlib.integrations.base_client.async_app import AsyncOAuth2Mixin
    from authlib.integrations.base_client.async_openid import AsyncOpenIDMixin
    from authlib.integrations.httpx_client import AsyncOAuth2Client

    class Client(AsyncOAuth2Mixin[Any], AsyncOpenIDMixin, BaseApp[Any]):
        client_cls = AsyncOAuth2Client

    known = provider.endpoints
    discovery = f"{provider.issuer}/.well-known/openid-configuration"
    return Client(
        FrameworkIntegration(provider.id),
        client_id=provider.client_id,
        client_secret=provider.client_secret,
        authorize_url=known.authorize if known else None,
        access_token_url=known.token if known else None,
        server_metadata_url=None if known else discovery,
        client_kwargs={
            "scope": "identify" if known else "openid profile",
            "code_challenge_method": "S256",
            "timeout": TIMEOUT_SECONDS,
            "trust_env": False,
        },
    )


@asynccontextmanager
async def _asking(provider: Provider) -> AsyncIterator[Any]:
    client = _client(provider)
    try:
        async with asyncio.timeout(TIMEOUT_SECONDS):
            yield client
    except Exception as error:  # a broken provider may answer anything at all
        log.error("provider failed", provider=provider.id, cause=repr(error)[:300])
        raise Refusal("provider_failed", provider=provider.name) from None


async def authorize(
    provider: Provider, redirect_uri: str, *, afresh: bool
) -> tuple[str, str, Authorization]:
    """Where to send the browser, and the state that it will come back with.

    With `afresh`, the provider is asked not to wave a signed-in browser through.
    """
    prompts = {"discord": "consent", "google": "select_account", "oidc": "login"}
    extras = {"prompt": prompts[provider.id]} if afresh else {}
    async with _asking(provider) as client:
        made = await client.create_authorization_url(redirect_uri, **extras)
    secrets = Authorization(redirect_uri, made["code_verifier"], made.get("nonce"))
    return made["url"], made["state"], secrets


async def identify(provider: Provider, sent: Authorization, code: str) -> Identity:
    """Exchange the code that the browser came back with."""
    async with _asking(provider) as client:
        token = await client.fetch_access_token(
            sent.redirect_uri, code=code, code_verifier=sent.code_verifier
        )
        if provider.endpoints:
            answer = await client.get(provider.endpoints.user, token=token)
            user = answer.raise_for_status().json()
            subject, handle = user["id"], user.get("username")
        else:
            expected = _GOOGLE_CLAIMS if provider.id == "google" else None
            claims = await client.parse_id_token(token, sent.nonce, expected)
            subject, handle = claims["sub"], claims.get("preferred_username") or claims.get("name")
        if not (0 < len(subject) <= MAX_SUBJECT and subject.isprintable()):
            raise ValueError("the account's id is not usable")
        return Identity(subject, printable_line(handle or "")[:MAX_HANDLE])
