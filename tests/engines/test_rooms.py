from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.room import PRESS_UNTIL, expect_ready, open_room, press_until
from tests.browser.table import button, link, position
from tests.engines.drivers import click, firefox
from tests.room.scenes import seat
from tools.browser import chromium
from tools.room_servers import Relay
from tools.server import served


def test_chromium_and_firefox_play_and_each_hosts_the_other(dist):
    with (
        Relay() as relay,
        served(dist, rooms={"relays": [relay.url]}) as site,
        chromium(lean=True) as browser,
        firefox() as bo,
    ):
        wait = WebDriverWait(bo, 120, poll_frequency=0.2)

        def bo_presses_until(code, selector):
            script = f"return ({PRESS_UNTIL})(arguments)"
            wait.until(lambda _: bo.execute_script(script, code, selector), selector)

        ann = browser.new_page()
        deal = position(seat(work="AS|KH|KC|"), seat(nertz="2S"))
        invitation = open_room(ann, link(site, position=deal), "Ann")
        expect_ready(ann, 1)
        bo.get(invitation)
        click(bo, "#friends-name")
        bo.find_element(By.ID, "friends-name").send_keys("Bo")
        click(bo, "#friends-join")
        bo_presses_until("", "[data-player=Bo][data-state=ready]")
        expect_ready(ann, 2)
        button(ann, "Start").click()
        press_until(ann, "Digit1", "[data-card=AS0][data-in=F1]")
        bo_presses_until("", "[data-card=AS0][data-in=F1]")
        bo_presses_until("KeyQ", "[data-phase=hand-over]")
        press_until(ann, "", "[data-phase=hand-over] [data-card='2S1'][data-in=F1]")

        ann.goto("about:blank")
        click(bo, "[data-command='room.carry_on']")
        ann.goto(invitation)
        expect_ready(ann, 2)
        assert ann.locator("#lobby-seats b").all_text_contents() == ["Total −3", "Total 1"]
        click(bo, "[data-command='lobby.start']")
        press_until(ann, "KeyE", "[data-in='0W']")
        bo_presses_until("", "[data-in='0W']")
