"""Email addresses, and the two mails that carry a link."""

import time

from email_validator import EmailNotValidError, validate_email

from cuttle.accounts.links import LIFETIMES, Purpose
from cuttle.errors import Invalid
from cuttle.i18n import spell_duration
from cuttle.mail import MailError, send_mail
from cuttle.settings import Settings

# The waits before a mail that its server has put off is tried again.
RETRY_SECONDS = (1, 4)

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


def email_as_stored(typed: str) -> str:
    """For looking an address up: a domain such as müller.test is stored in punycode."""
    try:
        return checked_email(typed)
    except Invalid:
        return typed.strip().lower()


def send_link(settings: Settings, to: str, username: str, purpose: Purpose, path: str) -> None:
    """Blocks until the mail server has taken the mail, or raises `MailError`."""
    subject, lead = _WORDING[purpose]
    text = (
        f"Hello {username},\n\n{lead}, open this link:\n\n{settings.public_url}{path}\n\n"
        f"It works once, within {spell_duration(LIFETIMES[purpose])}.\n"
        "If you did not ask for it, ignore this mail and nothing will change.\n"
    )
    waits = list(RETRY_SECONDS)
    while True:
        try:
            return send_mail(settings, to, f"Cuttle Club: {subject}", text)
        except MailError as error:
            if not (error.deferred and waits):
                raise
            time.sleep(waits.pop(0))
