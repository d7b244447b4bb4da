"""Writes the page's standard library: micropip and the modules in use, all as bytecode."""

import importlib
import re
import sys
import zipfile
from pathlib import Path
from typing import Any

from archive import compiled, write_zip

# What the game may import. The list is fixed, rather than read from the game, so that a new game
# seldom means a new library to download.
FOR_THE_GAME = """
    abc base64 bisect collections contextlib copy dataclasses datetime enum functools
    hashlib heapq json operator random re string struct textwrap types typing
    urllib.parse
"""
# What those modules, micropip and error reports import only once a function is called.
IMPORTED_LATE = """
    _py_warnings _strptime annotationlib ast difflib encodings.ascii encodings.cp437
    encodings.latin_1 encodings.raw_unicode_escape encodings.unicode_escape encodings.utf_16
    encodings.utf_16_be encodings.utf_16_le encodings.utf_32 encodings.utf_8_sig importlib.readers
    inspect linecache pprint pyodide._package_loader sysconfig tokenize traceback warnings
"""
# What Pyodide and micropip import for the network, processes, other archives and parallel tasks.
LEFT_OUT = """
    _markupbase _ssl asyncio.base_events asyncio.base_subprocess asyncio.graph asyncio.locks
    asyncio.protocols asyncio.queues asyncio.selector_events asyncio.sslproto
    asyncio.staggered asyncio.streams asyncio.subprocess asyncio.taskgroups asyncio.threads
    asyncio.timeouts asyncio.transports bz2 compression.zstd
    compression.zstd._zstdfile html.entities html.parser ipaddress lzma micropip._mock_package
    micropip.freeze micropip._vendored.mousebender.simple
    micropip._vendored.packaging.src.packaging._elffile
    micropip._vendored.packaging.src.packaging._manylinux
    micropip._vendored.packaging.src.packaging._musllinux pyodide.http._pyfetch pyodide.http.pyxhr
    selectors socket ssl subprocess tarfile
"""


def _compiled_here(name: str) -> bytes:
    return compiled(Path(__file__).with_name(name).read_bytes(), name)


def _patterns() -> bytes:
    """A module that puts every pattern used so far into re's cache, with no parsing."""
    private: Any = re
    lines = ["from _sre import compile", "from re import _cache"]
    for kind, pattern, flags in private._cache:
        parsed = private._parser.parse(pattern, flags)
        code = tuple(map(int, private._compiler._code(parsed, flags)))
        groups, numbers = parsed.state.groups, parsed.state.groupdict
        names = {number: name for name, number in numbers.items()}
        lines.append(
            f"_cache[{kind.__name__}, {pattern!r}, {flags}] = compile({pattern!r},"
            f" {flags | parsed.state.flags}, [*{code}], {groups - 1}, {numbers},"
            f" {tuple(map(names.get, range(groups)))})"
        )
    return compiled("\n".join(lines).encode(), "_patterns.py")


async def main() -> None:
    sys.path.append("/micropip")
    for module in f"micropip {FOR_THE_GAME} {IMPORTED_LATE}".split():
        importlib.import_module(module)
    # Installing a wheel, even an empty one, loads the rest of what micropip needs.
    wheel = Path("/tmp/empty-1-py3-none-any.whl")
    write_zip(wheel, {"empty-1.dist-info/METADATA": b"Name: empty\nVersion: 1\n"})
    await sys.modules["micropip"].install(f"emfs:{wheel}")

    # Frozen modules have a __file__ too, but only the origin tells what was read from a zip.
    specs = [getattr(module, "__spec__", None) for module in sys.modules.values()]
    used = {spec.origin for spec in specs if spec}
    files = {"sitecustomize.pyc": _compiled_here("sitecustomize.py")}
    for path in (next(path for path in sys.path if path.endswith(".zip")), "/micropip"):
        with zipfile.ZipFile(path) as archive:
            for name in sorted(archive.namelist()):
                if name.endswith(".py") and f"{path}/{name}" in used:
                    files[f"{name}c"] = compiled(archive.read(name), name, optimize=2)
    files |= {"_colorize.pyc": _compiled_here("no_colour.py"), "_patterns.pyc": _patterns()}
    stand_in = _compiled_here("left_out.py")
    files |= {f"{module.replace('.', '/')}.pyc": stand_in for module in LEFT_OUT.split()}
    # zipimport finds a package without an __init__ only by its folder's entry.
    folders = {f"{folder}/" for name in files for folder in Path(name).parents[:-1]}
    write_zip(Path("/out/library.zip"), dict.fromkeys(sorted(folders), b"") | files)
