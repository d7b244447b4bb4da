"""Import, export and copying, which each browser engine allows in its own way."""

import json

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from nertz.record import Record
from tests.browser.test_learn import SLOW
from tests.engines.drivers import click, firefox, webkit
from tools.environment import ROOT

STATISTICS = ROOT / "tests/samples/statistics-2.json"
# A driver cannot work the system's own dialogs for opening and saving, so they are kept shut.
NO_FILE_DIALOGS = """
addEventListener("click", (event) => event.target.id === "file" && event.preventDefault());
const blobs = new Map(), { createObjectURL } = URL;
URL.createObjectURL = (blob) => {
  const address = createObjectURL(blob);
  return blobs.set(address, blob) && address;
};
HTMLAnchorElement.prototype.click = async function () {
  window.savedFile = [this.download, await blobs.get(this.href).text()];
};"""
ADD_FIELD = """
const field = document.querySelector("#share .scroll").appendChild(document.createElement("input"));
field.focus();
return field;"""


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_statistics_go_in_and_out_and_a_link_is_copied(launch, site, tmp_path):
    with launch() as browser:
        wait = WebDriverWait(browser, 90, poll_frequency=0.1)

        def find(selector):
            return wait.until(lambda _: browser.find_element(By.CSS_SELECTOR, selector), selector)

        def shows(selector, words):
            wait.until(lambda _: words in find(selector).get_property("textContent"), words)

        def choose(button, path):
            click(browser, button)
            find("#file").send_keys(str(path))

        browser.set_window_size(1200, 850)
        browser.get(site)
        find("[data-phase=menu]")
        browser.execute_script(NO_FILE_DIALOGS)
        click(browser, "#open-statistics")
        find("#overview .figures")
        choose("#import", STATISTICS)
        shows("#data-news", "Imported 3 new hands.")
        click(browser, "#export")
        name, text = wait.until(lambda _: browser.execute_script("return window.savedFile"))
        assert name.startswith("nertz-statistics-")
        assert json.loads(text) == json.loads(STATISTICS.read_text())

        (tmp_path / "replay.json").write_text(SLOW.to_text())
        choose("#open-record", tmp_path / "replay.json")
        click(browser, "#review[open] #open-share")
        click(browser, "#share[open] #share-replay button")
        shows("#share-replay button", "Copied")
        field = browser.execute_script(ADD_FIELD)
        ActionChains(browser).key_down(Keys.CONTROL).send_keys("v").key_up(Keys.CONTROL).perform()
        pasted = wait.until(lambda _: field.get_property("value"))
        assert Record.parse(pasted).to_dict() == SLOW.to_dict()

        browser.get(site)
        find("[data-phase=menu]")
        click(browser, "#open-statistics")
        shows("#overview .figures", "Hands3")
