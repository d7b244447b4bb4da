"""Reads the catalogues, and makes a pseudo-language of the English one."""

import json
import re
from itertools import pairwise

from tools.environment import ROOT

CATALOGUES = {
    file.stem: json.loads(file.read_text(encoding="utf-8"))
    for file in sorted((ROOT / "web/locales").glob("*.json"))
}
ENGLISH = CATALOGUES["en"]
FILLER = "ø"
"""Every word of the pseudo-language ends in it. It is of middling width, and the fonts have it."""


def pieces(message):
    """Yields the braces and what lies between, each with whether it is text, not ICU's syntax."""
    depth = 0
    for piece in re.split("([{}])", message):
        depth += {"{": 1, "}": -1}.get(piece, 0)
        yield piece, depth % 2 == 0


def arguments(message):
    """Each argument's name, and each case of a select as "name=case"."""
    found, open_selects = set(), []
    for (before, _), (piece, is_text) in pairwise(pieces(message)):
        if not is_text and before == "{":
            name, kind, *rest = [part.strip() for part in f"{piece},".split(",")]
            found.add(name)
            open_selects.append(name if kind == "select" else None)
            case = rest[0] if rest else ""
        else:
            case = piece.strip() if not is_text and before == "}" else ""
        if case and open_selects[-1]:
            found.add(f"{open_selects[-1]}={case}")
        if piece == "}" and is_text:
            open_selects.pop()
    return found


def _lengthened(match):
    word = match[0]
    return word if word[0] == "<" else word + FILLER * max(1, round(0.4 * (len(word) + 1)))


def pseudo_language():
    """English with every word 40% longer, counting its space. Tags and keys stay as they are."""
    return {
        name: "".join(
            re.sub(r"<kbd>.*?</kbd>|<.*?>|[A-Za-z]+", _lengthened, piece) if is_text else piece
            for piece, is_text in pieces(message)
        )
        for name, message in ENGLISH.items()
    }
