"""A web server behind a slow connection. Unlike the browser's throttle, it slows Workers too."""

import io
import threading
import time
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from typing import Any, NamedTuple

from tools.traffic import gzipped, logging_handler

PACKET = 16_384


class Line(NamedTuple):
    name: str
    gzips: bool = False
    bits_a_second: float = float("inf")
    round_trip_s: float = 0


def handler_for(line: Line, log: list[Path]) -> type[SimpleHTTPRequestHandler]:
    """Each connection and each request costs a round trip, and all of them share the rate."""
    turn = threading.Lock()
    free_at = 0.0

    def wait_to_send(size: int) -> None:
        nonlocal free_at
        with turn:
            # A thread that overslept by a moment must not slow the line down.
            free_at = max(free_at, time.monotonic() - 0.01) + 8 * size / line.bits_a_second
            due = free_at
        time.sleep(max(0, due - time.monotonic()))

    class Handler(logging_handler(log)):  # type: ignore[misc]
        def setup(self) -> None:
            time.sleep(line.round_trip_s)
            super().setup()

        def send_head(self) -> Any:
            time.sleep(line.round_trip_s)
            file = self.file()
            if not line.gzips or not file.is_file():
                return super().send_head()
            log.append(file)
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", self.guess_type(file))
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(gzipped(file))))
            self.end_headers()
            return io.BytesIO(gzipped(file))

        def copyfile(self, source: Any, outputfile: Any) -> None:
            while packet := source.read(PACKET if line.round_trip_s else -1):
                wait_to_send(len(packet))
                outputfile.write(packet)

    return Handler
