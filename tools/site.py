"""Builds the static site."""

import json
import re
import shutil
import tempfile
import zipfile
from pathlib import Path

from nertz.cli.serve import POLICY, connect_src, headers_for
from tools import runtime
from tools.environment import ROOT, ToolError, install_node_tools, run
from tools.licences import licences
from tools.shapes import constants


def build(out: Path, source: Path = ROOT, url: str = "", *, always_framed: bool = False) -> Path:
    """Build `source`/web and `source`/nertz into `out`, which replaces an earlier build there.

    `url` is where the site will be, for the tags that need a whole address. A site that is
    `always_framed` keeps in a frame all that its own page has.
    """
    address = site_address(url)
    if out.exists() and not _replaceable(out):
        raise ToolError(f"{out} holds something other than a build, so it is left alone")
    check_relays(source / "web/rooms.json")
    install_node_tools()
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch, "site")
        site.mkdir()
        (site / "licences.txt").write_bytes(licences().encode())
        shutil.copyfile(source / "web/rooms.json", site / "rooms.json")
        job = {
            "web": str(source.resolve() / "web"),
            "out": str(site),
            "site": address,
            "alwaysFramed": always_framed,
            "runtime": runtime.files(source / "nertz"),
            "constants": constants(),
        }
        Path(scratch, "job.json").write_text(json.dumps(job))
        run("node", "tools/bundle/main.mjs", Path(scratch, "job.json"))
        if out.exists():
            shutil.rmtree(out)
        shutil.copytree(site, out)
    return out


def zipped(site: Path) -> Path:
    """Pack a built site into one file beside it, with index.html at the top as itch.io wants."""
    archive = site.resolve().with_name(f"{site.resolve().name}.zip")
    with zipfile.ZipFile(archive, "w") as packed:
        for file in sorted(filter(Path.is_file, site.rglob("*"))):
            entry = zipfile.ZipInfo(file.relative_to(site).as_posix())  # with no date
            entry.external_attr = 0o100644 << 16
            packed.writestr(entry, file.read_bytes(), zipfile.ZIP_DEFLATED)
    return archive


def site_address(url: str) -> str:
    """Return the address with its last slash, or nothing if none is given."""
    url = url.strip()
    if url and not re.fullmatch(r"https?://[^\s/?#]+(/[^\s?#]*)?", url, re.IGNORECASE):
        raise ToolError(f"the site's address must be like https://example.org/nertz/, not {url!r}")
    return url and url.rstrip("/") + "/"


def check_relays(rooms: Path) -> None:
    """Refuse a rooms.json whose relays are not the policy's, and say what the policy needs."""
    try:
        relays = json.loads(rooms.read_bytes().strip() or "{}").get("relays") or []
        wanted = connect_src([relays] if isinstance(relays, str) else relays)
    except (ValueError, TypeError, AttributeError) as error:
        raise ToolError(f'{rooms} must hold {{"relays": ["wss://..."]}}: {error}') from error
    directives = headers_for("/")[POLICY].split(";")
    if set(wanted.split()) not in [set(directive.split()) for directive in directives]:
        raise ToolError(f"for the relays in {rooms}, the policy in netlify.toml must say: {wanted}")


def _replaceable(out: Path) -> bool:
    if not out.is_dir():
        return False
    # Packaging tools write their wheels to dist/ too, and all of it is ignored by git.
    ours = out.resolve() == ROOT / "dist" or all(
        (out / name).exists() for name in ("licences.txt", "sw.js", "assets")
    )
    return ours or not any(out.iterdir())
