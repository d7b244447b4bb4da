"""A real Nostr relay and a real TURN server on loopback, for tests and benchmarks of rooms."""

import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

from tools.debian import program
from tools.environment import ROOT, ToolError

_RELAY = """
import sys
from nertz.cli.local_relay import local_relay
with local_relay(int(sys.argv[1])):
    sys.stdin.read()
"""


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def _wait_for(server: subprocess.Popen[bytes], port: int) -> None:
    deadline = time.monotonic() + 30
    while server.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if not probe.connect_ex(("127.0.0.1", port)):
                return
        time.sleep(0.02)
    server.kill()
    raise ToolError(f"did not start: {server.args!r}")


class Relay:
    """A relay in a process of its own, so that stopping it cuts every socket."""

    def __init__(self) -> None:
        self.port = free_port()
        self.url = f"ws://127.0.0.1:{self.port}"

    def start(self) -> None:
        command = [sys.executable, "-c", _RELAY, str(self.port)]
        self._process = subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE)
        _wait_for(self._process, self.port)

    def stop(self) -> None:
        with self._process:
            self._process.kill()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


@contextmanager
def dead_relay() -> Iterator[str]:
    """The address of a relay that refuses every connection."""
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield f"ws://127.0.0.1:{reserved.getsockname()[1]}"


def find_coturn() -> str:
    return program("coturn", "turnserver")


@contextmanager
def turn_server() -> Iterator[dict[str, str]]:
    """Runs coturn, and gives its entry for `iceServers`."""
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        command = [
            *(find_coturn(), "-n", "--no-cli", "--no-tls", "--no-dtls", "--relay-threads=1"),
            *("--listening-ip=127.0.0.1", f"--listening-port={port}", "--relay-ip=127.0.0.1"),
            *("--lt-cred-mech", "--realm=nertz", "--user=nertz:cards", "--allow-loopback-peers"),
            *(f"--db={folder}/db", f"--pidfile={folder}/pid", "--log-file=stdout"),
        ]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as server:
            try:
                _wait_for(server, port)
                yield {"urls": f"turn:127.0.0.1:{port}", "username": "nertz", "credential": "cards"}
            finally:
                server.kill()
