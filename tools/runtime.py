"""The files of the engine: Pyodide slimmed, its library trimmed, and the game's wheel."""

import tempfile
import tomllib
import zlib
from pathlib import Path

from tools.environment import ROOT, cached, micropip_wheel, run

BYTECODE = ROOT / "tools" / "bytecode"
COMMAND_LINE_ONLY = {"__main__", "arena", "cli"}
WHEEL = "Wheel-Version: 1.0\nGenerator: nertz\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def _in_pyodide(script: str, **paths: Path) -> None:
    run("node", BYTECODE / "run.mjs", script, *(f"{name}={path}" for name, path in paths.items()))


def _recipe() -> list[Path]:
    return [ROOT / "package-lock.json", Path(__file__), *sorted(BYTECODE.glob("*.*"))]


def library() -> Path:
    micropip = micropip_wheel()
    return cached(
        "library",
        [*_recipe(), micropip],
        lambda out: _in_pyodide("make_library", micropip=micropip, out=out),
    )


def game_files(package: Path) -> list[Path]:
    """The files of the package that the page needs."""

    def needed(path: Path) -> bool:
        parts = path.relative_to(package).parts
        litter = any(part.startswith(".") or part == "__pycache__" for part in parts)
        return path.is_file() and not litter and Path(parts[0]).stem not in COMMAND_LINE_ONLY

    return sorted(filter(needed, package.rglob("*")))


def wheel(package: Path) -> Path:
    pyproject, licence, files = ROOT / "pyproject.toml", ROOT / "LICENSE", game_files(package)
    python = shipped_python()

    def make(out: Path) -> None:
        version = tomllib.loads(pyproject.read_text(encoding="utf-8"))["project"]["version"]
        info = Path(f"nertz-{version}.dist-info")
        contents = {"nertz" / file.relative_to(package): file.read_bytes() for file in files} | {
            info / "METADATA": f"Metadata-Version: 2.1\nName: nertz\nVersion: {version}\n".encode(),
            info / "WHEEL": WHEEL.encode(),
            info / "LICENSE": licence.read_bytes(),
        }
        with tempfile.TemporaryDirectory() as game:
            for name, data in contents.items():
                (game / name).parent.mkdir(parents=True, exist_ok=True)
                (game / name).write_bytes(data)
            _in_pyodide("make_wheel", **python, game=Path(game), out=out)

    return cached("wheel", [*_recipe(), *python.values(), pyproject, licence, *files], make)


def slimmed(name: str) -> Path:
    scripts = [ROOT / "tools" / "bundle" / f"{each}.mjs" for each in ("slim", "prune", "wasm")]
    inputs = [ROOT / "package-lock.json", *scripts]
    return cached(name, inputs, lambda out: run("node", scripts[0], out / name))


def shipped_python() -> dict[str, Path]:
    """The page's own Python, as tools/bytecode/run.mjs takes it."""
    # Pyodide looks for its WebAssembly under this name.
    wasm = slimmed("pyodide.asm.wasm")
    # The policy lets a script come only from an address. Many servers know no type for .mjs.
    return {"wasm": wasm, "glue": slimmed("pyodide.js"), "library": library()}


def packed(file: Path) -> Path:
    """The file deflated, so that it is small from any host, and the browser itself unpacks it.

    Some hosts take a gzip file for their own compression, and unpack it on the way.
    """

    def make(out: Path) -> None:
        (out / f"{file.name}.zlib").write_bytes(zlib.compress(file.read_bytes(), 9))

    return cached("packed", [Path(__file__), file], make)


def files(package: Path) -> dict[str, str]:
    """The path of each file that web/engine/worker.js loads."""
    paths = shipped_python() | {"wheel": wheel(package)}
    return {role: str(path if role == "glue" else packed(path)) for role, path in paths.items()}
