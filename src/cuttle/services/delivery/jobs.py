"""Work that waits in the outbox, so that a kill does not lose it, and sends nothing itself."""

from collections.abc import Callable, Mapping
from typing import Never

from cuttle.db.transaction import Transaction
from cuttle.notifications.outbox import Outgoing
from cuttle.services.delivery.sender import Channel

Job = Callable[[Transaction, Outgoing], None]


class JobChannel(Channel[Never]):
    def __init__(self, jobs: Mapping[str, Job]) -> None:
        self._jobs = jobs

    def prepare(self, tx: Transaction, message: Outgoing) -> None:
        self._jobs[message.kind](tx, message)

    async def send(self, prepared: Never) -> None:
        """Never called, since `prepare` leaves nothing to send."""
