import re
import subprocess
import sys
from contextlib import ExitStack

import pytest
from playwright.sync_api import Error

from tests.networks.hand import phone, play_across, play_hand
from tools.environment import ROOT
from tools.namespaces import NETWORKS, SETTLE_MS
from tools.public_relays import busiest

SERVE = (
    "import sys, pathlib, nertz.cli.serve as s; s.serve(0, pathlib.Path(sys.argv[1]), sys.argv[2])"
)


@pytest.mark.parametrize("name", NETWORKS)
def test_a_hand_is_played_with_no_turn_server(internet, devices, name):
    for relay in internet.relays:
        relay.events.clear()
    play_across(internet, devices, NETWORKS[name])
    for relay in internet.relays:
        assert not relay.refusals
        assert not relay.events or busiest(relay.events, 60) <= 50


def test_only_with_lan_can_another_device_load_the_game_and_play(internet, devices, dist):
    (laptop, anns_browser), (handset, bos_browser) = devices
    for device in (laptop, handset):
        internet.attach(device, "home")
    with ExitStack() as stack:

        def serve(rooms):
            command = [*laptop.prefix, sys.executable, "-c", SERVE, dist, rooms]
            server = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)
            stack.enter_context(server)
            stack.callback(server.kill)
            return re.search(r"(http://\S+):(\d+)/", server.stdout.readline())

        lan, local = serve("lan"), serve("local")
        ann, bo = (stack.enter_context(phone(browser)) for browser in (anns_browser, bos_browser))
        ann.wait_for_timeout(SETTLE_MS)
        with pytest.raises(Error, match="ERR_CONNECTION_REFUSED"):
            bo.context.new_page().goto(f"{lan[1]}:{local[2]}/")
        play_hand(ann, bo, lan[0], is_direct=True)
        assert bo.evaluate("[isSecureContext, typeof crypto.subtle]") == [False, "undefined"]
