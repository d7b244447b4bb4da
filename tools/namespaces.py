"""A small internet on this machine, with no way out: network namespaces joined by veth pairs.

It needs Linux, root, iproute2 and nftables. It installs those two if it can.
"""

import ctypes
import os
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import Browser, BrowserType

from tools import debian
from tools.browser import launch
from tools.environment import ToolError, run
from tools.public_relays import PublicRelay, listeners, public_relays
from tools.room_servers import find_coturn
from tools.server import served

PUBLIC = "198.51.100"
"""A block that is kept for documentation, and that browsers treat as public."""
SERVER = f"{PUBLIC}.1"
SETTLE_MS = 2500
"""Within this time Chromium notices a new network, and cancels its downloads."""


class Router(NamedTuple):
    """Each one translates addresses, and drops new connections from outside."""

    random_ports: bool = False
    passes_udp: bool = True
    isolates_guests: bool = False


ROUTERS = {
    "home": Router(),
    "other-home": Router(),
    "mobile": Router(random_ports=True),
    "other-mobile": Router(random_ports=True),
    "hotel": Router(isolates_guests=True),
    "school": Router(passes_udp=False),
}


class Network(NamedTuple):
    """The routers behind which two people play."""

    host: str
    guest: str
    ends_direct: bool
    guest_moves_to: str | None = None


NETWORKS = {
    "One Wi-Fi": Network("home", "home", True),
    "Two homes": Network("home", "other-home", True),
    "A move to another Wi-Fi": Network("home", "home", True, "other-home"),
    "Home and mobile data": Network("home", "mobile", False),
    "Two mobiles": Network("mobile", "other-mobile", False),
    "Hotel Wi-Fi": Network("hotel", "hotel", False),
    "No UDP": Network("home", "school", False),
    "A move from Wi-Fi to mobile data": Network("home", "home", False, "mobile"),
}
_RULES = """
table ip router {{
  chain translate {{ type nat hook postrouting priority 100; oifname wan masquerade {ports}; }}
  chain own {{ type filter hook input priority 0; iifname wan drop; }}
  chain through {{
    type filter hook forward priority 0
    iifname wan ct state new drop
    oifname wan meta l4proto udp {udp}
  }}
}}"""


class Namespace:
    def __init__(self, name: str, stack: ExitStack) -> None:
        self.name = f"nertz-{os.getpid()}-{name}"
        self.prefix = ["ip", "netns", "exec", self.name]
        """Put before a command, it runs that in here."""
        run("ip", "netns", "add", self.name)
        stack.callback(run, "ip", "netns", "delete", self.name)
        self.ip("link set lo up")

    def ip(self, *commands: str) -> None:
        for command in commands:
            run("ip", "-n", self.name, *command.split())

    def add_switch(self, address: str) -> None:
        self.ip("link add lan type bridge", f"addr add {address}/24 dev lan", "link set lan up")

    def plug(self, interface: str, address: str, switch: "Namespace", port: str) -> None:
        self.ip(f"link add {interface} type veth peer name {port} netns {switch.name}")
        switch.ip(f"link set {port} master lan up")
        self.ip(f"addr add {address}/24 dev {interface}", f"link set {interface} up")

    @contextmanager
    def entered(self) -> Iterator[None]:
        """The sockets that this thread makes meanwhile belong here for good."""

        def enter(namespace: Any) -> None:
            if ctypes.CDLL(None, use_errno=True).setns(namespace.fileno(), 0):
                raise OSError(ctypes.get_errno(), f"cannot enter {namespace.name}")

        with (
            Path("/proc/thread-self/ns/net").open() as outside,
            Path("/run/netns", self.name).open() as inside,
        ):
            enter(inside)
            try:
                yield
            finally:
                enter(outside)


class Internet:
    """The routers, and a server that has the site, the relays and STUN, but no TURN."""

    def __init__(self, dist: Path, engine: BrowserType, stack: ExitStack) -> None:
        self._engine, self._stack = engine, stack
        self._folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        self._numbers = count(2)
        self._server = Namespace("internet", stack)
        self._server.add_switch(SERVER)
        self._routers = {name: self._add_router(name, kind) for name, kind in ROUTERS.items()}
        self._plugged: set[Namespace] = set()
        self._start_stun()
        with self._server.entered():
            sockets = listeners(SERVER)
        self.relays: list[PublicRelay] = stack.enter_context(public_relays(sockets))
        rooms = {
            "relays": [relay.url for relay in self.relays],
            "iceServers": [{"urls": f"stun:{SERVER}"}],
        }
        with self._server.entered():
            self.site = stack.enter_context(served(dist, rooms=rooms, host=SERVER))

    def add_device(self, name: str, *, lean: bool = True) -> tuple[Namespace, Browser]:
        """A Chromium of its own, on no network yet. It takes the site for a secure one."""
        device = Namespace(name, self._stack)

        def wrap(program: str) -> Path:
            script = self._folder / name
            script.write_text(f'#!/bin/sh\nexec {shlex.join([*device.prefix, program])} "$@"\n')
            script.chmod(0o700)
            return script

        flags = [
            f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {SERVER}, EXCLUDE 192.168.*",
            f"--unsafely-treat-insecure-origin-as-secure={self.site}",
            "--no-proxy-server",
        ]
        browser = launch(self._engine, lean=lean, wrap=wrap, flags=flags)
        return device, self._stack.enter_context(browser)

    def attach(self, device: Namespace, router: str) -> None:
        """Takes a device off its network, and gives it a new address behind this router."""
        switch, subnet = self._routers[router]
        if device in self._plugged:
            device.ip("link delete eth0")
        self._plugged.add(device)
        number = next(self._numbers)
        device.plug("eth0", f"{subnet}.{number}", switch, f"port{number}")
        device.ip(f"route add default via {subnet}.1")
        if ROUTERS[router].isolates_guests:
            switch.ip(f"link set port{number} type bridge_slave isolated on")

    def _add_router(self, name: str, kind: Router) -> tuple[Namespace, str]:
        router, number = Namespace(name, self._stack), next(self._numbers)
        router.plug("wan", f"{PUBLIC}.{number}", self._server, f"port{number}")
        router.add_switch(f"192.168.{number}.1")
        run(*router.prefix, "sh", "-c", "echo 1 > /proc/sys/net/ipv4/ip_forward")
        ports = "fully-random" if kind.random_ports else ""
        rules = _RULES.format(ports=ports, udp="accept" if kind.passes_udp else "drop")
        run(*router.prefix, "nft", rules)
        return router, f"192.168.{number}"

    def _start_stun(self) -> None:
        command = [
            *(*self._server.prefix, find_coturn(), "-n", "--stun-only", "--no-cli", "--no-tls"),
            *("--no-dtls", f"--listening-ip={SERVER}", "--log-file=stdout"),
            *(f"--db={self._folder}/db", f"--pidfile={self._folder}/pid"),
        ]
        stun = self._stack.enter_context(subprocess.Popen(command, stdout=subprocess.DEVNULL))
        self._stack.callback(stun.kill)


def check_machine() -> None:
    if sys.platform != "linux" or os.geteuid():
        raise ToolError("network namespaces need Linux and root: run this with sudo, or in a VM")
    debian.program("iproute2", "ip")
    debian.program("nftables", "nft")
    if subprocess.run(["unshare", "--net", "true"], check=False).returncode:
        raise ToolError("network namespaces are not allowed here: a container needs --privileged")


@contextmanager
def internet(dist: Path, engine: BrowserType) -> Iterator[Internet]:
    check_machine()
    with ExitStack() as stack:
        yield Internet(dist, engine, stack)
