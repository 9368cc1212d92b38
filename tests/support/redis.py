"""A throwaway Redis that keeps nothing on disk."""

from tests.support import programs
from tests.support.service import HOST, Service


class Redis(Service):
    @property
    def url(self):
        return f"redis://{HOST}:{self.port}"

    def command(self):
        return [programs.require("redis"), "--bind", HOST, "--port", self.port, "--save", ""]
