"""The loop over the outbox. Each message is sent in a task of its own, outside any transaction."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import structlog

from cuttle.db.locks import lock_players
from cuttle.db.transaction import Transaction
from cuttle.errors import Unavailable
from cuttle.notifications import outbox
from cuttle.notifications.outbox import ChannelName, Outgoing, SendError
from cuttle.runtime.background import Loop, Tasks
from cuttle.services.site import Site

T = TypeVar("T")

POLL_SECONDS = 1

log = structlog.get_logger()


@dataclass(frozen=True, slots=True)
class NotYet:
    until: float


class Channel(ABC, Generic[T]):
    """One way of sending. A method with a transaction has the message's player locked."""

    #: How many messages one process has on their way to one destination.
    at_once = 1
    #: Longer than a send takes. After it, another process takes the message over.
    lease_seconds = 15
    in_order = False

    @abstractmethod
    def prepare(self, tx: Transaction, message: Outgoing) -> T | NotYet | None:
        """What to send, as things stand now. None if there is no longer anything to say."""

    @abstractmethod
    async def send(self, prepared: T) -> None:
        """Raises `SendError`."""

    def sent(self, tx: Transaction, message: Outgoing, prepared: T) -> None:
        """Follows the message's removal."""

    def given_up(self, tx: Transaction, message: Outgoing, *, refused: bool) -> None:
        """It was refused for good, or else grew too old."""


def _prepare(tx: Transaction, channel: Channel[T], message: Outgoing) -> T | None:
    lock_players(tx, message.user_id)
    if not outbox.is_waiting(tx.conn, message):
        return None
    if message.expires_at <= tx.now.wall:
        _give_up(tx, channel, message, refused=False)
        return None
    prepared = channel.prepare(tx, message)
    if isinstance(prepared, NotYet):
        outbox.hold(tx, message, prepared.until)
        return None
    if prepared is None:
        outbox.remove(tx, message)
    return prepared


def _give_up(tx: Transaction, channel: Channel[T], message: Outgoing, *, refused: bool) -> None:
    if outbox.remove(tx, message):
        channel.given_up(tx, message, refused=refused)


def _note_sent(tx: Transaction, channel: Channel[T], message: Outgoing, prepared: T) -> None:
    lock_players(tx, message.user_id)
    outbox.remove(tx, message)
    channel.sent(tx, message, prepared)


def _note_failure(tx: Transaction, channel: Channel[T], message: Outgoing, why: SendError) -> None:
    if why.final:
        lock_players(tx, message.user_id)
        _give_up(tx, channel, message, refused=True)
        return
    asked = min(why.retry_after, outbox.LONGEST_PAUSE_SECONDS)
    backed_off = min(outbox.back_off(message.attempts), message.expires_at - tx.now.wall)
    outbox.retry_at(tx, message, tx.now.wall + max(asked, backed_off))


class Sender:
    def __init__(
        self, site: Site, tasks: Tasks, channels: Mapping[ChannelName, Channel[Any]]
    ) -> None:
        self._site = site
        self._tasks = tasks
        self._channels = channels
        self._on_their_way: Counter[str] = Counter()
        self.loop = Loop(self._start_due, POLL_SECONDS)

    async def _start_due(self) -> None:
        site = self._site
        for name, destination in await site.read(outbox.destinations_due, site.wall):
            channel = self._channels[name]
            if (room := channel.at_once - self._on_their_way[destination]) <= 0:
                continue
            for message in await site.run(
                outbox.claim, destination, room, channel.lease_seconds, in_order=channel.in_order
            ):
                self._on_their_way[destination] += 1
                self._tasks.spawn(self._deliver(name, destination, message))

    async def _deliver(self, name: ChannelName, destination: str, message: Outgoing) -> None:
        site, channel = self._site, self._channels[name]
        try:
            if (prepared := await site.run(_prepare, channel, message)) is not None:
                await channel.send(prepared)
                await site.run(_note_sent, channel, message, prepared)
        except SendError as why:
            log.warning(
                f"{name} not sent",
                to=destination,
                kind=message.kind,
                cause=str(why),
                attempts=message.attempts,
                final=why.final,
            )
            await site.run(_note_failure, channel, message, why)
        except Unavailable:
            raise
        except Exception:
            # A bug would otherwise come back as often as the lease ran out.
            await site.run(_note_failure, channel, message, SendError("a fault in the site"))
            raise
        finally:
            self._on_their_way -= Counter([destination])
        self.loop.wake()
