"""The ways in which the site says no, each with a stable code and a message for people."""

import math

from cuttle.i18n import ENGLISH, in_language, text

Param = str | int | float


class Refusal(Exception):
    """A request that makes sense but conflicts with how things stand. It changed nothing.

    `name` is a code, or a code and a variant: `Refusal("too_many.blocks", limit=500)` has the code
    `too_many`, and the message `error.too_many.blocks` of the catalogue.
    """

    def __init__(self, name: str, /, **params: Param) -> None:
        self.code = name.partition(".")[0]
        self.key = f"error.{name}"
        self.params = params
        with in_language(ENGLISH):
            self.message = text(self.key, **params)
        super().__init__(self.message)


class Invalid(Refusal):
    """The input itself is wrong."""


class Unauthenticated(Refusal):
    """The caller is not signed in, or could not prove who they are."""


class Forbidden(Refusal):
    """The caller may not do this."""


class NotFound(Refusal):
    def __init__(self, what: str) -> None:
        super().__init__(f"not_found.{what}")


class TooSoon(Refusal):
    """The same request will work after `retry_after` seconds."""

    def __init__(self, name: str, seconds: float, /, **params: Param) -> None:
        self.retry_after = max(1, math.ceil(seconds))
        super().__init__(name, seconds=self.retry_after, **params)


class Unavailable(Refusal):
    """The database did not answer. A write may or may not have been stored."""

    def __init__(self) -> None:
        super().__init__("unavailable")


class SetupError(Exception):
    """Something the operator must put right, said in one line."""
