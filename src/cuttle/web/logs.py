"""Structured logs on standard error: JSON lines, or plain text on a terminal."""

import logging
import sys

import structlog
from structlog.typing import Processor

from cuttle.settings import Settings

# These report every socket and packet, or a cancelled query, which the site reports itself.
_LEVELS = {
    "uvicorn.error": logging.WARNING,
    # It would log each URL that it posts to, and those are secrets.
    "httpx": logging.WARNING,
    "alembic": logging.WARNING,
    "engineio.server": logging.ERROR,
    "socketio.server": logging.ERROR,
    "sqlalchemy.pool": logging.CRITICAL,
}


def configure_logs(settings: Settings) -> None:
    as_text = settings.log_format == "text" or (
        settings.log_format == "auto" and sys.stderr.isatty()
    )
    # Tracebacks become plain text here, since a richer renderer would print local variables.
    shared: list[Processor] = [
        structlog.stdlib.add_log_level,
        structlog.processors.TimeStamper("iso"),
        structlog.processors.format_exc_info,
    ]
    renderer: Processor = (
        structlog.dev.ConsoleRenderer(
            colors=sys.stderr.isatty(),
            repr_native_str=True,
            exception_formatter=structlog.dev.plain_traceback,
        )
        if as_text
        else structlog.processors.JSONRenderer()
    )
    structlog.configure(
        processors=[*shared, structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        logger_factory=structlog.stdlib.LoggerFactory(),
        cache_logger_on_first_use=True,
    )
    handler = logging.StreamHandler()
    handler.setFormatter(structlog.stdlib.ProcessorFormatter(renderer, foreign_pre_chain=shared))
    logging.basicConfig(handlers=[handler], level=logging.INFO, force=True)
    for name, level in _LEVELS.items():
        logger = logging.getLogger(name)
        logger.handlers.clear()
        logger.setLevel(level)
