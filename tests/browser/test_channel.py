import json
import re
import subprocess
import sys
from contextlib import ExitStack

import pytest

from tests.browser.channel import CODE, Device, address, build_page, build_released_page, talk
from tools.environment import ROOT
from tools.server import served


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    return build_page(tmp_path_factory.mktemp("channel"))


@pytest.fixture
def device(new_page):
    def open_device(site, role, code=CODE, prepare=lambda page: None):
        page = new_page()
        prepare(page)
        page.goto(address(site, role, code))
        return Device(page)

    return open_device


def record_frames(frames):
    def record(frame):
        frames.append(frame)

    return lambda page: page.on("websocket", lambda socket: socket.on("framesent", record))


def test_a_star_carries_texts_in_order_and_relays_learn_nothing(
    device, room_site, relay, dead_relay
):
    site, frames = room_site(relays=[dead_relay, relay.url]), []
    early = device(site, "guest", prepare=record_frames(frames))
    early.reaches("searching")
    host = device(site, "host", prepare=record_frames(frames))
    guests = [early, device(site, "guest"), device(site, "guest")]
    talk(host, *guests)
    assert [len(guest.seen("peers")) for guest in guests] == [1, 1, 1]
    for guest in guests:
        guest.goes("direct")
    assert early.seen("paths") == ["carried", "direct"]

    long = "é🂡" * 10_000  # 60 kB, which goes in several pieces.
    early.says(long, "x" * 64_001, "", "last")
    host.hears("last")
    assert [text for _, text in host.seen("texts")[3:]] == [long, "", "last"]
    host.says("y" * 1_000_001, long * 4, "last")
    early.hears("last")
    assert [text for _, text in early.seen("texts")[1:]] == [long * 4, "last"]

    assert frames
    assert not re.search(f"{CODE}|since|candidate|cards", "".join(frames))
    count = len(frames)
    talk(host, *guests, about="more")
    host.page.wait_for_timeout(2000)
    assert len(frames) == count


def test_either_end_comes_back_from_a_reload_a_drop_or_a_sleep(device, room_site):
    site = room_site()
    host, guest = device(site, "host"), device(site, "guest")
    talk(host, guest)
    guest.page.reload()
    host.until("seen.gone.length")
    talk(host, guest, about="guest reloaded")
    host.page.reload()
    guest.until("seen.gone.length")
    talk(host, guest, about="host reloaded")

    host.page.evaluate("channel.send(seen.peers[0], 'bye'), channel.drop(seen.peers[0])")
    guest.until("seen.gone.length === 2")
    guest.hears("bye")
    talk(host, guest, about="dropped")

    # A page halted in the debugger runs no code, like a frozen one, and its connections stay up.
    guest.goes("direct")
    debugger = host.page.context.new_cdp_session(host.page)
    debugger.send("Debugger.enable")
    debugger.send("Debugger.pause")
    guest.goes("carried")
    guest.says("in its sleep")
    debugger.send("Debugger.disable")
    host.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    host.hears("in its sleep")
    guest.goes("direct")
    talk(host, guest, about="woken")
    assert len(set(guest.seen("gone") + guest.seen("peers"))) == 3


def test_a_browser_with_no_webrtc_is_carried_unless_the_site_forbids_it(device, room_site):
    def switch_off_webrtc(page):
        page.add_init_script("delete window.RTCPeerConnection")

    site = room_site()
    host, guest = device(site, "host"), device(site, "guest", prepare=switch_off_webrtc)
    talk(host, guest)
    assert host.seen("paths") == guest.seen("paths") == ["carried"]
    guest.page.wait_for_timeout(1100)  # A goodbye must fit the budget too.
    guest.page.goto("about:blank")
    host.has_peers(0)

    site = room_site(carry=False)
    device(site, "guest", prepare=switch_off_webrtc).reaches("unsupported")
    host, guest = device(site, "host", "X" * 10), device(site, "guest", "X" * 10)
    talk(host, guest)
    assert host.seen("paths") == guest.seen("paths") == ["direct"]


