"""Reading the URL of a service, with errors that never quote any part of its password."""

import re
from urllib.parse import SplitResult, urlsplit

_PERCENT_ENCODE = (
    "percent-encode the signs in its user name and password "
    "(/ is %2F, # is %23, ? is %3F, [ is %5B and ] is %5D)"
)
_AUTHORITY = re.compile(r"[^/?#]*")
_HOST = r"(\[[^\]]*\]|[^:,\[\]]*)(:[0-9]*)?"
_HOSTS = re.compile(rf"{_HOST}(,{_HOST})*")
# As in `?user=club@example`, which is how some hosts name their users.
_OPTION_VALUE = re.compile(r"(?<=[?&])\w+=[^&#]*")


def split_url(url: str) -> SplitResult:
    """Raises `ValueError` with the rest of a sentence that says what to do."""
    scheme, separator, address = url.partition("://")
    authority = _AUTHORITY.findall(address)[0]
    credentials, at, hosts = authority.rpartition("@")
    hosts_read = _HOSTS.fullmatch(hosts) is not None
    # A later @ means that a sign in the password has ended the host's part early.
    rest = address.removeprefix(authority)
    cut_short = "@" in (_OPTION_VALUE.sub("", rest) if hosts_read else rest)
    if (authority and cut_short) or re.search(r"[\[\]]", credentials):
        raise ValueError(_PERCENT_ENCODE)
    if not hosts_read:
        raise ValueError("it must name a host, and any port must be a number")
    try:
        # Libraries disagree over which of two @ signs ends the password.
        return urlsplit(f"{scheme}{separator}{credentials.replace('@', '%40')}{at}{hosts}{rest}")
    except ValueError:
        raise ValueError(_PERCENT_ENCODE if credentials else "its host cannot be read") from None
