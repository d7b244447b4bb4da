"""Code gives ids, and the catalogue words them: none is missing, and none is left over."""

import json
import re

from tools.environment import ROOT

CATALOGUE = json.loads((ROOT / "web/locales/en.json").read_text(encoding="utf-8"))
SOURCE = "\n".join(
    file.read_text(encoding="utf-8")
    for file in (
        *ROOT.glob("nertz/**/*.py"),
        *ROOT.glob("web/**/*.js"),
        *ROOT.glob("tools/bundle/*"),
    )
)
MARKUP = "".join(file.read_text(encoding="utf-8") for file in ROOT.glob("web/**/*.html"))
SOURCE += "".join(f't("{name}")' for name in re.findall(r"\{\{([\w.-]+)", MARKUP))


def test_every_id_that_is_named_has_words():
    named = re.findall(r'\b(?:say|saying|t|label)\(\s*"([\w.-]+)"', SOURCE)
    assert len(named) > 100
    assert sorted(set(named) - set(CATALOGUE)) == []


def test_every_message_is_used():
    # An id may be made of a fixed part and a value, as in f"rule.{name}" or `${how}.title`.
    made = re.findall(r'\b(?:say|saying|t)\(\s*(?:f"|`)([^"`]+)', SOURCE)
    patterns = [re.sub(r"\$?\{.*?\}", r"[\\w-]+", text.replace(".", r"\.")) for text in made]
    unused = [
        name
        for name in CATALOGUE
        if f'"{name}"' not in SOURCE and not any(re.fullmatch(p, name) for p in patterns)
    ]
    assert unused == []
