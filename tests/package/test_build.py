import io
import json
import re
import socket
import struct
import tomllib
import zipfile
import zlib
from collections import Counter
from fnmatch import fnmatchcase
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from nertz.cli.serve import headers_for, serve
from tests.catalogue import CATALOGUES
from tools.environment import LOCKS, PYTHON, ROOT, ToolError, run
from tools.site import build, site_address


def paths(dist):
    files = (file for file in dist.rglob("*") if file.is_file())
    return ["/", *(f"/{file.relative_to(dist).as_posix()}" for file in files)]


def test_hashed_files_are_cached_for_good_and_no_others(dist, site):
    for path in paths(dist):
        with urlopen(site + path[1:]) as response:
            hashed = bool(re.search(r"-([0-9a-f]{12,13}|[0-9A-Z]{8})[.-]", path))
            assert ("immutable" in response.headers["Cache-Control"]) == hashed, path
            assert response.headers["Content-Type"] != "application/octet-stream", path


def test_no_two_rules_set_one_header(dist):
    rules = tomllib.loads((ROOT / "netlify.toml").read_text())["headers"]
    for path in paths(dist):
        matching = [rule["values"] for rule in rules if fnmatchcase(path, rule["for"])]
        assert set(Counter(name for values in matching for name in values).values()) == {1}, path


def test_the_policy_names_no_origin_but_the_relays_and_allows_embedding():
    headers = headers_for("/")
    policy = [directive.split() for directive in headers["Content-Security-Policy"].split(";")]
    sources = {source for directive in policy for source in directive[1:]}
    relays = json.loads((ROOT / "web/rooms.json").read_bytes())["relays"]
    assert sources == {"'none'", "'self'", "'wasm-unsafe-eval'", "data:", *relays}
    assert "frame-ancestors" not in {directive[0] for directive in policy}
    assert "X-Frame-Options" not in headers


@pytest.mark.parametrize("path", ["assets/", "assets/gone.wasm"])
def test_what_is_not_a_file_is_not_found_and_not_cached(site, path):
    with pytest.raises(HTTPError, match="404") as refusal:
        urlopen(site + path)
    assert "Cache-Control" not in refusal.value.headers


def test_serve_says_why_it_cannot(dist, tmp_path):
    with pytest.raises(ValueError, match="no site in"):
        serve(0, tmp_path)
    with pytest.raises(ValueError, match="port 70000"):
        serve(70_000, dist)
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(ValueError, match="listen"):
        serve(taken.getsockname()[1], dist)


def test_the_site_carries_its_licences(dist):
    text = (dist / "licences.txt").read_text(encoding="utf-8")
    for package in json.loads((ROOT / "package.json").read_text())["dependencies"]:
        assert package in text
    for licence in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "SIL OPEN FONT"):
        assert licence in text


def test_the_pages_wheel_holds_the_game_alone(dist):
    (wheel,) = dist.glob("assets/*.whl.zlib")
    with zipfile.ZipFile(io.BytesIO(zlib.decompress(wheel.read_bytes()))) as archive:
        names = archive.namelist()
        metadata = archive.read(next(name for name in names if name.endswith("METADATA")))
    assert "nertz/app/main.pyc" in names
    assert not [name for name in names if re.match(r"nertz/(cli|serve|arena|_site)", name)]
    assert b"Requires-Dist" not in metadata
    assert wheel.stat().st_size < 410_000


@pytest.mark.parametrize("module", ["sqlite3", "socket"])
def test_the_build_fails_on_an_import_that_the_page_lacks(build_variant, capfd, module):
    with pytest.raises(ToolError):
        build_variant(f"\ndef later():\n    import {module}\n")
    assert f"nertz/app/main.py needs {module}" in capfd.readouterr().err


def test_the_pages_name_their_whole_address_only_if_it_is_given(dist, tmp_path):
    home = "https://example.org/nertz/"
    placed = build(tmp_path, url=f" {home[:-1]}")
    pages = {"": "en"} | {f"rules/{code}/".replace("/en/", "/"): code for code in CATALOGUES}
    for path, code in pages.items():
        text = (placed / path / "index.html").read_text(encoding="utf-8")
        graph = dict(re.findall(r'<meta property="og:(.*?)" content="(.*?)">', text))
        data = json.loads(re.search(r'ld\+json">(.*?)</script>', text)[1])
        assert f'<html lang="{code}">' in text
        assert f'<link rel="canonical" href="{home + path}">' in text
        assert graph["url"] == data["url"] == home + path
        assert graph["title"] == CATALOGUES[code]["guide.page.title" if path else "site.title"]
        picture = (placed / graph["image"].removeprefix(home)).read_bytes()
        size = struct.unpack(">II", picture[16:24])
        assert size == (int(graph["image:width"]), int(graph["image:height"]))
        for target in re.findall(r'(?:src|href)="(?!https:)([^"#?]+)', text):
            assert (placed / path / target).exists(), target
        text = (dist / path / "index.html").read_text(encoding="utf-8")
        assert "og:title" in text
        assert not re.search("canonical|og:url|og:image|{{", text)


@pytest.mark.parametrize("url", ["example.org", "https://", "https://example.org/?a=1"])
def test_a_bad_site_address_is_refused(url):
    with pytest.raises(ToolError, match="must be like https://"):
        site_address(url)


def test_the_build_replaces_only_a_build(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(ToolError, match="left alone"):
        build(tmp_path)
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_the_locks_name_no_registry():
    assert '"resolved"' not in (ROOT / "package-lock.json").read_text()
    for lock in LOCKS.iterdir():
        assert "://" not in lock.read_text()


def test_the_scripts_need_nothing_that_the_lowest_browsers_lack(dist):
    # The engine's types are generated, and the stage that does so may not have run.
    run(PYTHON, "-m", "tools.shapes")
    for project in ("tsconfig.json", "tsconfig.workers.json"):
        run("node", "tools/bundle/check-apis.mjs", project)


def test_a_newer_api_is_found_unless_it_is_optional(dist, tmp_path, capfd):
    project = {"extends": str(ROOT / "tsconfig.json"), "include": ["new.js"], "exclude": []}
    (tmp_path / "tsconfig.json").write_text(json.dumps(project))
    (tmp_path / "new.js").write_text(
        "if (new URLSearchParams().size) document.body.showPopover();\n"
        "navigator.wakeLock?.request();\n"
        "AbortSignal.any([]);\n"
    )
    with pytest.raises(ToolError):
        run("node", "tools/bundle/check-apis.mjs", tmp_path / "tsconfig.json")
    assert re.findall(r"new\.js\((\d)", capfd.readouterr().out) == ["1", "1", "3"]


def test_git_checks_text_out_with_lf_on_any_system(tmp_path):
    (tmp_path / ".gitattributes").write_bytes((ROOT / ".gitattributes").read_bytes())
    (tmp_path / "main.js").write_bytes(b"one\ntwo\n")
    for command in ("init --quiet", "add main.js", "checkout-index --all --prefix=windows/"):
        run("git", "-C", tmp_path, "-c", "core.autocrlf=true", *command.split())
    assert (tmp_path / "windows/main.js").read_bytes() == b"one\ntwo\n"
