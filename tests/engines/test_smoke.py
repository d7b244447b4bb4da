import pytest
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.host import GAME
from tests.engines.drivers import firefox, webkit

# A snapshot that fails is replaced, and so loses its mark.
MARK_SNAPSHOT = """(async () => {
  const store = await caches.open((await caches.keys())[0]);
  const key = (await store.keys()).find(({url}) => url.endsWith("?snapshot"));
  const found = key && await store.match(key);
  if (!found || found.headers.has("mark")) return found && "marked before";
  const headers = [...found.headers, ["mark", "yes"]];
  await store.put(key, new Response(await found.arrayBuffer(), {headers}));
  return "marked";
})().then(arguments[0])"""


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_tap_a_drag_keys_and_the_computer_all_move_cards(launch, site):
    with launch() as browser:

        def find(selector):
            wait = WebDriverWait(browser, 90, poll_frequency=0.1)
            return wait.until(lambda _: browser.find_element(By.CSS_SELECTOR, selector), selector)

        browser.set_window_size(1200, 850)
        browser.get(site + GAME)
        find("[data-phase=playing]")

        # The pointer aims at places, since a card may still be in flight.
        ActionChains(browser).click(find("[data-pile='0N']")).perform()
        find("[data-card=AH0][data-in=F1]")
        source, target = find("[data-pile='01']"), find("[data-pile='02']")
        ActionChains(browser).drag_and_drop(source, target).perform()
        find("[data-card='6H0'][data-in='02']")
        ActionChains(browser).send_keys("e").perform()
        find("[data-card='2H0'][data-in='0W']")
        ActionChains(browser).send_keys("w").perform()
        find("[data-card='2H0'][data-in=F1]")

        WebDriverWait(browser, 90).until(lambda _: browser.execute_async_script(MARK_SNAPSHOT))
        browser.get(site + GAME.replace("mode=two", "mode=computer&level=expert"))
        find("[data-card=AS1][data-in=F1]")
        assert browser.execute_async_script(MARK_SNAPSHOT) == "marked before"
