"""The ``nertz`` command."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from nertz.cli import arena, relays, serve
from nertz.record import read_file


def _replay(options: argparse.Namespace) -> None:
    record = read_file(options.file)
    print(record.summary())
    if options.watch:
        serve.serve(options.port, opens=f"#replay={record.to_link()}")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="nertz", description="Nertz, the card race.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, module, purpose in (
        ("serve", serve, "serve the game to this machine's browser"),
        ("arena", arena, "measure players against each other"),
        ("relays", relays, "see which of a site's relays pass events on"),
    ):
        command = commands.add_parser(name, help=purpose)
        module.add_options(command)
        command.set_defaults(run=module.run)

    replay = commands.add_parser("replay", help="check a recorded hand and print its scores")
    replay.add_argument("file", type=Path, metavar="FILE")
    replay.add_argument("--watch", action="store_true", help="open it in the browser")
    replay.add_argument("--port", type=int, default=0, metavar="N", help="default: any free one")
    replay.set_defaults(run=_replay)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        options.run(options)
    except ValueError as error:
        print(f"nertz: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
