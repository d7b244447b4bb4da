"""The page's Python has lost modules and tables. What is left must behave as Pyodide's own."""

import json
import subprocess

import pytest

from tools import runtime
from tools.environment import install_node_tools

PROBE = r"""
import contextlib, gc, hashlib, importlib, json, re, sys, traceback, unicodedata, zlib

async def main():
    for name in sys.builtin_module_names:
        with contextlib.suppress(ImportError):
            importlib.import_module(name)
    gc.collect()  # This calls into each of them through pointers.
    text = "".join(map(chr, [*range(0x32000), *range(0xE0000, 0xE1000)]))
    facts = [
        "".join(map(unicodedata.category, text)),
        "".join(map(chr, map(unicodedata.combining, text))),
        unicodedata.normalize("NFKD", text),
        unicodedata.normalize("NFC", unicodedata.normalize("NFD", text)),
        text.casefold(),
    ]
    try:
        json.loads("[1, 2")
    except ValueError as error:
        lines = traceback.format_exception(error)
    patterns = [(kept, re._compiler.compile(*key[1:])) for key, kept in re._cache.items()]
    print(json.dumps({
        "modules": sys.builtin_module_names,
        "unicode": [hashlib.md5(each.encode(errors="surrogatepass")).hexdigest() for each in facts],
        "zlib": zlib.decompress(zlib.compress(b"nertz" * 99)).decode(),
        "traceback": [lines[0], lines[-1]],
        "patterns": [
            (a, a.groups, a.groupindex) == (b, b.groups, b.groupindex)
            for a, b in patterns
        ],
    }))
"""


@pytest.fixture(scope="module")
def pythons(tmp_path_factory):
    """What the probe finds in the page's Python, and in Pyodide's own."""
    install_node_tools()
    folder = tmp_path_factory.mktemp("probe")
    (folder / "probe.py").write_text(PROBE)

    def probe(**paths):
        given = [f"{name}={path}" for name, path in {"home/pyodide/here": folder, **paths}.items()]
        command = ["node", runtime.BYTECODE / "run.mjs", "here.probe", *given]
        return json.loads(subprocess.check_output(command))

    return probe(**runtime.shipped_python()), probe()


@pytest.mark.parametrize("fact", ["unicode", "zlib", "traceback"])
def test_what_stays_is_unharmed(pythons, fact):
    pruned, whole = pythons
    assert pruned[fact] == whole[fact]


def test_a_module_that_has_gone_cannot_be_imported(pythons):
    pruned, whole = pythons
    gone = set(whole["modules"]) - set(pruned["modules"])
    assert {"_sqlite3", "_codecs_jp", "_testcapi"} <= gone
    assert not gone & {"_json", "_sha2", "math", "unicodedata", "zlib"}


def test_the_patterns_that_the_build_compiled_are_what_re_would_make(pythons):
    pruned, _ = pythons
    assert len(pruned["patterns"]) > 50
    assert all(pruned["patterns"])
