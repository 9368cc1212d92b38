"""The ways in which the site says no, each with a stable code and a message for people."""

import math


class Refusal(Exception):
    """A request that makes sense but conflicts with how things stand. It changed nothing."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message


class Invalid(Refusal):
    """The input itself is wrong."""


class Unauthenticated(Refusal):
    """The caller is not signed in, or could not prove who they are."""


class Forbidden(Refusal):
    """The caller may not do this."""


class NotFound(Refusal):
    def __init__(self, what: str) -> None:
        super().__init__("not_found", f"There is no such {what}.")


class TooSoon(Refusal):
    """The same request will work after `retry_after` seconds."""

    def __init__(self, code: str, cause: str, seconds: float) -> None:
        self.retry_after = max(1, math.ceil(seconds))
        super().__init__(code, f"{cause} Try again in {spell_duration(self.retry_after)}.")


class Unavailable(Refusal):
    """The database did not answer. A write may or may not have been stored."""

    def __init__(self) -> None:
        super().__init__("unavailable", "The site cannot reach its database. Please try again.")


class SetupError(Exception):
    """Something the operator must put right, said in one line."""


def spell_duration(seconds: float) -> str:
    """Round up to the largest unit of which there are at least two."""
    for unit, length in (("days", 86400), ("hours", 3600), ("minutes", 60), ("seconds", 1)):
        if seconds >= 2 * length:
            return f"{math.ceil(seconds / length)} {unit}"
    return "a second"
