"""A Postgres URL as a host hands it out, turned into what asyncpg takes."""

import ssl
from dataclasses import dataclass
from urllib.parse import parse_qsl, urlencode

from cuttle.urls import split_url

CONNECT_SECONDS = 15.0

# Hosts put options for other clients in their URLs. asyncpg would pass them to the server, which
# refuses them.
_OTHER_CLIENTS = (
    *("channel_binding", "connect_timeout", "gssencmode", "keepalives", "sslcompression"),
    *("sslsni", "tcp_user_timeout", "pgbouncer", "connection_limit", "pool_timeout", "supa"),
    *("socket_timeout", "statement_cache_size", "prepared_statement_cache_size", "sslaccept"),
    *("uselibpqcompat", "fallback_application_name", "load_balance_hosts"),
)
# How other clients spell an sslmode.
_SSL_MODES = {
    **dict.fromkeys(("true", "1", "on", "no-verify"), "require"),
    **dict.fromkeys(("false", "0", "off"), "disable"),
}
_NO_CHANNEL_BINDING = (
    "The database URL asks for channel_binding=require, which this site's Postgres driver cannot "
    "do. To be sure of the server, add sslrootcert=system, or sslmode=verify-full with your "
    "host's sslrootcert."
)


@dataclass(frozen=True, slots=True)
class PostgresUrl:
    label: str
    """The host and the database's name, with no password."""
    dsn: str
    tls: ssl.SSLContext | None
    """None leaves it to the DSN."""
    connect_seconds: float
    warnings: list[str]


def parse_postgres_url(address: str) -> PostgresUrl:
    """`address` is the URL after its scheme. Raises `ValueError`, quoting no password."""
    url = split_url(f"postgresql://{address}")
    path = url.path.rstrip("/")
    given = dict(parse_qsl(url.query))
    options = {name: value for name, value in given.items() if not name.startswith(_OTHER_CLIENTS)}

    alias = options.pop("ssl", None)
    if mode := options.get("sslmode", alias):
        options["sslmode"] = _SSL_MODES.get(mode.lower(), mode.lower())
    if given.get("sslaccept") == "strict":
        options.setdefault("sslrootcert", "system")
    tls = _system_tls(options) if options.get("sslrootcert") == "system" else None
    verified = tls is not None or options.get("sslmode") == "verify-full"

    for name in ("schema", "currentSchema"):
        # A pooler refuses a search_path, so the usual one is left unsaid.
        if (schema := options.pop(name, "public")) != "public":
            options["search_path"] = '"{}"'.format(schema.replace('"', '""'))
    hosts = url.netloc.rpartition("@")[2]
    if "," in hosts + options.get("host", ""):
        options.setdefault("target_session_attrs", "read-write")

    return PostgresUrl(
        label=hosts + path,
        dsn=f"postgresql://{url.netloc}{path}?{urlencode(options)}",
        tls=tls,
        connect_seconds=_connect_seconds(given.get("connect_timeout", "0")),
        warnings=[_NO_CHANNEL_BINDING]
        if given.get("channel_binding") == "require" and not verified
        else [],
    )


def _system_tls(options: dict[str, str]) -> ssl.SSLContext:
    """As in libpq, the system's authorities imply that the host's name is checked too."""
    tls = ssl.create_default_context()
    tls.set_alpn_protocols(["postgresql"])
    if certificate := options.get("sslcert"):
        try:
            tls.load_cert_chain(certificate, options.get("sslkey"), options.get("sslpassword", ""))
        except OSError as error:
            raise ValueError(f"its sslcert or sslkey cannot be read ({error.strerror})") from None
    return tls


def _connect_seconds(text: str) -> float:
    if not text.isdecimal():
        raise ValueError("its connect_timeout must be a whole number of seconds")
    return int(text) or CONNECT_SECONDS
