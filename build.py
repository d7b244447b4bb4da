"""Builds the site into dist/, installing what that needs inside the checkout."""

import argparse
import sys
import sysconfig
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Nertz needs Python 3.11 or later.")

from nertz.cli.serve import add_options, serve
from tools.environment import ROOT, VENV, ToolError, install_python_tools
from tools.site import build


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--serve", action="store_true", help="then serve it to this machine")
    add_options(parser)
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="build somewhere else")
    parser.add_argument("--url", default="", help="the site's public address, for link previews")
    options = parser.parse_args()
    if options.rooms != "site" and not options.serve:
        parser.error("--lan and --rooms local need --serve")
    try:
        print(f"Built {build(options.out, url=options.url)}", flush=True)
        if options.serve:
            if options.rooms != "site":  # Python itself has no relay.
                install_python_tools()
                sys.path.append(sysconfig.get_path("platlib", "venv", {"platbase": VENV}))
            serve(options.port, options.out, options.rooms)
    except (ToolError, ValueError) as error:
        sys.exit(f"build.py: {error}")


if __name__ == "__main__":
    main()
