"""The site's settings, read from `CUTTLE_*` environment variables."""

import re
from collections.abc import Collection
from email.headerregistry import Address
from ipaddress import ip_network
from typing import Annotated, Literal, Self

from platformdirs import user_data_path
from pydantic import (
    AnyHttpUrl,
    BeforeValidator,
    DirectoryPath,
    Field,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from cuttle.errors import SetupError
from cuttle.i18n import ENGLISH, languages
from cuttle.time_control import TimeControl
from cuttle.urls import split_url

_AnyCase = BeforeValidator(lambda text: text.strip().lower())


PUSH_SERVICES = (
    "https://fcm.googleapis.com",
    "https://updates.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
)

_PROVIDER_SETTINGS = (
    ("discord_client_id", "discord_client_secret"),
    ("google_client_id", "google_client_secret"),
    ("oidc_issuer", "oidc_client_id", "oidc_client_secret"),
)


def _default_database_url() -> str:
    return f"sqlite:///{user_data_path('cuttle-club', appauthor=False) / 'cuttle.sqlite3'}"


def _checked_url(url: str, schemes: Collection[str]) -> str:
    if url.partition("://")[0].lower() not in schemes:
        raise ValueError("it must start with " + " or ".join(f"{name}://" for name in schemes))
    parts = split_url(url)
    if not parts.hostname or "," in parts.netloc.rpartition("@")[2] or parts.port == 0:
        raise ValueError("it must name a host")
    return parts.geturl()


def _origin(url: str) -> str:
    """As a browser sends it: in lower case and punycode, and with no default port."""
    parts = split_url(_checked_url(url, ("https", "http")))
    if parts.path.strip("/") or "@" in parts.netloc or re.search(r"[?#]", url):
        raise ValueError("it must have no path, query or user, like https://cuttle.example.org")
    try:
        parsed = AnyHttpUrl(url)
    except ValidationError:
        parsed = None
    if parsed is None or not re.fullmatch(r"[\w.-]+|\[[0-9a-f:]+\]", parsed.host or ""):
        raise ValueError("it must name one host, like https://cuttle.example.org")
    if parsed.host in ("0.0.0.0", "[::]"):
        raise ValueError("it must be the address that players use, not the one to listen on")
    return str(parsed).rstrip("/")


def _push_origin(url: str) -> str:
    """`https://*.example.org` stands for every name under that domain."""
    origin = _origin(url.replace("://*.", "://any.", 1))
    return origin.replace("://any.", "://*.", 1) if "://*." in url else origin


def _sender(text: str) -> str:
    """A From header, with its name quoted where that is needed and its domain in punycode."""
    text = re.sub(r"""\A(["'])([^"']*)\1\Z""", r"\2", text)  # some env files keep their quotes
    match = re.fullmatch(r"(?:([^<>]*)<)?\s*([\w.!#$%&'*+/=?^`{|}~-]+)@([\w.-]+)\s*(?(1)>)", text)
    try:
        if match is None or not match[2].isascii() or not text.isprintable():
            raise ValueError
        name = (match[1] or "").strip().strip('"')
        return str(Address(name, match[2], AnyHttpUrl(f"http://{match[3]}").host or ""))
    except ValueError:
        raise ValueError("it must be one address, like Cuttle Club <club@example.org>") from None


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="CUTTLE_", env_ignore_empty=True, str_strip_whitespace=True, frozen=True
    )

    database_url: str = Field(default_factory=_default_database_url, repr=False)
    database_pool_size: int = Field(default=10, ge=1, le=1000)
    redis_url: str | None = Field(default=None, repr=False)
    ranked_clock: Annotated[TimeControl, NoDecode] = TimeControl(300, 5)
    ranked_rules: Literal["cttl", "classic", "tournament"] = "cttl"
    language: Annotated[str, _AnyCase] = ENGLISH
    abandon_seconds: float = Field(default=60, gt=0, le=86400)
    rated_pairings: int = Field(default=10, ge=0)
    rated_rematches: int = Field(default=10, ge=0)
    rate_limits: Annotated[Literal["on", "off"], _AnyCase] = "on"
    bot_pace: float = Field(default=1.2, ge=0, le=3)
    public_url: str | None = None
    trusted_proxies: Annotated[tuple[str, ...], NoDecode] = ()
    smtp_url: str | None = Field(default=None, repr=False)
    mail_from: str | None = None
    push_origins: Annotated[tuple[str, ...], NoDecode] = PUSH_SERVICES
    webhook_url: str | None = Field(default=None, repr=False)
    discord_client_id: str | None = None
    discord_client_secret: str | None = Field(default=None, repr=False)
    google_client_id: str | None = None
    google_client_secret: str | None = Field(default=None, repr=False)
    oidc_issuer: str | None = None
    oidc_client_id: str | None = None
    oidc_client_secret: str | None = Field(default=None, repr=False)
    oidc_name: str = Field(default="OpenID Connect", min_length=1, max_length=30)
    metrics_token: str | None = Field(default=None, min_length=16, repr=False)
    log_format: Annotated[Literal["auto", "json", "text"], _AnyCase] = "auto"
    client_dir: DirectoryPath | None = None

    @field_validator("ranked_clock", mode="before")
    @classmethod
    def _parse_clock(cls, value: object) -> object:
        return TimeControl.parse(value) if isinstance(value, str) else value

    @field_validator("ranked_rules", mode="before")
    @classmethod
    def _parse_rules(cls, typed: str) -> str:
        """The names that the pages give the rulesets work as well as their ids."""
        name = typed.strip().lower()
        return {"standard": "cttl", "community": "tournament"}.get(name, name)

    @field_validator("language")
    @classmethod
    def _check_language(cls, language: str) -> str:
        if language not in languages():
            raise ValueError("it must be one of " + ", ".join(languages()))
        return language

    @field_validator("trusted_proxies", mode="before")
    @classmethod
    def _parse_proxies(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        return tuple(str(ip_network(each, False)) for each in value.replace(",", " ").split())

    @field_validator("redis_url")
    @classmethod
    def _check_redis_url(cls, url: str | None) -> str | None:
        if url is None or url.startswith("unix://"):
            return url
        return _checked_url(url, ("redis", "rediss"))

    @field_validator("smtp_url")
    @classmethod
    def _check_smtp_url(cls, url: str | None) -> str | None:
        return url and _checked_url(url, ("smtp", "smtps"))

    @field_validator("push_origins", mode="before")
    @classmethod
    def _parse_push_origins(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        return tuple(_push_origin(each) for each in value.replace(",", " ").split())

    @field_validator("webhook_url")
    @classmethod
    def _check_webhook_url(cls, url: str | None) -> str | None:
        return url and _checked_url(url, ("https", "http"))

    @field_validator("public_url")
    @classmethod
    def _check_public_url(cls, url: str | None) -> str | None:
        return url and _origin(url)

    @field_validator("oidc_issuer")
    @classmethod
    def _check_oidc_issuer(cls, url: str | None) -> str | None:
        if url is None:
            return None
        local = split_url(url).hostname in ("localhost", "127.0.0.1", "::1")
        url = _checked_url(url, ("https", "http") if local else ("https",))
        return url.removesuffix("/.well-known/openid-configuration").rstrip("/")

    @field_validator("mail_from")
    @classmethod
    def _check_mail_from(cls, text: str | None) -> str | None:
        return text and _sender(text)

    @model_validator(mode="after")
    def _mail_needs_addresses(self) -> Self:
        # Links in mail never come from a request's Host header, which the sender controls.
        if self.smtp_url and not (self.public_url and self.mail_from):
            raise ValueError("CUTTLE_SMTP_URL also needs CUTTLE_PUBLIC_URL and CUTTLE_MAIL_FROM")
        return self

    @model_validator(mode="after")
    def _providers_are_whole(self) -> Self:
        for names in _PROVIDER_SETTINGS:
            given = [f"CUTTLE_{name.upper()}" for name in names if getattr(self, name)]
            missing = [f"CUTTLE_{name.upper()}" for name in names if not getattr(self, name)]
            if given and missing:
                raise ValueError(f"{given[0]} also needs {' and '.join(missing)}")
        return self


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        fault = error.errors()[0]
        reason = fault["msg"].removeprefix("Value error, ")
        if fault["loc"]:
            reason = f"CUTTLE_{str(fault['loc'][0]).upper()} is not valid: {reason}"
        raise SetupError(f"{reason}.") from None
