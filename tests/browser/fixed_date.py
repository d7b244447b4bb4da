"""Browsers live on the driver's date, in UTC, so that no test depends on when or where it runs."""

import time

from tests.driver import NOON

# Playwright's own clock would do, but it replaces the page's timers too.
_SHIFT = """globalThis.dateAhead = %d;
Date = class extends Date {
  static now = () => super.now() + dateAhead;
  constructor(...given) { super(...(given.length ? given : [new.target.now()])); }
}"""
_AHEAD_MS = NOON - time.time() * 1000


def dated_context(browser, **options):
    """Its clock showed noon when the tests began, and runs on."""
    context = browser.new_context(**{"timezone_id": "UTC"} | options)
    context.add_init_script(_SHIFT % _AHEAD_MS)
    return context


def take_clock(page):
    """Returns Playwright's clock, which would take the shifted date for time that has passed."""
    page.context.add_init_script("globalThis.dateAhead = 0")
    return page.clock
