"""Answers that were compressed once, ahead of the requests for them."""

import gzip
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import Response


class Prepared(NamedTuple):
    plain: bytes
    gzipped: bytes

    @classmethod
    def of(cls, body: bytes) -> "Prepared":
        return cls(body, gzip.compress(body, 6))

    def answer(self, request: Request, media_type: str = "application/json") -> Response:
        if "gzip" not in request.headers.get("accept-encoding", ""):
            return Response(self.plain, media_type=media_type)
        headers = {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
        return Response(self.gzipped, media_type=media_type, headers=headers)
