"""JSON as text: read within limits, and packed short for links and storage."""

import base64
import json
import re
import zlib
from itertools import accumulate
from typing import Any, Final

from nertz.messages import Refusal

MAX_TEXT: Final = 1_000_000
"""The most characters that a packed value may have, before or after it is unpacked."""
MAX_DEPTH: Final = 50
_NOT_BRACKETS: Final = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^][{}"]++', re.DOTALL)
_COMPACT: Final = json.JSONEncoder(separators=(",", ":"), check_circular=False)


def compact(value: object) -> str:
    return _COMPACT.encode(value)


def pack(value: object) -> str:
    """Return a JSON value as text that needs no escaping in an address."""
    return base64.urlsafe_b64encode(zlib.compress(compact(value).encode())).decode().rstrip("=")


def unpack(text: str, what: str) -> Any:
    """Undo ``pack``. A ValueError names ``what``, such as "the save", and the cause."""
    check_size(len(text), MAX_TEXT, what)
    letters = "".join(text.split()).rstrip("=")  # mail programs fold long links
    if not letters:
        raise Refusal(f"{what} is empty").saying("problem.empty")
    inflater = zlib.decompressobj()
    try:
        data = base64.b64decode(letters + "=" * (-len(letters) % 4), b"-_", validate=True)
        data = inflater.decompress(data, MAX_TEXT + 1)
    except (ValueError, zlib.error):
        raise changed_or_cut(what) from None
    check_size(len(data), MAX_TEXT, what)
    if not inflater.eof:
        raise Refusal(f"{what} is damaged: its end is cut off").saying("problem.cut")
    return read_json(data.decode(errors="replace"), what)


def changed_or_cut(what: str) -> ValueError:
    return Refusal(f"{what} is damaged: some of it was changed or cut off").saying(
        "problem.changed"
    )


def check_size(size: int, limit: int, what: str) -> None:
    if size > limit:
        refusal = Refusal(f"{what} is too large: the limit is {limit:,} characters")
        raise refusal.saying("problem.large", limit=limit)


def read_json(text: str, what: str) -> Any:
    # Pyodide dies of deep nesting before Python can raise a RecursionError.
    if text.count("[") + text.count("{") > MAX_DEPTH:
        steps = (1 if bracket in "[{" else -1 for bracket in _NOT_BRACKETS.sub("", text))
        if any(depth > MAX_DEPTH for depth in accumulate(steps)):
            refusal = Refusal(f"{what} is not JSON that we can read: it is nested too deeply")
            raise refusal.saying("problem.nested")
    try:
        return json.loads(text)
    except ValueError as error:
        raise Refusal(f"{what} is not JSON: {error}").saying("problem.changed") from None
