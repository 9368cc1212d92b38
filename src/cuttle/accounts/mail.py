"""Email addresses, and the two mails that carry a link."""

from email_validator import EmailNotValidError, validate_email

from cuttle.accounts.links import LIFETIMES, Purpose
from cuttle.errors import Invalid
from cuttle.i18n import text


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


def link_mail(club: str, username: str, purpose: Purpose, url: str) -> tuple[str, str]:
    """Its subject and its text."""
    subject = text("mail.subject", club=club, subject=text(f"mail.{purpose}.subject"))
    seconds = LIFETIMES[purpose]
    return subject, text(f"mail.{purpose}.text", username=username, link=url, seconds=seconds)
