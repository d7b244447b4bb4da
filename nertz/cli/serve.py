"""Serves the built site, with the headers that netlify.toml gives it in production."""

import argparse
import contextlib
import io
import json
import re
import sys
import threading
import tomllib
import webbrowser
from collections.abc import Iterable
from fnmatch import fnmatchcase
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from typing import Any
from urllib.parse import quote, urlsplit

from nertz.app.own_player import ADDRESS
from nertz.cli.extra import require_extra
from nertz.cli.lan import local_addresses, print_qr_code
from nertz.cli.local_relay import local_relay, splice
from nertz.cli.own_player import ServedPlayer

# An installed distribution carries dist/ and netlify.toml here; a checkout has them at its root.
_PACKED = Path(__file__).parent.with_name("_site")
_HOME = _PACKED if _PACKED.is_dir() else Path(__file__).parents[2]
_RULES = tomllib.loads((_HOME / "netlify.toml").read_text(encoding="utf-8"))["headers"]
POLICY = "Content-Security-Policy"
ROOMS_FILE = _HOME / ("dist" if _HOME == _PACKED else "web") / "rooms.json"


def connect_src(relays: Iterable[str]) -> str:
    """The directive of the content security policy that lets the page reach just these relays."""
    urls = (
        urlsplit(relay if "://" in relay else f"wss://{relay}") for relay in map(str.strip, relays)
    )
    origins = dict.fromkeys(f"{url.scheme}://{url.netloc.lower()}" for url in urls)
    return " ".join(["connect-src 'self'", *origins])


def headers_for(path: str, rooms: dict[str, Any] | None = None) -> dict[str, str]:
    """The headers that production sends with this address path, or would for another rooms.json."""
    matching = (rule["values"] for rule in _RULES if fnmatchcase(path, rule["for"]))
    headers = {name: value for values in matching for name, value in values.items()}
    if rooms is not None and POLICY in headers:
        headers[POLICY] = re.sub("connect-src[^;]*", connect_src(rooms["relays"]), headers[POLICY])
    return headers


