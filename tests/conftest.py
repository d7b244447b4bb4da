import shutil

import pytest

from tools.environment import ROOT
from tools.server import served
from tools.site import build


@pytest.fixture(scope="session")
def dist(tmp_path_factory):
    return build(tmp_path_factory.mktemp("dist"))


@pytest.fixture(scope="session")
def site(dist):
    with served(dist) as address:
        yield address


@pytest.fixture
def build_variant(tmp_path):
    """Builds the site with some code added to the end of the game's app/main.py."""

    def build_with(code):
        for folder in ("nertz", "web"):
            shutil.copytree(ROOT / folder, tmp_path / "source" / folder)
        with (tmp_path / "source/nertz/app/main.py").open("a") as app:
            app.write(code)
        return build(tmp_path / "variant", tmp_path / "source")

    return build_with
