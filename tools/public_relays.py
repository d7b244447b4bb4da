"""Real Nostr relays that are as far away, as limited and as unreliable as public ones."""

import asyncio
import json
import socket
import threading
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from typing import NamedTuple

from websockets import ClientConnection, ConnectionClosed, ServerConnection, connect, serve

from nertz.cli.local_relay import local_relay

EVENTS_A_MINUTE = 60
LEG_SECONDS = 0.085
"""From a device to a relay, or back: half of the 170 ms that an event takes."""
SIX = ("dead", "swallows", "works", "works", "works", "works")


class Event(NamedTuple):
    at: float
    sender: str
    """The key that signed it, which a page keeps for as long as it is in a room."""
    relay: str
    content: str


class PublicRelay:
    """Passes frames to and from a real relay, late, and notes what it sees.

    `kind` may be changed at any time. It is "works", "dead", "swallows", or a reason to refuse.
    """

    def __init__(self, kind: str, listener: socket.socket, port: int) -> None:
        self.kind, self.listener, self._port = kind, listener, port
        self.url = "ws://{}:{}".format(*listener.getsockname())
        self.events: list[Event] = []
        self.refusals: list[str] = []
        """Those of the real relay, which has the limit."""

    async def attend(self, page: ServerConnection) -> None:
        with suppress(ConnectionClosed):
            async with connect(f"ws://127.0.0.1:{self._port}", proxy=None) as relay:
                ways = (self._pass(page, relay), self._pass(relay, page))
                tasks = [asyncio.create_task(way) for way in ways]
                await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
                for task in tasks:
                    task.cancel()

    async def _pass(
        self,
        source: ServerConnection | ClientConnection,
        target: ServerConnection | ClientConnection,
    ) -> None:
        async def deliver(
            to: ServerConnection | ClientConnection, text: str, after: asyncio.Task[None] | None
        ) -> None:
            await asyncio.sleep(LEG_SECONDS)
            if after:
                await after
            with suppress(ConnectionClosed):
                await to.send(text)

        last = None
        with suppress(ConnectionClosed):
            async for text in source:
                if self.kind == "dead":
                    return
                to, frame = target, json.loads(text)
                match frame:
                    case ["EVENT", {"id": name, "pubkey": sender, "content": content}]:
                        self.events.append(Event(time.monotonic(), sender, self.url, content))
                        if self.kind not in ("works", "swallows"):
                            to, frame = source, ["OK", name, False, self.kind]
                    case ["EVENT", _, _] if self.kind == "swallows":
                        continue
                    case ["OK", _, False, reason]:
                        self.refusals.append(reason)
                last = asyncio.create_task(deliver(to, json.dumps(frame), last))
        if last:
            await last


@contextmanager
def public_relays(listeners: Sequence[socket.socket]) -> Iterator[list[PublicRelay]]:
    """Runs `SIX` relays on these sockets, which may belong to another network namespace."""
    # In a thread, because Playwright may be running an event loop in this one.
    with ThreadPoolExecutor(1) as thread, ExitStack() as stack:
        ports = list(
            thread.map(stack.enter_context, [local_relay(0, EVENTS_A_MINUTE) for _ in SIX])
        )
        relays = [PublicRelay(*parts) for parts in zip(SIX, listeners, ports, strict=True)]
        stopping = threading.Event()

        async def run() -> None:
            for relay in relays:
                if relay.kind == "dead":
                    relay.listener.close()
                else:
                    await serve(
                        relay.attend, sock=relay.listener, ping_interval=None, close_timeout=0.1
                    )
            await asyncio.to_thread(stopping.wait)

        thread.submit(asyncio.run, run())
        stack.callback(stopping.set)
        yield relays


def listeners(host: str = "127.0.0.1") -> list[socket.socket]:
    return [socket.create_server((host, 0)) for _ in SIX]


def busiest(events: Sequence[Event], seconds: float) -> int:
    """The most of these events that one device sent within so long."""
    return max(
        max(Counter(e.sender for e in events if 0 <= e.at - first.at < seconds).values())
        for first in events
    )
