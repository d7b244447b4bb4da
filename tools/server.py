"""Serves a folder in the background, for tests and benchmarks."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from typing import Any

from nertz.cli.serve import SiteHandler, SiteServer


@contextmanager
def served(
    dist: Path,
    handler: type[SimpleHTTPRequestHandler] = SiteHandler,
    rooms: dict[str, Any] | None = None,
    host: str = "127.0.0.1",
) -> Iterator[str]:
    """The address, ending in a slash, at which `dist` is served with the production headers.

    `rooms` stands in for rooms.json, in the policy too. Without it, rooms are switched off.
    """
    with SiteServer((host, 0), partial(handler, directory=str(dist))) as server:
        server.rooms = {"relays": []} if rooms is None else rooms
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://{host}:{server.server_port}/"
        finally:
            server.shutdown()
