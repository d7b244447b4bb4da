"""Installs the locked tools inside the checkout, and again only when a lock file changes."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = ROOT / ".cache"
LOCKS = ROOT / "tools" / "locks"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PIP = (PYTHON, "-m", "pip", "--quiet", "--disable-pip-version-check")


class ToolError(Exception):
    """A tool is missing, or has failed after printing why."""


def run(program: str | Path, *arguments: str | Path) -> None:
    """Run a program at the root of the checkout."""
    found = shutil.which(program)
    if found is None:
        raise ToolError(f"{program} was not found: this needs Python 3.11+ and Node 20+ with npm")
    # pip points PYTHONPATH at its own build environment, which would hide ours.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    if subprocess.run([found, *arguments], cwd=ROOT, env=environment, check=False).returncode:
        raise ToolError(f"failed: {' '.join(map(str, [program, *arguments]))}")


def digest(files: Iterable[Path]) -> str:
    """A short hash of the files' names and contents."""
    parts = (file.name.encode() + hashlib.sha256(file.read_bytes()).digest() for file in files)
    return hashlib.sha256(b"".join(parts)).hexdigest()[:12]


def cached(name: str, inputs: Iterable[Path], make: Callable[[Path], None]) -> Path:
    """The one file that `make` writes into a folder, made anew only for new inputs."""
    folder = CACHE / f"{name}-{digest(inputs)}"
    if not folder.exists():
        CACHE.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            make(Path(scratch))
            (made,) = Path(scratch).iterdir()
            ready = Path(scratch, "ready")
            ready.mkdir()
            made.rename(ready / made.name)
            try:
                ready.rename(folder)
            except OSError:
                if not folder.exists():  # If it does, a build beside this one was quicker.
                    raise
    return next(folder.iterdir())


def _install(lock: Path, folder: Path, *command: str | Path) -> None:
    stamp = folder / f".installed-{lock.name}"
    if not stamp.exists() or stamp.read_text() != digest([lock]):
        print(f"Installing from {lock.relative_to(ROOT)}", flush=True)
        run(*command)
        stamp.write_text(digest([lock]))


def _make_venv() -> None:
    if not shutil.which("pip", path=PYTHON.parent):
        run(sys.executable, "-m", "venv", VENV)


def install_node_tools() -> None:
    _install(ROOT / "package-lock.json", ROOT / "node_modules", "npm", "ci", "--include=dev")


def install_python_tools() -> None:
    _make_venv()
    lock = LOCKS / "dev.txt"
    _install(lock, VENV, *PIP, "install", "--require-hashes", "--no-deps", "-r", lock)


def micropip_wheel() -> Path:
    lock = LOCKS / "micropip.txt"

    def download(folder: Path) -> None:
        _make_venv()
        # It runs in Pyodide, and would refuse the older Python that may be building.
        for_pyodide = ("--python-version=3.14", "--only-binary=:all:", "--no-deps")
        run(*PIP, "download", *for_pyodide, "--require-hashes", "-r", lock, "--dest", folder)

    return cached("micropip", [lock], download)
