"""A Nostr relay on loopback, which introduces the devices of a room to each other."""

import asyncio
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any


@contextmanager
def local_relay(port: int = 0, events_a_minute: int = 1000) -> Iterator[int]:
    """Run a relay in the background, and give its port. Port 0 takes any free one."""
    from nostr_sdk import LocalRelayBuilder, RateLimit  # type: ignore[import-untyped]

    async def start() -> tuple[Any, int]:
        builder = LocalRelayBuilder().addr("127.0.0.1")
        builder = builder.rate_limit(RateLimit(max_reqs=20, notes_per_minute=events_a_minute))
        relay = (builder.port(port) if port else builder).build()
        await relay.run()
        return relay, int(str(await relay.url()).rstrip("/").rpartition(":")[2])

    relay, bound = asyncio.run(start())
    try:
        yield bound
    finally:
        relay.shutdown()


def splice(browser: socket.socket, request: bytes, port: int) -> None:
    """Pass a WebSocket, from its opening `request` on, to the relay at `port` until it ends."""

    def copy(source: socket.socket, target: socket.socket) -> None:
        with suppress(OSError):
            while data := source.recv(65_536):
                target.sendall(data)
        with suppress(OSError):
            target.shutdown(socket.SHUT_RDWR)

    with socket.create_connection(("127.0.0.1", port)) as relay:
        relay.sendall(request)
        threading.Thread(target=copy, args=(relay, browser), daemon=True).start()
        copy(browser, relay)
