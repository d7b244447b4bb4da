import pytest
from playwright.sync_api import expect, sync_playwright

from tools import namespaces

# Generous, because Python takes many seconds to start on a busy machine.
expect.set_options(timeout=60_000)


@pytest.fixture(scope="session")
def internet(dist):
    with (
        sync_playwright() as playwright,
        namespaces.internet(dist, playwright.chromium) as internet,
    ):
        yield internet


@pytest.fixture(scope="session")
def devices(internet):
    return [internet.add_device(name) for name in ("ann", "bo")]
