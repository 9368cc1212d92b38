"""Sending through real SMTP servers of several kinds."""

import contextlib
import email
import email.policy
import ssl
from urllib.parse import quote

import pytest
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from cuttle.accounts import mail as link_mail
from cuttle.mail import MailError, send_mail
from cuttle.settings import Settings
from tests.support.service import HOST, Port

PASSWORD = "pässword/€"


class Handler:
    def __init__(self, replies):
        self.replies, self.taken = list(replies), []

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos.append(address)
        return self.replies.pop(0) if self.replies else "250 OK"

    async def handle_DATA(self, server, session, envelope):
        self.taken.append(envelope.content)
        return "250 OK"


@contextlib.contextmanager
def smtp(*replies, credentials="", **options):
    handler, port = Handler(replies), Port()
    server = Controller(handler, hostname=HOST, port=port.number, ready_timeout=30, **options)
    server.start()
    try:
        yield handler, settings_for(f"smtp://{credentials}{HOST}:{port.number}")
    finally:
        server.stop()
        port.release()


def settings_for(url):
    sender = "Клуб, Лидс <club@müller.test>"
    return Settings(smtp_url=url, public_url="http://club.test", mail_from=sender)


def test_any_script_arrives_whole_in_seven_bits():
    link = f"<https://club.test/unsubscribe/{'x' * 100}>"
    with smtp() as (handler, settings):
        send_mail(settings, "a@club.test", "轮到\r\n你", "轮到你了\n", {"List-Unsubscribe": link})
    (raw,) = handler.taken
    assert raw.isascii()
    assert f"List-Unsubscribe: {link}\r\n".encode() in raw
    message = email.message_from_bytes(raw, policy=email.policy.default)
    (sender,) = message["From"].addresses
    assert (sender.display_name, sender.addr_spec) == ("Клуб, Лидс", "club@xn--mller-kva.test")
    assert (message["Subject"], message.get_content().strip()) == ("轮到 你", "轮到你了")


@pytest.mark.parametrize(
    ("code", "deferred", "permanent"), [(451, True, False), (550, False, True)]
)
def test_a_failure_says_whether_to_try_again_and_quotes_no_address(code, deferred, permanent):
    with smtp(f"{code} a@club.test") as (_, settings), pytest.raises(MailError) as failure:
        send_mail(settings, "a@club.test", "Hello", "Hello")
    error = failure.value
    assert (error.smtp_code, error.deferred, error.permanent) == (code, deferred, permanent)
    assert "club.test" not in str(error)


def test_a_server_that_is_down_is_no_permanent_failure():
    port = Port()
    with pytest.raises(MailError) as failure:
        send_mail(settings_for(f"smtp://{HOST}:{port.number}"), "a@club.test", "Hello", "Hello")
    port.release()
    assert (failure.value.deferred, failure.value.permanent) == (False, False)


@pytest.mark.parametrize("mechanism_left_out", ["PLAIN", "LOGIN"])
def test_starttls_on_localhost_and_a_password_that_is_not_ascii(mechanism_left_out):
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    trustme.CA().issue_cert("mail.club.test").configure_cert(tls)

    def check(server, session, envelope, mechanism, given):
        return AuthResult(success=tuple(given) == (b"club", PASSWORD.encode()), handled=False)

    with smtp(
        credentials=f"club:{quote(PASSWORD, safe='')}@",
        tls_context=tls,
        require_starttls=True,
        auth_required=True,
        authenticator=check,
        auth_exclude_mechanism=[mechanism_left_out],
    ) as (handler, settings):
        send_mail(settings, "a@club.test", "Hello", "Hello")
    assert len(handler.taken) == 1


@pytest.mark.parametrize("typed", [" Name@MÜLLER.test ", "name@xn--mller-kva.test"])
def test_an_address_is_looked_up_as_it_was_stored(typed):
    assert link_mail.email_as_stored(typed) == link_mail.checked_email("name@müller.test")