class SiteHandler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "SiteServer"

    @property
    def rooms(self) -> dict[str, Any] | None:
        """What to serve in place of rooms.json. A local relay has the page's own host name."""
        if not self.server.relay_port:
            return self.server.rooms
        host = self.headers.get("Host", "")
        is_plain = re.fullmatch(r"[\w.-]+(:\d+)?", host, re.ASCII)
        return {"relays": [f"ws://{host}/relay"] if is_plain else [], "iceServers": []}

    def do_GET(self) -> None:
        if self.path == "/relay" and self.server.relay_port and "Upgrade" in self.headers:
            self.close_connection = True
            lines = [
                self.requestline,
                *(f"{name}: {value}" for name, value in self.headers.items()),
            ]
            request = "\r\n".join([*lines, "", ""]).encode("latin-1")
            splice(self.connection, request, self.server.relay_port)
        else:
            super().do_GET()

    def do_POST(self) -> None:
        """Ask the served player for a move. Any site can post to loopback, so only ours may."""
        player, size = self.server.player, self.headers.get("Content-Length", "")
        ours = (f"http://{host}:{self.server.server_port}" for host in ("127.0.0.1", "localhost"))
        if player is None or self.path != ADDRESS:
            self.send_error(HTTPStatus.NOT_FOUND)
        elif self.headers["Origin"] not in ours:
            self.send_error(HTTPStatus.FORBIDDEN)
        elif not re.fullmatch("[0-9]{1,5}", size):
            self.send_error(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        else:
            try:
                answer = player.answer(json.loads(self.rfile.read(int(size))))
            except (ValueError, TypeError, LookupError):
                self.send_error(HTTPStatus.BAD_REQUEST)
            else:
                self.wfile.write(self._json_head(answer))

    def _json_head(self, value: object) -> bytes:
        """Send the headers for a JSON value, and return its body."""
        body = json.dumps(value).encode()
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return body

    def send_head(self) -> Any:
        if self.rooms is not None and urlsplit(self.path).path.endswith("/rooms.json"):
            return io.BytesIO(self._json_head(self.rooms))
        # File dates cannot tell two builds apart: an older build may replace a newer one.
        del self.headers["If-Modified-Since"]
        return super().send_head()

    def send_response(self, code: int, message: str | None = None) -> None:
        super().send_response(code, message)
        if code == HTTPStatus.OK:
            for name, value in headers_for(urlsplit(self.path).path, self.rooms).items():
                if name != "Content-Type":
                    self.send_header(name, value)

    def guess_type(self, path: Any) -> str:
        return headers_for(urlsplit(self.path).path).get("Content-Type") or super().guess_type(path)

    def list_directory(self, path: Any) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)

    def log_message(self, format: str, *args: Any) -> None:  # noqa: A002
        pass


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64
    rooms: dict[str, Any] | None = None  # Served in place of rooms.json, with a policy to match.
    player: ServedPlayer | None = None
    relay_port = 0  # The local relay, to which WebSockets for /relay are forwarded.

    def server_bind(self) -> None:
        # The base class would look up the machine's name, which hangs where there is no internet.
        TCPServer.server_bind(self)
        self.server_port = self.server_address[1]

    def handle_error(self, request: Any, client_address: Any) -> None:
        # Browsers hang up in mid-download whenever a page closes.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def serve(
    port: int,
    directory: Path | None = None,
    rooms: str = "site",
    player: str | None = None,
    opens: str | None = None,
) -> None:
    """Serve `directory`, by default the site that came with the package, until interrupted.

    With `rooms="local"`, rooms use a relay on this machine, and no STUN. `rooms="lan"` does that
    too, and is the only way to listen beyond loopback.
    `player` names a rival as the arena does, and `opens` is an address to open in the browser.
    Port 0 takes any free one. Raises ValueError if there is no site or the port cannot be had.
    """
    is_lan = rooms == "lan"
    if rooms != "site":
        require_extra("--lan" if is_lan else "--rooms local")
    if is_lan and player:
        raise ValueError("--player runs your code for this machine alone, so leave out --lan")
    host, *other_hosts = local_addresses() if is_lan else ["127.0.0.1"]
    served = None if player is None else ServedPlayer(player)
    directory = directory or _HOME / "dist"
    if directory == _PACKED / "dist" and not directory.exists():
        raise ValueError(
            "this copy of nertz was built without Node, so it has no site: "
            "install Node 20 or later, and then nertz again"
        )
    if not (directory / "index.html").is_file():
        raise ValueError(f"no site in {directory}: build it with `python build.py`")
    try:
        handler = partial(SiteHandler, directory=str(directory))
        server = SiteServer(("0.0.0.0" if is_lan else host, port), handler)
    except (OSError, OverflowError) as error:
        raise ValueError(f"cannot listen on port {port}: {error}") from error
    with server, contextlib.suppress(KeyboardInterrupt), contextlib.ExitStack() as stack:
        if rooms != "site":
            # It is reached through the site's own port, so even a cached page's policy allows it.
            server.relay_port = stack.enter_context(local_relay())
        server.player = served
        query = f"?player={quote(served.name, safe=':/')}" if served else ""
        address = f"http://{host}:{server.server_port}/{query}{opens or ''}"
        print(f"Nertz is at {address} (Ctrl+C stops it)", flush=True)
        if is_lan:
            print_qr_code(address, [f"http://{one}:{server.server_port}/" for one in other_hosts])
        if opens is not None:  # beside the server, since opening may wait for the browser to end
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        server.serve_forever()


def add_options(parser: argparse.ArgumentParser) -> None:
    """The options of `nertz serve` and of `build.py --serve`."""
    parser.add_argument("--port", type=int, default=8000, metavar="N", help="default %(default)s")
    rooms = parser.add_mutually_exclusive_group()
    rooms.add_argument(
        "--rooms",
        choices=["site", "local"],
        default="site",
        help="the relays of rooms.json (default), or one started here, which needs no internet",
    )
    rooms.add_argument(
        "--lan",
        dest="rooms",
        action="store_const",
        const="lan",
        help="serve the game and a relay to this Wi-Fi or hotspot, and print a QR code",
    )
    parser.add_argument("--player", metavar="module:Class", help="offer your own player as a rival")


def run(options: argparse.Namespace) -> None:
    serve(options.port, rooms=options.rooms, player=options.player)
