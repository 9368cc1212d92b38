"""Writing and sending the site's two mails."""

import smtplib
import ssl
from email.message import EmailMessage
from email.utils import formatdate, make_msgid
from urllib.parse import unquote, urlsplit

from email_validator import EmailNotValidError, validate_email

from cuttle.accounts.links import LIFETIMES, Purpose
from cuttle.errors import Invalid
from cuttle.i18n import spell_duration
from cuttle.settings import Settings

SMTP_TIMEOUT = 20

_WORDING: dict[Purpose, tuple[str, str]] = {
    "confirm": ("Confirm your address", "To confirm this address for your account"),
    "reset": ("Reset your password", "To choose a new password"),
}


def checked_email(typed: str) -> str:
    try:
        address = validate_email(
            typed.strip(), check_deliverability=False, allow_smtputf8=False, test_environment=True
        )
    except EmailNotValidError as error:
        raise Invalid("email_invalid", detail=str(error)) from None
    return str(address.ascii_email).lower()


def send_link(settings: Settings, to: str, username: str, purpose: Purpose, path: str) -> None:
    """Blocks until the mail server has taken the mail, or raises `OSError`."""
    subject, lead = _WORDING[purpose]
    message = EmailMessage()
    message["From"] = settings.mail_from
    message["To"] = to
    message["Subject"] = f"Cuttle Club: {subject}"
    message["Date"] = formatdate()
    message["Message-ID"] = make_msgid(domain=urlsplit(settings.public_url or "").hostname)
    message.set_content(
        f"Hello {username},\n\n{lead}, open this link:\n\n{settings.public_url}{path}\n\n"
        f"It works once, within {spell_duration(LIFETIMES[purpose])}.\n"
        "If you did not ask for it, ignore this mail and nothing will change.\n",
        cte="7bit",
    )
    _deliver(settings.smtp_url or "", message)


def _deliver(smtp_url: str, message: EmailMessage) -> None:
    url = urlsplit(smtp_url)
    host, tls = url.hostname or "", ssl.create_default_context()
    if url.scheme == "smtps":
        smtp: smtplib.SMTP = smtplib.SMTP_SSL(
            host, url.port or 465, timeout=SMTP_TIMEOUT, context=tls
        )
    else:
        smtp = smtplib.SMTP(host, url.port or 587, timeout=SMTP_TIMEOUT)
    with smtp:
        smtp.ehlo()
        local = host in ("localhost", "127.0.0.1", "::1")
        # A password never crosses a network in the clear: with no STARTTLS, this raises.
        if url.scheme == "smtp" and not local and (url.username or smtp.has_extn("starttls")):
            smtp.starttls(context=tls)
        if url.username:
            smtp.login(unquote(url.username), unquote(url.password or ""))
        smtp.send_message(message)
