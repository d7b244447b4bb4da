"""Code gives ids, and the catalogue words them: none is missing, and none is left over."""

import re

import pytest

from tests.catalogue import CATALOGUES, ENGLISH, arguments, pieces, pseudo_language
from tests.words import PARTS
from tools.environment import ROOT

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
QUESTIONS = {name for name in ENGLISH if name.startswith("ask.")}


def test_every_id_that_is_named_has_words():
    named = re.findall(r'\b(?:say|saying|t|label)\(\s*"([\w.-]+)"', SOURCE)
    assert len(named) > 100
    assert sorted(set(named) - set(ENGLISH)) == []


def test_every_question_has_its_parts_and_is_asked():
    asked = re.findall(r'(?:\bask\(|\bgiveUp\(|askFirst\({ id: )"([\w-]+)"', SOURCE)
    wanted = {f"ask.{name}.{part}" for name in asked for part in PARTS}
    # These two are always given the frame's stake as their detail.
    assert wanted - {"ask.quit.detail", "ask.restart.detail"} == QUESTIONS


def test_every_message_is_used():
    # An id may be made of a fixed part and a value, as in f"rule.{name}" or `${how}.title`.
    made = re.findall(r'\b(?:say|saying|t)\(\s*(?:f"|`)([^"`]+)', SOURCE)
    patterns = [re.sub(r"\$?\{.*?\}", r"[\\w-]+", text.replace(".", r"\.")) for text in made]
    unused = [
        name
        for name in ENGLISH.keys() - QUESTIONS
        if f'"{name}"' not in SOURCE and not any(re.fullmatch(p, name) for p in patterns)
    ]
    assert unused == []


@pytest.mark.parametrize("code", sorted(CATALOGUES.keys() - {"en"}))
def test_a_translation_has_every_message_with_its_arguments_and_no_other(code):
    messages = CATALOGUES[code]
    assert sorted(ENGLISH.keys() - messages.keys()) == [], "missing"
    assert sorted(messages.keys() - ENGLISH.keys()) == [], "unused"
    for name, english in ENGLISH.items():
        wanted, found = arguments(english), arguments(messages[name])
        # A language may tell more cases apart, as in its own court letters.
        assert wanted <= found, name
        assert {each.split("=")[0] for each in found} <= wanted, name


@pytest.mark.parametrize("code", CATALOGUES)
def test_tags_are_the_guides_alone_and_apostrophes_quote_nothing(code):
    for name, message in CATALOGUES[code].items():
        plain = re.sub(r"<(strong|kbd)>[^<]+</\1>", "", message)
        assert not re.search("[<>']", plain if name.startswith("guide.") else message), name


def test_arguments_are_found_at_any_depth():
    message = "{a} {b, select, x {{c, plural, one {#} other {{d, number}}}} other {no}}"
    assert arguments(message) == {"a", "b", "b=x", "b=other", "c", "d"}


def test_the_pseudo_language_is_two_fifths_longer():
    def length(messages):
        return sum(len(piece) for it in messages.values() for piece, shows in pieces(it) if shows)

    assert 1.35 < length(pseudo_language()) / length(ENGLISH) < 1.45
