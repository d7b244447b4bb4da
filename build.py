"""Builds the site into dist/, installing what that needs inside the checkout."""

import argparse
import sys
import sysconfig
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Nertz needs Python 3.11 or later.")

from nertz.cli.serve import add_options, serve
from tools.environment import ROOT, VENV, ToolError, install_python_tools
from tools.site import build, zipped


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--serve", action="store_true", help="then serve it to this machine")
    add_options(parser)
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="build somewhere else")
    parser.add_argument("--url", default="", help="the site's public address, for link previews")
    parser.add_argument(
        "--always-framed",
        action="store_true",
        help="keep the lesson, the daily deal and the statistics in a frame",
    )
    parser.add_argument(
        "--zip", action="store_true", help="also pack it as one file for itch.io; always framed"
    )
    options = parser.parse_args()
    if options.rooms != "site" and not options.serve:
        parser.error("--lan and --rooms local need --serve")
    try:
        always_framed = options.always_framed or options.zip
        site = build(options.out, url=options.url, always_framed=always_framed)
        print(f"Built {zipped(site) if options.zip else site}", flush=True)
        if options.serve:
            if options.rooms != "site":  # Python itself has no relay.
                install_python_tools()
                sys.path.append(sysconfig.get_path("platlib", "venv", {"platbase": VENV}))
            serve(options.port, options.out, options.rooms, options.player)
    except (ToolError, ValueError) as error:
        sys.exit(f"build.py: {error}")


if __name__ == "__main__":
    main()
