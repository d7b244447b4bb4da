import pytest

from tools.server import served
from tools.site import build


@pytest.fixture(scope="session")
def dist(tmp_path_factory):
    return build(tmp_path_factory.mktemp("dist"))


@pytest.fixture(scope="session")
def site(dist):
    with served(dist) as address:
        yield address
