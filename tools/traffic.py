"""Records and weighs what a visit to the site fetches."""

import gzip
from collections.abc import Iterable
from functools import cache
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from typing import Any

import brotli

from nertz.cli.serve import SiteHandler


def logging_handler(log: list[Path]) -> type[SimpleHTTPRequestHandler]:
    """A request handler that notes in `log` each file that it is asked for."""

    class Handler(SiteHandler):
        def file(self) -> Path:
            path = Path(self.translate_path(self.path))
            return path / "index.html" if path.is_dir() else path

        def send_head(self) -> Any:
            log.append(self.file())
            return super().send_head()

    return Handler


@cache
def _brotli_size(file: Path) -> int:
    return len(brotli.compress(file.read_bytes()))


def brotli_bytes(files: Iterable[Path]) -> int:
    """What these files weigh at brotli's best quality."""
    return sum(_brotli_size(file) for file in files if file.is_file())


@cache
def gzipped(file: Path) -> bytes:
    """The file at gzip's usual level."""
    return gzip.compress(file.read_bytes(), 6)


def gzip_bytes(files: Iterable[Path]) -> int:
    return sum(len(gzipped(file)) for file in files if file.is_file())


def plain_bytes(files: Iterable[Path]) -> int:
    return sum(file.stat().st_size for file in files if file.is_file())


def is_engine(file: Path) -> bool:
    return file.suffix == ".zlib" or file.name.startswith(("worker-", "pyodide-"))
