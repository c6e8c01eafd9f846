"""HTTP itself.

Uvicorn's faster parser, httptools, takes headers of any size, and drops the body of a request that
offers an upgrade to HTTP/2, as Java's client does by default. h11 does neither.
"""

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.site.server.pacing import pacer

HEAD_LIMIT = 64 * 1024
# In English only, since the header that names a language is part of what could not be read.
UNREADABLE = (
    f"The request is not valid HTTP, or its address and headers are over {HEAD_LIMIT // 1024} KB. "
    "Percent-encode spaces and any text outside ASCII in the address."
)


class Protocol(H11Protocol):
    def data_received(self, data: bytes) -> None:
        if self.cycle is None and (wait := pacer.wait_for(data, self.loop.time())):
            self.flow.pause_reading()
            self.loop.call_later(wait, self._resume, data)
        else:
            self._parse(data)

    def _resume(self, data: bytes) -> None:
        if not self.transport.is_closing():
            self.flow.resume_reading()
            self._parse(data)

    def _parse(self, data: bytes) -> None:
        # h11 measures only a head that is unfinished, so it is shown one just past the limit first.
        if self.conn.their_state is h11.IDLE:
            room = HEAD_LIMIT + 1 - len(self.conn.trailing_data[0])
            if 0 < room < len(data):
                super().data_received(data[:room])
                data = data[room:]
        if not self.transport.is_closing():
            super().data_received(data)

    def send_400_response(self, msg: str) -> None:
        if self.conn.our_state in (h11.IDLE, h11.SEND_RESPONSE):
            response = Problem(Code.MALFORMED_REQUEST, UNREADABLE).response()
            response["Content-Length"] = len(response.content)
            response["Connection"] = "close"
            self.transport.write(b"HTTP/1.1 400 Bad Request\r\n" + response.serialize())
        if self.cycle:
            self.cycle.disconnected = True
        self.transport.close()
