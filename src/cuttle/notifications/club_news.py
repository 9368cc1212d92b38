"""News for the club's webhook, written as Discord reads it."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, Literal

from cuttle.db.transaction import Transaction
from cuttle.i18n import list_of, text
from cuttle.notifications.outbox import enqueue

NewsKind = Literal[
    "seeking", "tournament_announced", "tournament_started", "tournament_won", "week_won"
]

MAX_CONTENT = 2000
MAX_NAME = 100
MAX_WINNERS = 10

# How long each is worth saying.
_LIFETIMES: dict[NewsKind, int] = {
    "seeking": 300,
    "tournament_announced": 86400,
    "tournament_started": 1800,
    "tournament_won": 86400,
    "week_won": 2 * 86400,
}
# Formatting, links, emoji and mentions all need one of these.
_MARKUP = re.compile(r"[\\*_~`|<>\[\]:/#]")


def announce(
    tx: Transaction,
    kind: NewsKind,
    path: str,
    *,
    name: str = "",
    starts_at: float | None = None,
    winners: Sequence[str] = (),
    user_id: int | None = None,
) -> None:
    """`path` is the page that it leads to. A site with no webhook drops it."""
    params = {"path": path, "name": name, "starts_at": starts_at, "winners": list(winners)}
    enqueue(tx, "webhook", kind, params=params, user_id=user_id, lifetime=_LIFETIMES[kind])


def _as_text(name: str) -> str:
    escaped = _MARKUP.sub(r"\\\g<0>", " ".join(name.split())[:MAX_NAME])
    return escaped.replace("@", "@\N{ZERO WIDTH SPACE}")


def webhook_body(kind: str, params: Mapping[str, Any], public_url: str | None) -> dict[str, object]:
    winners, starts_at = params["winners"], params["starts_at"]
    names = [f"**{_as_text(each)}**" for each in winners[:MAX_WINNERS]]
    variant = ".at" if starts_at else ".no_winner" if kind.endswith("_won") and not winners else ""
    sentence = text(
        f"news.{kind}{variant}",
        name=_as_text(params["name"]),
        winners=", ".join(names) + "…" if len(winners) > MAX_WINNERS else list_of(names),
        count=len(winners),
        # Discord shows this to each reader in their own time zone.
        time=f"<t:{round(starts_at or 0)}:F>",
    )
    link = f"\n{public_url}{params['path']}" if public_url else ""
    return {
        "content": sentence[: MAX_CONTENT - len(link)] + link,
        "allowed_mentions": {"parse": []},
    }
