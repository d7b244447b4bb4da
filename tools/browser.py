"""Finds and launches Chromium for tests and benchmarks.

Run as a module, it finds or installs Chromium and coturn, before tests in parallel need them.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, BrowserType, sync_playwright

from tools import debian
from tools.environment import CACHE, ToolError
from tools.room_servers import find_coturn

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
SHELL = "chromium-headless-shell"
"""Chromium without the browser's own interface."""
NO_OPTIMISER = "--js-flags=--liftoff-only"
"""A test is over before compiling WebAssembly a second time has paid."""
# The first three draw the address bar, which costs nearly a second of CPU for each new window.
# Naming any feature replaces Playwright's list, so the rest repeat those of it that matter here.
DISABLED_FEATURES = """
    WebUIOmniboxPopup WebUIOmniboxAimPopup PreloadTopChromeWebUI
    AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync
    DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay
    MediaRouter NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch
    ThirdPartyStoragePartitioning WebRtcHideLocalIpsWithMdns
"""
FLAGS = (
    f"--disable-features={','.join(DISABLED_FEATURES.split())}",
    "--disable-gpu",
    # WebRTC between pages of one machine, with no network and no multicast: a page that may use
    # the camera is given plain addresses.
    "--allow-loopback-in-peer-connection",
    "--use-fake-ui-for-media-stream",
    # Whatever a page asks for, no other host has an address.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.*, EXCLUDE *localhost",
)

os.environ.setdefault("PLAYWRIGHT_BROWSERS_PATH", str(CACHE / "browsers"))


def _on_path(names: Iterable[str]) -> str | None:
    return next(filter(None, map(shutil.which, names)), None)


def _downloaded(engine: BrowserType) -> str | None:
    path = engine.executable_path
    if not Path(path).exists():
        install = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
        subprocess.run(install, check=False)
    # A bare server may lack the libraries that the download needs.
    works = Path(path).exists() and (
        sys.platform != "linux" or not subprocess.run([path, "--version"], check=False).returncode
    )
    return path if works else None


def find_chromium(engine: BrowserType) -> str:
    """A Chromium on PATH, else Playwright's download, else Debian's packages."""
    path = _on_path(NAMES) or _downloaded(engine)
    if path is None:
        debian.install("chromium", SHELL)
        path = _on_path(NAMES)
    if path is None:
        raise ToolError(f"no browser was found: put one of {', '.join(NAMES)} on PATH")
    return path


def launch(
    engine: BrowserType,
    *,
    lean: bool = False,
    wrap: Callable[[str], Path] = Path,
    flags: Iterable[str] = (),
) -> Browser:
    """Launch Chromium. A `lean` one starts Python with a third less work, but is not for timings.

    `wrap` gives a script to run in place of the program, and `flags` override the usual ones.
    """
    path = (lean and _on_path([SHELL])) or find_chromium(engine)
    arguments = [*FLAGS, *([NO_OPTIMISER] if lean else []), *flags]
    return engine.launch(executable_path=wrap(path), args=arguments)


@contextmanager
def chromium(*, lean: bool = False) -> Iterator[Browser]:
    """A headless Chromium."""
    with sync_playwright() as playwright, launch(playwright.chromium, lean=lean) as browser:
        yield browser


if __name__ == "__main__":
    with chromium() as found:
        print(f"Chromium {found.version}")
    print(f"coturn at {find_coturn()}")
