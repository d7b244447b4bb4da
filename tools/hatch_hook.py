"""Packs the built site into the distribution's wheel, for `nertz serve`."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PackSite(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # That serves the checkout's own dist/.
            return
        sys.path.insert(0, self.root)
        from tools.environment import CACHE
        from tools.site import build

        build_data["force_include"] |= {
            str(build(CACHE / "packed-site")): "nertz/_site/dist",
            str(Path(self.root, "netlify.toml")): "nertz/_site/netlify.toml",
        }
