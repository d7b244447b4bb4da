"""``nertz relays``: tries each of a site's relays as two devices in a room would."""

import argparse
import asyncio
import json
import secrets
import time
from pathlib import Path
from typing import Any

from nertz.cli.extra import require_extra
from nertz.cli.serve import ROOMS_FILE

KIND = 25_213
"""The kind of a room's events, as in web/net/relay.js."""
PATIENCE_SECONDS = 8.0
FORWARDS = "forwards"


class _Refused(Exception):
    pass


def listed(source: str) -> list[str]:
    """The relay that `source` names, or those of the rooms.json at that path."""
    if source.lower().startswith(("ws://", "wss://")):
        return [source]
    try:
        relays = json.loads(Path(source).read_bytes().strip() or "{}").get("relays") or []
        texts = map(str.strip, [relays] if isinstance(relays, str) else relays)
        return [text if "://" in text else f"wss://{text}" for text in texts]
    except OSError as error:
        raise ValueError(f"{source} is no wss:// address, nor a file: {error.strerror}") from error
    except (ValueError, TypeError, AttributeError) as error:
        raise ValueError(f'{source} must hold {{"relays": ["wss://..."]}}: {error}') from error


def _event(topic: str) -> dict[str, Any]:
    from nostr_sdk import EventBuilder, Keys, Kind, Tag  # type: ignore[import-untyped]

    builder = EventBuilder(Kind(KIND), secrets.token_urlsafe(300)).tags([Tag.parse(["x", topic])])
    return dict(json.loads(builder.finalize(Keys.generate()).as_json()))


async def _await_frame(socket: Any, wanted: str) -> None:
    while True:
        match json.loads(await socket.recv()):
            case ["OK", _, False, *reason] | ["CLOSED", _, *reason]:
                raise _Refused(*reason)
            case [kind, *_] if kind == wanted:
                return


async def verdict(url: str) -> str:
    """What becomes of one event. It must come back to its sender, and reach a second socket."""
    from websockets import WebSocketException, connect

    topic = secrets.token_hex(32)
    request = json.dumps(["REQ", "room", {"kinds": [KIND], "#x": [topic], "limit": 1}])
    if_silent = "does not answer"
    try:
        async with (
            asyncio.timeout(PATIENCE_SECONDS),
            connect(url, close_timeout=1) as sender,
            connect(url, close_timeout=1) as listener,
        ):
            for socket in (sender, listener):
                await socket.send(request)
                await _await_frame(socket, "EOSE")
            if_silent = "takes an event, and does not pass it on"
            event, start = _event(topic), time.monotonic()
            await sender.send(json.dumps(["EVENT", event]))
            for socket in (sender, listener):
                await _await_frame(socket, "EVENT")
            return f"{FORWARDS}, in {(time.monotonic() - start) * 1000:.0f} ms"
    except TimeoutError:
        return if_silent
    except _Refused as refusal:
        return f"refuses: {str(refusal)[:200]!r}"
    except (OSError, ValueError, WebSocketException) as error:
        return f"fails: {str(error)[:200]!r}"


async def _verdicts(urls: list[str]) -> list[str]:
    return await asyncio.gather(*map(verdict, urls))


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "sources",
        nargs="*",
        default=[str(ROOMS_FILE)],
        metavar="FILE_OR_RELAY",
        help="a rooms.json, or a wss:// address; default: the rooms.json of this copy",
    )


def run(options: argparse.Namespace) -> None:
    require_extra("`nertz relays`")
    urls = list(dict.fromkeys(url for source in options.sources for url in listed(source)))
    if not urls:
        raise ValueError("no relay is listed, so rooms are switched off")
    verdicts = asyncio.run(_verdicts(urls))
    for url, said in zip(urls, verdicts, strict=True):
        print(f"{url:{max(map(len, urls))}}  {said}")
    count = sum(said.startswith(FORWARDS) for said in verdicts)
    if not count:
        raise ValueError("no relay forwards, so no room can be opened or joined from here")
    advice = "" if count >= 4 else " Carried play needs 4 for its full speed."
    print(f"{count} of {len(urls)} forward.{advice}")
