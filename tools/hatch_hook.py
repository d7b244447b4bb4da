"""Packs the built site into the distribution's wheel, for `nertz serve`.

Only the site needs Node. Without Node, the wheel still has the game, the players and the arena.
"""

import shutil
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PackSite(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # That serves the checkout's own dist/.
            return
        packed = build_data["force_include"]
        packed[str(Path(self.root, "netlify.toml"))] = "nertz/_site/netlify.toml"
        if not shutil.which("node"):
            self.app.display_warning("Node is not installed, so this wheel holds no site to serve.")
            return
        sys.path.insert(0, self.root)
        from tools.environment import CACHE
        from tools.site import build

        packed[str(build(CACHE / "packed-site"))] = "nertz/_site/dist"
