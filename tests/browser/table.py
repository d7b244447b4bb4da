"""Plays the page as a person does, and reads it through its public attributes."""

import json
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
KEYS = [dict(zip("123456NWSF", keys, strict=True)) for keys in ("123456qwer", "7890-=uiop")]


def position(*seats, foundations=()):
    return {"seats": list(seats), "foundations": list(foundations)}


def link(site, **parameters):
    if "position" in parameters:
        parameters.setdefault("seed", 1)  # else the computer would slip at random
    spelt = {k: json.dumps(v) if isinstance(v, dict) else v for k, v in parameters.items()}
    return f"{site}?{urlencode(spelt)}"


def wait_phase(page, phase):
    expect(page.locator("body")).to_have_attribute("data-phase", phase)


def start(page, site, **parameters):
    page.goto(link(site, **parameters))
    wait_phase(page, "playing")
    return page


def choose_settings(page, **settings):
    """Gives the page's context these remembered settings, before it loads."""
    text = json.dumps(json.dumps({"version": 2} | settings))
    page.context.add_init_script(f"localStorage.setItem('nertz:preferences', {text})")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def give_up(page, how):
    """Presses "Quit" or "Restart" in the pause, and confirms it."""
    button(page, how).click()
    button(page, f"{how} it").click()


def card(page, name):
    return page.locator(f'[data-card="{name}"]')


def place(page, pile):
    return page.locator(f'[data-pile="{pile}"]')


def expect_in(page, name, pile):
    expect(card(page, name)).to_have_attribute("data-in", pile)


def on_show(cards):
    """Leaves out covered waste cards, which the page draws only when it needs them."""
    return {pile: names[-1:] if pile[1] == "W" else names for pile, names in cards.items()}


def piles(page):
    """Every pile that shows a card, with its cards from bottom to top."""
    cards = page.evaluate(
        """() => {
          const piles = {};
          for (const { dataset } of document.querySelectorAll("[data-card]")) {
            (piles[dataset.in] ??= []).push(dataset.card);
          }
          return piles;
        }"""
    )
    return on_show(cards)


def at_rest(page):
    page.evaluate("Promise.allSettled(document.getAnimations().map((one) => one.finished))")


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def grip(page, name):
    """A point on the strip of an upright card that shows even in a fan."""
    at_rest(page)
    box = card(page, name).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + 6


def tap(page, name):
    page.mouse.click(*grip(page, name))


def lift(page, name, pile):
    """Carries a card until it covers a pile's place, and keeps hold of it."""
    page.mouse.move(*grip(page, name))
    page.mouse.down()
    box = place(page, pile).bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + 6, steps=3)


def drag(page, name, pile):
    lift(page, name, pile)
    page.mouse.up()


def close(page, dialog):
    button(page.locator(f"#{dialog}"), "Close").click()


def choose_file(page, name, text):
    with page.expect_file_chooser() as chooser:
        button(page, name).click()
    chooser.value.set_files({"name": "a.json", "mimeType": "text/plain", "buffer": text.encode()})


def downloaded(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return Path(download.value.path()).read_text()


def hold_engine(page):
    """Keeps the engine from arriving, until the function that is returned is called."""
    held = []
    page.route("**/assets/worker-*.js", lambda route, _: held.append(route), times=1)

    def release():
        while not held:
            page.wait_for_timeout(50)
        held[0].continue_()

    return release
