"""Writes the page's wheel from /game, and proves that it loads in the page's own Python."""

import ast
import base64
import hashlib
import importlib
import importlib.util
import sys
from collections.abc import Iterator
from pathlib import Path

from archive import compiled, write_zip


def record(files: dict[str, bytes], name: str) -> bytes:
    def line(path: str, data: bytes) -> str:
        checksum = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
        return f"{path},sha256={checksum},{len(data)}\n"

    return ("".join(line(*file) for file in files.items()) + f"{name},,\n").encode()


def imports(source: bytes, package: str) -> Iterator[str]:
    """Every module that the source names, even inside a function."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield importlib.util.resolve_name("." * node.level + (node.module or ""), package)


def check_imports(name: str, source: bytes) -> None:
    package, module = ".".join(Path(name).parent.parts), Path(name).stem
    for needed in (*imports(source, package), f"{package}.{module}".removesuffix(".__init__")):
        try:
            if hasattr(importlib.import_module(needed), "LEFT_OUT"):
                raise ModuleNotFoundError(name=needed)
        except ModuleNotFoundError as error:
            raise ImportError(
                f"{name} needs {error.name}, which the page lacks. If it is a standard module,"
                " list it in tools/bytecode/make_library.py."
            ) from None


async def main() -> None:
    game = Path("/game")
    files = {
        str(path.relative_to(game)): path.read_bytes()
        for path in sorted(game.rglob("*"))
        if path.is_file()
    }
    sources = {name: data for name, data in files.items() if name.endswith(".py")}
    for name, source in sources.items():
        # Without the sources there are half as many files to install at every start.
        del files[name]
        files[f"{name}c"] = compiled(source, name, optimize=2)
    (info,) = game.glob("*.dist-info")
    files[f"{info.name}/RECORD"] = record(files, f"{info.name}/RECORD")
    wheel = Path(f"/out/{info.stem}-py3-none-any.whl")
    write_zip(wheel, files)

    await importlib.import_module("micropip").install(f"emfs:{wheel}")
    # A return visit imports from the wheel itself, where a module has no file to open.
    sys.path.insert(0, str(wheel))
    for name, source in sources.items():
        check_imports(name, source)
