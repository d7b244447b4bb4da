"""Text as a person sees it: what shows, and where one character ends and the next begins."""

import re
from typing import Final
from unicodedata import category, combining

_JOINER: Final = "\u200d"
_VIRAMA: Final = 9
"""The combining class of the marks that tie two consonants into one letter."""
_EMOJI: Final = "\u00a9\u00ae\u203c\u2049\u2122-\u27ff\u2900-\u2bff\U0001f000-\U0001faff"
_JOINING_SCRIPTS: Final = "\u0620-\u0dff\u1000-\u109f\u1780-\u18af"
_VIRAMAS: Final = "\u094d\u09cd\u0d4d\u0dca"
_FLAG_HALF: Final = "[\U0001f1e6-\U0001f1ff]"
_BLANK: Final = (
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U000e0000-\U000e0fff]"
)
"""What Unicode files among letters, marks and symbols, though it draws nothing."""
_SHAPING: Final = (
    f"(?<=[{_EMOJI}])\ufe0f?{_JOINER}(?=[{_EMOJI}])"
    f"|(?<=[{_JOINING_SCRIPTS}])[\u200c\u200d\u180e](?=[{_JOINING_SCRIPTS}])"
    f"|(?<=[{_VIRAMAS}])[\u200c\u200d]"
    f"|(?<=[{_EMOJI}])[\ufe0e\ufe0f]|\ufe0f(?=\u20e3)"
    "|(?<=\U0001f3f4)[\U000e0020-\U000e007e]+\U000e007f"
    "|(?<=[\u3400-\u9fff\U00020000-\U0003ffff])[\ufe00-\ufe02\U000e0100-\U000e01ef]"
    "|(?<=[\u1820-\u18af])[\u180b-\u180d\u180f]"
)
"""Invisible code points, in the places where they change how their neighbours are drawn."""
_ENDINGS: Final = (
    "[\u0e33\u0eb3\u1160-\u11ff\u200c\u200d\ud7b0-\ud7ff\uff9e\uff9f\U0001f3fb-\U0001f3ff"
    "\U000e0020-\U000e007f]"
)
"""What belongs to the character before it, as every mark does."""


def visible(text: str) -> str:
    """Return text on one line, without what draws nothing or reorders the text around it."""
    if text.isascii() and text.isprintable():  # the patterns are slow to compile
        return " ".join(text.split())
    shaping = {at for found in re.finditer(_SHAPING, text) for at in range(*found.span())}
    kept = (point for at, point in enumerate(text) if at in shaping or not _is_unseen(point))
    return " ".join("".join(kept).split())


def characters(text: str) -> list[str]:
    """Split text into characters as a person counts them: a flag or a syllable is one."""
    found: list[str] = []
    for point in text:
        if found and _continues(found[-1], point):
            found[-1] += point
        else:
            found.append(point)
    return found


def _is_unseen(point: str) -> bool:
    is_control = category(point) in ("Cc", "Cf", "Cs") and not point.isspace()
    return is_control or bool(re.match(_BLANK, point))


def _continues(character: str, point: str) -> bool:
    if point.isascii():
        return False
    if category(point)[0] == "M" or re.match(_ENDINGS, point):
        return True
    if re.match(_FLAG_HALF, point):
        return bool(re.fullmatch(_FLAG_HALF, character))
    if category(point) == "Lo":
        return combining(character.rstrip(_JOINER)[-1:] or " ") == _VIRAMA
    return character.endswith(_JOINER) and not point.isspace()