def test_a_link_leaves_the_relays_for_a_turn_server(device, room_site, turn):
    site = room_site(iceServers=[turn], iceTransportPolicy="relay")
    host, guest = device(site, "host"), device(site, "guest")
    for end in (host, guest):
        end.goes("direct")
    talk(host, guest)


def test_a_released_page_meets_this_one_in_either_role(device, room_site, relay, tmp_path):
    new = room_site()
    with served(build_released_page(tmp_path), rooms={"relays": [relay.url]}) as old:
        hosts = []
        for hosts_site, guests_site in [(old, new), (new, old)]:
            host, guest = device(hosts_site, "host"), device(guests_site, "guest")
            talk(host, guest)
            host.page.evaluate("channel.send(seen.peers[0], 'update'), channel.drop(seen.peers[0])")
            guest.hears("update")
            guest.page.close()
            host.page.evaluate("channel.close()")
            hosts.append(host)
        for host in hosts:
            host.becomes("host")
        for host in hosts:
            host.until("seen.rivals.length")


def test_rooms_json_is_read_afresh_as_people_save_it(browser, dist, relay, dead_relay):
    good = json.dumps({"relays": [f" {relay.url.upper()}/ "], "note": "ours"}, indent=2)
    added = json.dumps({"relays": [dead_relay, relay.url]})
    cases = [
        (200, good.replace("\n", "\r\n").encode("utf-8-sig"), "open", "", []),
        (200, good.encode("utf-16"), "open", "", []),
        (200, json.dumps({"relays": relay.url}), "open", "", []),
        (200, added, "open", "", [dead_relay]),
        (200, json.dumps({"relays": [dead_relay]}), "blocked", "", [dead_relay]),
        (200, '{"relays": []}', "off", "", []),
        (200, "", "off", "", []),
        (404, "Not found", "off", "", []),
        (503, "", "bad-settings", "unreachable", []),
        (200, "<!doctype html>", "bad-settings", "json", []),
        (200, "null", "bad-settings", "json", []),
        (200, '{"relays": ["https://127.0.0.1"]}', "bad-settings", "relays", []),
        (200, '{"relays": [7]}', "bad-settings", "relays", []),
    ]
    for key, value in [
        ("iceServers", [{"urls": "turn:127.0.0.1"}]),
        ("iceTransportPolicy", "turn"),
        ("carry", "false"),
    ]:
        cases.append(
            (200, json.dumps({"relays": [relay.url], key: value}), "bad-settings", key, [])
        )
    # Not `new_page`, since the policy is meant to refuse a relay here.
    with served(dist, rooms={"relays": [relay.url]}) as site, browser.new_context() as context:
        host, answer = Device(context.new_page()), {}
        host.page.route("**/rooms.json", lambda route: route.fulfill(**answer))
        host.page.goto(site)
        for answer["status"], answer["body"], step, detail, blocked in cases:
            host.becomes("host")
            reached = host.reaches(step)
            assert (reached["detail"], reached["blocked"]) == (detail, blocked), answer


def test_the_local_server_has_a_relay_of_its_own(device, dist):
    code = (
        "import sys, pathlib, nertz.cli.serve as s; s.serve(0, pathlib.Path(sys.argv[1]), 'local')"
    )
    with ExitStack() as stack:
        command = [sys.executable, "-c", code, dist]
        server = stack.enter_context(
            subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)
        )
        stack.callback(server.kill)
        site = re.search(r"http://\S+", server.stdout.readline())[0]
        host = device(site, "host")
        talk(host, device(site.replace("127.0.0.1", "localhost"), "guest"))
        response = host.page.request.get(f"{site}rooms.json")
        own = site.replace("http", "ws")
        assert response.json() == {"relays": [f"{own}relay"], "iceServers": []}
        assert f"connect-src 'self' {own[:-1]};" in response.headers["content-security-policy"]


def test_a_qr_code_reads_back_as_its_link(new_page, room_site):
    page, link = new_page(), f"https://example.org/jeux/à-deux/#room={CODE}"
    page.goto(room_site())
    assert page.evaluate("scan", link) == link
