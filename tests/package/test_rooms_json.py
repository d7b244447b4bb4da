import json
from urllib.request import urlopen

import pytest

from nertz.cli.serve import POLICY, connect_src, headers_for
from tools.environment import ROOT, ToolError
from tools.site import build


def test_the_build_ships_relays_that_the_policy_allows(dist):
    rooms = json.loads((dist / "rooms.json").read_bytes())
    assert len(rooms["relays"]) > 2
    assert rooms["iceServers"]
    assert set(rooms["relays"]) < set(headers_for("/")[POLICY].replace(";", " ").split())


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ('\ufeff{"relays": ["wss://a.example/"]}', "must say: connect-src 'self' wss://a.example$"),
        ('{"relays": []}', "must say: connect-src 'self'$"),
        ('{"relays": [7]}', "must hold"),
        ('{"relays": [,]}', "line 1 column 13"),
    ],
)
def test_the_build_tells_whoever_edits_the_relays_what_else_to_change(tmp_path, text, advice):
    (tmp_path / "web").mkdir()
    (tmp_path / "web/rooms.json").write_text(text, encoding="utf-8")
    with pytest.raises(ToolError, match=advice):
        build(tmp_path / "out", tmp_path)


def test_the_policy_names_each_relays_origin_once():
    relays = ["wss://A.example/one", " a.example ", "ws://127.0.0.1:7777/"]
    assert connect_src(relays) == "connect-src 'self' wss://a.example ws://127.0.0.1:7777"


def test_the_site_of_tests_and_benchmarks_has_no_relay(site):
    with urlopen(f"{site}rooms.json") as response:
        assert json.load(response) == {"relays": []}
        assert response.headers["Cache-Control"] == "no-cache"
    with urlopen(site) as response:
        assert "connect-src 'self';" in response.headers[POLICY]


def test_a_released_page_shares_several_relays_with_this_one():
    released = ["nostr.chaima.info", "nostr.stakey.net", "relay.routstr.com"]
    relays = json.loads((ROOT / "web/rooms.json").read_bytes())["relays"]
    assert {f"wss://{host}" for host in released} < set(relays)
