"""Pushing a notification to one browser, if it is still news to its player."""

import time

from cuttle.accounts.language import language_of
from cuttle.db.transaction import Transaction
from cuttle.games.turns import waiting_count
from cuttle.i18n import in_language
from cuttle.notifications import subscriptions
from cuttle.notifications.choices import choices_of
from cuttle.notifications.outbox import Outgoing
from cuttle.notifications.posting import Poster
from cuttle.notifications.routing import ROUTES, push_tag, still_unread
from cuttle.notifications.web_push import Push, encoded, site_keys
from cuttle.presence.connections import is_at_game
from cuttle.services.delivery.sender import Channel, NotYet
from cuttle.settings import Settings

# News of an open table waits until it is read there, or the socket turns out to have died.
AT_TABLE_SECONDS = 15


class PushChannel(Channel[Push]):
    at_once = 50

    def __init__(self, settings: Settings, poster: Poster) -> None:
        self._settings = settings
        self._poster = poster

    def prepare(self, tx: Transaction, message: Outgoing) -> Push | NotYet | None:
        conn, wall, user_id = tx.conn, tx.now.wall, message.user_id
        with in_language(language_of(conn, user_id) or self._settings.language):
            told = still_unread(conn, message.params["notification_id"])
        to = subscriptions.live_subscription(conn, message.subscription_id, wall)
        if told is None or to is None or user_id is None:
            return None
        choices = choices_of(conn, user_id)
        allowed = subscriptions.is_allowed(to.endpoint, self._settings.push_origins)
        if not allowed or choices.way(ROUTES[told.kind].category) != "push":
            return None
        if told.game_id is not None and is_at_game(conn, user_id, told.game_id):
            return NotYet(wall + AT_TABLE_SECONDS)
        if until := choices.quiet_until(wall):
            return NotYet(until)
        payload = {
            "title": told.title,
            "body": told.body,
            "url": told.path,
            "tag": push_tag(told),
            "waiting": waiting_count(conn, user_id),
        }
        seconds = round(message.expires_at - wall)
        return Push(to, site_keys(tx), payload, str(payload["tag"]), seconds)

    async def send(self, prepared: Push) -> None:
        to, public_url = prepared.subscription, self._settings.public_url or ""
        # Apple refuses a push whose contact is not an https or mailto URL.
        contact = public_url if public_url.startswith("https:") else f"https://{to.site_host}"
        await self._poster.post(to.endpoint, *encoded(prepared, contact, time.time()))

    def given_up(self, tx: Transaction, message: Outgoing, *, refused: bool) -> None:
        if refused:
            subscriptions.drop_subscription(tx, message.subscription_id)
