"""A host for the site that a test can break, slow down, redeploy and switch off."""

import json
import queue
from contextlib import contextmanager
from fnmatch import fnmatch
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import expect

from tools.server import served
from tools.traffic import logging_handler


class Host:
    def __init__(self, directory):
        self.directory = directory
        self.address = ""
        self.log = []
        self.faults = {}  # a file name pattern (less any ".zlib"), and what answers in its place
        self.policy = None  # a Content-Security-Policy in place of the site's; "" for none
        self.gate = queue.Queue()

    def slowly(self, handler, data):
        """Sends the share of the file that the test puts in `gate`, step by step."""
        start(handler, len(data))
        sent = 0
        while sent < len(data) and (share := self.gate.get()) is not None:
            handler.wfile.write(data[sent : int(share * len(data))])
            sent = int(share * len(data))

    def switch_off(self, page):
        self.faults = {"*": hang_up}
        # Otherwise the HTTP cache could stand in for a file that the offline store lacks.
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")


@contextmanager
def hosting(directory):
    host = Host(directory)

    class Handler(logging_handler(host.log)):
        def do_GET(self):  # noqa: N802
            self.directory = str(host.directory)
            file = Path(self.translate_path(self.path))
            for pattern, fault in host.faults.copy().items():
                if fnmatch(file.name.removesuffix(".zlib"), pattern):
                    self.close_connection = True
                    return fault(self, file.read_bytes() if file.is_file() else b"")
            return super().do_GET()

        def send_header(self, name, value):
            if name == "Content-Security-Policy" and host.policy is not None:
                value = host.policy
            if value:
                super().send_header(name, value)

    with served(directory, Handler) as host.address:
        yield host
        host.gate.put(None)


def start(handler, length):
    handler.send_response(200)
    handler.send_header("Content-Type", handler.guess_type(handler.path))
    handler.send_header("Content-Length", str(length))
    handler.send_header("Connection", "close")
    handler.end_headers()


def hang_up(handler, data):
    pass


def missing(handler, data):
    handler.send_error(404)


def unavailable(handler, data):
    handler.send_error(503)


def broken_off(handler, data):
    start(handler, len(data))
    handler.wfile.write(data[: len(data) // 2])


def whole(handler, data):
    start(handler, len(data))
    handler.wfile.write(data)


def halved(handler, data):
    """Half a file that passes for a whole one, so the browser caches it for a year."""
    whole(handler, data[: len(data) // 2])


def zeroed(handler, data):
    whole(handler, bytes(len(data)))


# Orange has an ace on the nertz pile, and a red six in work pile 1 that fits the seven in pile 2.
POSITION = {
    "seats": [
        {"nertz": "KD QC AH", "work": ["6H", "7S", "JD", "3C"], "stock": "2H 9C 4D", "waste": ""},
        {"nertz": "4D 9H", "work": ["2S", "6H", "TD", "KC"], "stock": "AS", "waste": ""},
    ],
    "foundations": [],
}
GAME = "?" + urlencode({"mode": "two", "position": json.dumps(POSITION)})


def reaches(page, phase):
    expect(page.locator("body")).to_have_attribute("data-phase", phase)


def plays_the_ace(page):
    """Plays the first move of GAME."""
    reaches(page, "playing")
    page.keyboard.press("q")
    expect(page.locator("[data-card=AH0]")).to_have_attribute("data-in", "F1")
