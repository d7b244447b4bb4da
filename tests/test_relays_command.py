"""`nertz relays` and `--lan`, against relays of the test's own on loopback."""

import json
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from nertz.cli import lan, main
from tools.environment import ROOT
from tools.public_relays import listeners, public_relays

# Draws half blocks as white on black, and reads them with an independent decoder.
SCAN = """
const lines = require("fs").readFileSync(0, "utf8").split("\\n");
const [width, height] = [lines[0].length * 4, lines.length * 8];
const pixels = new Uint8ClampedArray(width * height * 4).map((_, at) => {
  const [x, y] = [(at >> 2) % width, Math.floor((at >> 2) / width)];
  return (y & 4 ? "█▄" : "█▀").includes(lines[y >> 3][x >> 2]) ? 255 : 0;
});
console.log(require("jsqr")(pixels, width, height, { inversionAttempts: "dontInvert" }).data);
"""


@pytest.fixture(autouse=True)
def own_rooms_file(monkeypatch, tmp_path):
    """No test may fall back on the relays that ship."""
    monkeypatch.setattr("nertz.cli.relays.ROOMS_FILE", tmp_path / "rooms.json")
    return tmp_path / "rooms.json"


def run(*arguments):
    """In a thread, because Playwright may be running an event loop in this one."""
    with ThreadPoolExecutor() as thread:
        return thread.submit(main, arguments).result()


def test_an_owner_sees_which_relays_forward(own_rooms_file, monkeypatch, capsys):
    monkeypatch.setattr("nertz.cli.relays.PATIENCE_SECONDS", 3)
    with public_relays(listeners()) as relays:
        relays[2].kind = "blocked: \033[2Jgo away"
        urls = [relay.url for relay in relays]
        own_rooms_file.write_text(json.dumps({"relays": urls}), encoding="utf-16")
        assert run("relays") == 0
        *rows, summary = capsys.readouterr().out.splitlines()
        assert run("relays", urls[0]) == 1
    assert "no relay forwards" in capsys.readouterr().err
    expected = [
        "fails",
        "takes an event, and does not",
        r"refuses: 'blocked: \\x1b",
        *["forwards"] * 3,
    ]
    for url, verdict, row in zip(urls, expected, rows, strict=True):
        assert re.match(f"{url} +{verdict}", row)
    assert summary == "3 of 6 forward. Carried play needs 4 for its full speed."


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "is no wss:// address, nor a file"),
        ("", "no relay is listed"),
        ('{"relays": [7]}', "must hold"),
        ("[]", "must hold"),
        ('{"relays": [,]}', "line 1 column 13"),
    ],
)
def test_a_bad_list_gets_one_line_that_says_why(own_rooms_file, capsys, text, cause):
    if text is not None:
        own_rooms_file.write_text(text)
    assert main(["relays"]) == 1
    assert cause in capsys.readouterr().err


def on_networks(monkeypatch, *addresses):
    ips = [SimpleNamespace(ip=address, is_IPv4=":" not in address) for address in addresses]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [SimpleNamespace(ips=ips)])


def test_a_wifi_address_comes_before_a_containers(monkeypatch):
    on_networks(monkeypatch, "127.0.0.1", "169.254.1.1", "172.17.0.1", "::1", "192.168.1.9")
    assert lan.local_addresses() == ["192.168.1.9", "172.17.0.1", "169.254.1.1"]


@pytest.mark.parametrize(
    ("more", "cause"), [([], "found no network"), (["--player", "greedy"], "leave out --lan")]
)
def test_lan_is_refused_with_no_network_or_with_ones_own_code(monkeypatch, capsys, more, cause):
    on_networks(monkeypatch, "127.0.0.1")
    assert main(["serve", "--lan", *more]) == 1
    assert cause in capsys.readouterr().err


def test_the_terminals_qr_code_reads_back_as_the_address(capsys):
    lan.print_qr_code("http://192.168.1.9:8000/", [])
    rows = re.findall(r"\033\[97;40m(.*)\033\[0m", capsys.readouterr().out)
    assert len(rows) < 20
    scan = ["node", "--input-type=commonjs", "-e", SCAN]
    read = subprocess.check_output(scan, input="\n".join(rows).encode(), cwd=ROOT)
    assert read.strip() == b"http://192.168.1.9:8000/"
