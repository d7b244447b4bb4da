import re
import zlib

import pytest
from playwright.sync_api import expect

from tests.browser.fixed_date import take_clock
from tests.browser.host import broken_off, halved, hang_up, missing, reaches, whole, zeroed
from tests.driver import NOON
from tools.traffic import brotli_bytes, is_engine

SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
NOTE_DOWNLOADED = """window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => (window.downloaded ||= data.downloaded));
  }
};"""


def one_bit_off(handler, data):
    middle = len(data) // 2
    whole(handler, data[:middle] + bytes([data[middle] ^ 1]) + data[middle + 1 :])


def repacked(handler, data):
    """A sound zlib file of the right size, with the wrong contents."""
    # It is padded with empty blocks of five bytes, and the rest is stored as it is.
    blocks, extra = divmod(len(data) - len(zlib.compress(b"wrong", 0)), 5)
    short = zlib.compress(b"wrong" + b"!" * extra, 0)
    whole(handler, short[:2] + b"\0\0\0\xff\xff" * blocks + short[2:])


def progress_reaches(page, share):
    """Waits for the bar to show `share` of the bytes; its last twentieth is for starting Python."""
    page.wait_for_function(
        "(at) => Math.abs(document.querySelector('#progress').position - at) < 1e-4",
        arg=0.95 * share,
    )


def share_of_bytes(dist, share_of_wasm):
    wasm, *others = (next(dist.glob(f"assets/*.{kind}.zlib")) for kind in ("wasm", "zip", "whl"))
    rest = sum(file.stat().st_size for file in others)
    return (rest + share_of_wasm * wasm.stat().st_size) / (rest + wasm.stat().st_size)


def retry_works(page, host):
    host.faults.clear()
    page.get_by_role("button", name="Try again").click()
    reaches(page, "menu")


def test_a_small_shell_works_before_the_engine_and_an_early_choice_is_kept(new_page, host):
    host.faults["*.wasm"] = host.slowly
    page = new_page()
    page.goto(host.address)
    page.get_by_role("button", name="How to play").click()
    expect(page.get_by_role("dialog")).to_contain_text("foundation")
    page.evaluate("document.fonts.ready")
    shell = brotli_bytes(file for file in host.log if not is_engine(file))
    print(f"The start screen and the help take {shell} bytes with brotli.")
    assert shell <= 100_000
    page.keyboard.press("Escape")
    page.get_by_role("button", name="vs Computer").click()
    reaches(page, "loading")
    host.gate.put(1)
    reaches(page, "playing")


def test_a_slow_download_shows_its_progress_and_is_left_to_finish(new_page, host, dist):
    host.faults["*.wasm"] = host.slowly
    page = new_page()
    page.add_init_script(NOTE_DOWNLOADED)
    take_clock(page).install(time=NOON / 1000)
    page.goto(host.address)
    for share in (0.1, 0.2, 0.3, 0.5, 0.7, 0.9):
        host.gate.put(share)
        progress_reaches(page, share_of_bytes(dist, share))
        page.clock.fast_forward(15_000)
    page.evaluate(SET_HIDDEN, True)
    page.clock.fast_forward(600_000)
    page.evaluate(SET_HIDDEN, False)
    host.gate.put(1)
    page.wait_for_function("() => window.downloaded")
    page.clock.fast_forward(600_000)  # Python is starting, as slowly as it likes.
    reaches(page, "menu")


@pytest.mark.parametrize(
    ("pattern", "share", "named"),
    [("*.wasm", 0.5, ".wasm.zlib"), ("pyodide-*.js", 1, "the engine")],
)
def test_a_stalled_download_is_given_up_within_30_s(new_page, host, dist, pattern, share, named):
    host.faults[pattern] = host.slowly
    host.gate.put(0.5)
    page = new_page()
    take_clock(page).install(time=NOON / 1000)
    page.goto(host.address)
    progress_reaches(page, share_of_bytes(dist, share))
    page.clock.fast_forward(29_000)
    assert page.get_attribute("body", "data-phase") == "error"
    expect(page.locator("#error-message")).to_contain_text(f"{named} has stalled")
    retry_works(page, host)


@pytest.mark.parametrize(
    ("pattern", "fault", "message"),
    [
        ("*.wasm", missing, ".wasm.zlib (HTTP 404)"),
        ("*.wasm", broken_off, ".wasm.zlib was cut short"),
        ("*.wasm", zeroed, ".wasm.zlib is damaged"),
        ("*.wasm", repacked, "could not compile"),
        ("*.zip", halved, ".zip.zlib was cut short"),
        ("*.zip", one_bit_off, ".zip.zlib is damaged"),
        ("*.whl", hang_up, "could not be reached for nertz-"),
        ("*.whl", repacked, "not a zip file"),
        ("pyodide-*.js", halved, "The script pyodide-"),
        ("worker-*.js", missing, "The script worker-"),
        ("worker-*.js", halved, "The script worker-"),
    ],
)
def test_a_bad_download_is_named_and_a_retry_works(new_page, host, pattern, fault, message):
    host.faults[pattern] = fault
    page = new_page()
    page.goto(host.address)
    reaches(page, "error")
    expect(page.locator("#error-message")).to_contain_text(message)
    retry_works(page, host)


def test_an_exception_in_python_is_shown(new_page, host, build_variant):
    host.directory = build_variant("\nApp.handle = lambda self, text, now: {}['no such pile']\n")
    page = new_page()
    page.goto(f"{host.address}?mode=two")
    reaches(page, "error")
    expect(page.locator("#error-message")).to_contain_text("with KeyError: 'no such pile'")
    expect(page.get_by_role("button", name="Try again")).to_be_visible()


def test_micropip_installs_the_game_once_and_a_return_visit_plays_without_it(
    new_page, host, build_variant
):
    host.directory = build_variant("\nimport sys; print('micropip' in sys.modules, __file__)\n")
    page = new_page()
    with page.expect_console_message(lambda line: "main.pyc" in line.text, timeout=60_000) as first:
        page.goto(host.address)
    assert re.fullmatch("True .*/site-packages/nertz/app/main.pyc", first.value.text)
    reaches(page, "menu")
    # The files are stored under this lock.
    page.evaluate("navigator.locks.request(`nertz ${location.href}`, () => {})")
    with page.expect_console_message(
        lambda line: "main.pyc" in line.text, timeout=60_000
    ) as second:
        page.goto(f"{host.address}?mode=computer")
    assert re.fullmatch(r"False .*\.whl/nertz/app/main.pyc", second.value.text)
    reaches(page, "playing")
