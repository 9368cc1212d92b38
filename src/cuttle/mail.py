"""Sending one mail, in any script, through the site's mail server."""

import smtplib
import ssl
from base64 import b64encode
from collections.abc import Mapping
from contextlib import closing, suppress
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import formatdate, make_msgid
from urllib.parse import SplitResult, unquote_to_bytes, urlsplit

from cuttle.settings import Settings

SMTP_TIMEOUT = 20
LONGEST_LINE = 998

_LOOPBACK = ("localhost", "127.0.0.1", "::1")
# Seven bits pass through every server. Refolding would break up a long URL in a header.
_POLICY = SMTP.clone(cte_type="7bit", refold_source="none")


class MailError(OSError):
    """The mail was not taken. Its text quotes no address, so it is safe to log."""

    def __init__(self, cause: OSError) -> None:
        replies = getattr(cause, "recipients", {}).values()
        code = next((code for code, _ in replies), getattr(cause, "smtp_code", 0))
        #: The mail server's reply, or None if it gave none.
        self.smtp_code: int | None = code if code > 0 else None
        #: The mail server said "not now", with a 4xx.
        self.deferred = 400 <= code < 500
        #: The mail server said "never", with a 5xx. Anything else is worth trying again.
        self.permanent = code >= 500
        super().__init__(f"{type(cause).__name__} {self.smtp_code or ''}".strip())


def send_mail(
    settings: Settings, to: str, subject: str, text: str, headers: Mapping[str, str] | None = None
) -> None:
    """Try once. It blocks until the mail server has taken the mail, or raises `MailError`.

    `to` and the values of `headers` are ASCII; the latter are sent exactly as given.
    """
    message = EmailMessage(_POLICY)
    message["From"] = settings.mail_from
    message["To"] = to
    message["Subject"] = " ".join(subject.split())
    message["Date"] = formatdate()
    message["Message-ID"] = make_msgid(domain=urlsplit(settings.public_url or "").hostname)
    for name, value in (headers or {}).items():
        if not (value.isascii() and value.isprintable()):
            raise ValueError(f"The header {name} must be one line of ASCII")
        message.set_raw(name, value)
    plain = text.isascii() and all(len(line) <= LONGEST_LINE for line in text.splitlines())
    message.set_content(text, cte="7bit" if plain else "base64")
    try:
        _deliver(urlsplit(settings.smtp_url or ""), message)
    except OSError as error:
        raise MailError(error) from None


def _deliver(url: SplitResult, message: EmailMessage) -> None:
    host, tls = url.hostname or "", ssl.create_default_context()
    if url.scheme == "smtps":
        smtp: smtplib.SMTP = smtplib.SMTP_SSL(
            host, url.port or 465, timeout=SMTP_TIMEOUT, context=tls
        )
    else:
        smtp = smtplib.SMTP(host, url.port or 587, timeout=SMTP_TIMEOUT)
    with closing(smtp):
        smtp.ehlo_or_helo_if_needed()
        local = host in _LOOPBACK
        # A password never crosses a network in the clear: with no STARTTLS, this raises.
        if url.scheme == "smtp" and (smtp.has_extn("starttls") or (url.username and not local)):
            if local:  # a relay on this machine seldom has a certificate for "localhost"
                tls.check_hostname, tls.verify_mode = False, ssl.CERT_NONE
            smtp.starttls(context=tls)
            smtp.ehlo()
        if url.username:
            _log_in(smtp, unquote_to_bytes(url.username), unquote_to_bytes(url.password or ""))
        smtp.send_message(message)
        with suppress(OSError):  # the mail is taken, and must not be sent again
            smtp.quit()


def _log_in(smtp: smtplib.SMTP, user: bytes, password: bytes) -> None:
    if (user + password).isascii():
        smtp.login(user.decode(), password.decode())
        return
    # smtplib takes ASCII alone, though both of these mechanisms carry UTF-8.
    if "PLAIN" in smtp.esmtp_features.get("auth", "").upper().split():
        mechanism, answers = "PLAIN", [b"\0" + user + b"\0" + password]
    else:
        mechanism, answers = "LOGIN", [user, password]
    code, reply = smtp.docmd("AUTH", mechanism)
    while code == 334 and answers:
        code, reply = smtp.docmd(b64encode(answers.pop(0)).decode())
    if code != 235:
        raise smtplib.SMTPAuthenticationError(code, reply)
