"""The passwords that any guesser tries first."""

import re

from zxcvbn.frequency_lists import FREQUENCY_LISTS

_LISTED = frozenset(
    word for name in ("passwords", "female_names", "male_names") for word in FREQUENCY_LISTS[name]
)
# zxcvbn leaves repeats and runs out of its lists, as it finds them by pattern.
_REPEAT = re.compile(r"(.{1,4})\1+", re.DOTALL)
_RUNS = ("01234567890123456789", "abcdefghijklmnopqrstuvwxyz", "qwertyuiopasdfghjklzxcvbnm")
_SITE_NAME = re.compile(r"cuttle ?(club|fish)?\d{0,4}!?")


def is_common(password: str) -> bool:
    plain = password.strip().lower()
    return (
        plain in _LISTED
        or any(plain in run or plain[::-1] in run for run in _RUNS)
        or any(pattern.fullmatch(plain) for pattern in (_REPEAT, _SITE_NAME))
    )
