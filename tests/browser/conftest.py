from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.fixed_date import dated_context
from tests.browser.host import hosting
from tests.browser.stage import staged
from tools import room_servers
from tools.browser import chromium
from tools.server import served

# Generous, because Python takes many seconds to start on a busy machine.
expect.set_options(timeout=30_000)

REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) =>
  reportError(new Error(`CSP: ${event.violatedDirective} refused ${event.blockedURI}`)));
"""


@pytest.fixture(scope="session")
def browser():
    with chromium(lean=True) as browser:
        yield browser


@pytest.fixture
def new_page(browser):
    """Opens pages, each in a fresh context. An uncaught error or CSP violation fails the test."""
    contexts, errors = [], []

    def open_page(**options):
        context = dated_context(browser, **{"service_workers": "block"} | options)
        contexts.append(context)
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("weberror", lambda event: errors.append(event.error.stack or str(event.error)))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def host(dist):
    with hosting(dist) as host:
        yield host


@pytest.fixture
def relay():
    with room_servers.Relay() as relay:
        yield relay


@pytest.fixture
def dead_relay():
    with room_servers.dead_relay() as url:
        yield url


@pytest.fixture(scope="session")
def turn():
    with room_servers.turn_server() as entry:
        yield entry


@pytest.fixture
def room_site(dist, relay):
    """Serves the site with these entries in rooms.json, by default `relay` alone."""
    with ExitStack() as stack:
        yield lambda **rooms: stack.enter_context(
            served(dist, rooms={"relays": [relay.url]} | rooms)
        )


@pytest.fixture(scope="session")
def stage(tmp_path_factory):
    with staged(tmp_path_factory.mktemp("stage")) as address:
        yield address
