"""Posting the club's news to its webhook, in order."""

from collections.abc import Mapping

import orjson

from cuttle.db.transaction import Transaction
from cuttle.i18n import in_language
from cuttle.lobby.queue import seek_of
from cuttle.notifications.club_news import webhook_body
from cuttle.notifications.outbox import Outgoing
from cuttle.notifications.posting import GONE, Poster
from cuttle.services.delivery.sender import Channel
from cuttle.settings import Settings

# A message that is refused for its own sake must not hold up those behind it.
MALFORMED = (400, 413)


class WebhookChannel(Channel[Mapping[str, object]]):
    # So that a wait which the service asks for holds every message back, in every process.
    in_order = True

    def __init__(self, settings: Settings, poster: Poster) -> None:
        self._url = settings.webhook_url or ""
        self._public_url = settings.public_url
        self._language = settings.language
        self._poster = poster

    def prepare(self, tx: Transaction, message: Outgoing) -> Mapping[str, object] | None:
        seeker = message.user_id if message.kind == "seeking" else None
        if not self._url or (seeker is not None and not seek_of(tx.conn, seeker, tx.now.site)):
            return None
        with in_language(self._language):
            return webhook_body(message.kind, message.params, self._public_url)

    async def send(self, prepared: Mapping[str, object]) -> None:
        headers = {"Content-Type": "application/json"}
        await self._poster.post(self._url, orjson.dumps(prepared), headers, (*GONE, *MALFORMED))
