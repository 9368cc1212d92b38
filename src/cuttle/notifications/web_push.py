"""Web Push: the site's keys, and a message encrypted (RFC 8291) and signed (RFC 8292)."""

import hashlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import load_pem_public_key
from sqlalchemy import Connection, select
from webpush import VAPID, WebPush, WebPushSubscription

from cuttle.db.schema import insert_new
from cuttle.db.transaction import Transaction
from cuttle.errors import Invalid
from cuttle.notifications.delivery_tables import push_keys
from cuttle.notifications.subscriptions import Subscription, origin_of

AUTH_BYTES = 16
POINT_BYTES = 65
# Apple asks that a token be renewed at most hourly, and none may last over a day.
TOKEN_SECONDS = 6 * 3600


@dataclass(frozen=True, slots=True)
class Keys:
    private_pem: str = field(repr=False)
    public_pem: str

    @property
    def public(self) -> str:
        """As a browser takes it, in base64url."""
        key: str = VAPID.get_application_server_key(load_pem_public_key(self.public_pem.encode()))
        return key


@dataclass(frozen=True, slots=True)
class Push:
    subscription: Subscription
    keys: Keys
    payload: Mapping[str, object]
    topic: str
    """It replaces an undelivered push with the same topic."""
    seconds: int
    """How long the push service keeps it for a device that is off."""


def stored_keys(conn: Connection) -> Keys | None:
    row = conn.execute(select(push_keys.c.private_pem, push_keys.c.public_pem)).first()
    return None if row is None else Keys(*row)


def site_keys(tx: Transaction) -> Keys:
    """Made once, and never changed: every subscription is tied to them."""
    while (keys := stored_keys(tx.conn)) is None:
        private, public, _ = VAPID.generate_keys()
        insert_new(
            tx.conn, push_keys, id=1, private_pem=private.decode(), public_pem=public.decode()
        )
    return keys


def require_usable_keys(subscription: Subscription) -> None:
    try:
        point, auth = (_decoded(each) for each in (subscription.p256dh, subscription.auth))
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        raise Invalid("push_keys_invalid") from None
    if (len(point), len(auth)) != (POINT_BYTES, AUTH_BYTES):
        raise Invalid("push_keys_invalid")


def _decoded(text: str) -> bytes:
    return urlsafe_b64decode(text + "=" * (-len(text) % 4))


@lru_cache(256)
def _authorization(keys: Keys, audience: str, contact: str, period: int) -> str:
    claims = {"aud": audience, "sub": contact, "exp": (period + 2) * TOKEN_SECONDS}
    return f"vapid t={jwt.encode(claims, keys.private_pem, 'ES256')}, k={keys.public}"


def encoded(push: Push, contact: str, wall: float) -> tuple[bytes, dict[str, str]]:
    """The body and headers of the request. `contact` is a URL for the site."""
    to, keys = push.subscription, push.keys
    recipient = WebPushSubscription.model_validate(
        {"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}}
    )
    library = WebPush(keys.private_pem.encode(), keys.public_pem.encode(), contact)
    period = int(wall // TOKEN_SECONDS)
    return library.get(dict(push.payload), recipient).encrypted, {
        # The library's own token leaves the port out of its audience, and needs a mail address.
        "Authorization": _authorization(keys, origin_of(to.endpoint), contact, period),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(push.seconds),
        "Topic": urlsafe_b64encode(hashlib.sha256(push.topic.encode()).digest()[:24]).decode(),
        # A sleeping phone holds back anything less, and each of these is shown at once.
        "Urgency": "high",
    }
