"""A real SMTP server that keeps what it is sent."""

import email
import re

from aiosmtpd.controller import Controller

from tests.support.player import eventually
from tests.support.service import HOST, Port

PUBLIC_URL = "http://club.test"


class Mailbox:
    """`with Mailbox() as mailbox`, and then `new_server(**mailbox.settings)`."""

    def __enter__(self):
        self.unread = []
        self.refusals = []  # replies to give, in turn, in place of taking a mail
        self._port = Port()
        self.settings = {
            "smtp_url": f"smtp://{HOST}:{self._port.number}",
            "public_url": PUBLIC_URL,
            "mail_from": "club@club.test",
        }
        self._smtp = Controller(self, hostname=HOST, port=self._port.number, ready_timeout=30)
        self._smtp.start()
        return self

    def __exit__(self, *error):
        self._smtp.stop()
        self._port.release()

    async def handle_DATA(self, server, session, envelope):
        if self.refusals:
            return self.refusals.pop(0)
        self.unread.append(email.message_from_bytes(envelope.content))
        return "250 OK"

    async def link(self, to):
        """The path, with its #token, of the link in the next mail, which must be for `to`."""

        async def arrived():
            return self.unread

        mail = (await eventually(arrived)).pop(0)
        assert mail["To"] == to
        return re.search(rf"{re.escape(PUBLIC_URL)}(/\w+#\S+)", mail.get_payload()).group(1)
