"""Firefox and WebKit under Selenium, installed if they are missing."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common import ElementClickInterceptedException, ElementNotInteractableException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tools.debian import program
from tools.environment import CACHE, run

os.environ |= {"SE_AVOID_STATS": "true", "SE_CACHE_PATH": str(CACHE / "selenium")}


def geckodriver():
    """From PATH, else conda-forge, as Debian has none. None leaves Selenium to download it."""
    prefix = CACHE / "geckodriver"
    search = f"{os.environ['PATH']}{os.pathsep}{prefix / 'bin'}"
    if not shutil.which("geckodriver", path=search) and shutil.which("micromamba"):
        run("micromamba", "create", "-qy", "-p", prefix, "-c", "conda-forge", "geckodriver")
    return shutil.which("geckodriver", path=search)


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox-esr", "firefox")
    options.add_argument("--headless")
    # WebRTC between pages of one machine, with no network and no multicast.
    options.set_preference("media.peerconnection.ice.loopback", True)
    options.set_preference("media.peerconnection.ice.obfuscate_host_addresses", False)
    options.set_preference("media.navigator.permission.disabled", True)
    return webdriver.Firefox(options, webdriver.FirefoxService(geckodriver()))


@contextmanager
def virtual_display():
    command = [program("xvfb", "Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()


@contextmanager
def webkit():
    driver = program("webkit2gtk-driver", "WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit*/MiniBrowser")))
    options.add_argument("--automation")
    with virtual_display() as display:
        service = webdriver.WebKitGTKService(driver, env=os.environ | {"DISPLAY": display})
        with webdriver.WebKitGTK(options=options, service=service) as browser:
            yield browser


def click(browser, selector):
    """Tries until it lands: a screen ignores presses at first, and may open at any moment."""
    where = By.CSS_SELECTOR, f"body:not([data-guarded]) {selector}"
    not_yet = ElementClickInterceptedException, ElementNotInteractableException
    wait = WebDriverWait(browser, 120, poll_frequency=0.2, ignored_exceptions=not_yet)
    wait.until(lambda _: browser.find_element(*where).click() is None, selector)
