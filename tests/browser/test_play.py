"""Whole hands and matches, by real pointer and key events."""

import re
import time
from itertools import cycle

import pytest
from playwright.sync_api import expect

from nertz import Hand, computer
from nertz.present.frames import Viewer, frame_for
from nertz.referee.ids import moved_cards, target_of
from nertz.referee.log import Entry, Kind, all_stuck
from nertz.referee.setup import Setup
from nertz.referee.sight import Sight, stuck_seats
from tests.browser.table import (
    KEYS,
    button,
    card,
    centre,
    choose_settings,
    drag,
    expect_in,
    give_up,
    lift,
    link,
    on_show,
    piles,
    place,
    position,
    start,
    tap,
    wait_phase,
)
from tests.helpers import seat

SEED = 93  # a short hand that has a run and a rotation
FREE = seat("KD AD AS", "3S|9C|9D|8H", stock="4D 8C 2C")
STUCK = seat("9S", "KS|KC|KH|KD", stock="5D 7C")


def showing(hand):
    table = frame_for(Viewer(), Sight(Setup(), hand.view(0), stuck_seats(hand)))
    return on_show({name: pile["cards"] for name, pile in table["piles"].items() if pile["cards"]})


def wait_showing(page, hand):
    deadline = time.monotonic() + 30
    while (seen := piles(page)) != showing(hand):
        assert time.monotonic() < deadline, f"the table shows {seen}, not {showing(hand)}"
        page.wait_for_timeout(10)


def make_move(page, hand, mover, move, way):
    if way == "key" and hand.key(mover, move.source) == move:
        page.keyboard.press(KEYS[mover][move.source])
    elif move.source == "S":
        page.mouse.click(*centre(place(page, f"{mover}S")))
    elif way == "tap" and hand.tap(mover, move.source, move.count) == move:
        tap(page, moved_cards(hand.view(0), mover, move)[0])
        page.wait_for_timeout(260)  # or the next tap there would be half of a double click
    else:
        drag(page, moved_cards(hand.view(0), mover, move)[0], target_of(hand.view(0), mover, move))


def test_two_people_play_a_whole_hand_by_tap_drag_and_key(new_page, site):
    page = start(new_page(reduced_motion="reduce"), site, mode="two", game="hand", seed=SEED)
    hand, greedy = Hand.deal(seed=SEED), computer("greedy")
    assert piles(page) == showing(hand)  # one seed, one deal, in CPython and in Pyodide
    ways = cycle(["tap", "drag", "key"])
    for mover in cycle([0, 1]):
        if hand.ending:
            break
        if hand.is_stuck(mover):
            continue
        move = greedy.choose(hand.view(mover))
        make_move(page, hand, mover, move, next(ways))
        hand.play(mover, move)
        steps_in = not hand.ending and all_stuck(hand)
        if steps_in:
            Entry(0, Kind.STUCK).apply(hand)
        wait_showing(page, hand)
        if steps_in:
            expect(page.locator("#banner")).to_be_hidden()
    wait_phase(page, "match-over")
    page.get_by_text("Score sheet").click()
    for name, score in zip(["Orange", "Purple"], hand.scores(), strict=True):
        total = page.get_by_role("row", name=name).get_by_role("cell").last
        expect(total).to_have_text(str(score).replace("-", "−"))


def test_a_match_against_the_computer_reaches_its_result_and_starts_again(new_page, site):
    hearts = " ".join(f"{rank}H1" for rank in "A23456789TJQ")
    clubs = " ".join(f"{rank}C1" for rank in "A23456789TJQK")
    spades = " ".join(f"{rank}S1" for rank in "A23456789TJQK")
    diamonds = " ".join(f"{rank}D1" for rank in "A23456789TJ")
    nearly_won = position(
        seat("9S 4C AD", "KS|KC|KH|8D"),
        seat("KH QD", "|||"),
        foundations=[hearts, clubs, spades, diamonds],
    )
    page = start(new_page(), site, mode="computer", level="hard", position=nearly_won)
    page.keyboard.press("u")  # both sets of keys serve the one person
    expect_in(page, "AD0", "F5")
    wait_phase(page, "match-over")
    expect(page.get_by_role("heading", name="Purple wins!")).to_be_visible()
    button(page, "Play again").click()
    wait_phase(page, "countdown")
    assert len(page.locator("[data-card]").all()) == 10


@pytest.mark.parametrize("level", ["Easy", "Medium", "Hard", "Expert"])
def test_each_level_plays_from_the_start_screen(new_page, site, level):
    page = new_page()
    choose_settings(page, hasPlayed=True)
    page.goto(site)
    expect(page.get_by_label("Computer level")).to_have_value("medium")
    page.get_by_label("Computer level").select_option(label=level)
    button(page, "vs Computer").click()
    expect(page.locator(".plate").nth(1)).to_contain_text(level)
    expect(page.locator('[data-in="1W"]').first).to_be_attached()


def test_hands_and_games_without_a_seed_deal_differently(new_page, site):
    page = start(new_page(), site, mode="two")
    first = piles(page)
    button(page, "Pause").click()
    give_up(page, "Restart")
    wait_phase(page, "countdown")
    second = piles(page)
    assert second.keys() == first.keys()
    assert second != first


def test_the_box_shrugs_off_frantic_input_and_then_deals_the_next_hand(new_page, site):
    page = start(new_page(), site, mode="two", position=position(seat("AS"), FREE))
    page.evaluate(
        """new MutationObserver(() => (window.armedAtOnce ??= !next.matches(":disabled")))
             .observe(document.body, { attributeFilter: ["data-phase"] })"""
    )
    page.keyboard.press("q")
    wait_phase(page, "hand-over")
    assert page.evaluate("window.armedAtOnce") is False
    for key in ["q", "Escape", "Escape", "e"]:
        page.keyboard.press(key)
    expect(page.get_by_role("row", name="Purple").get_by_role("cell")).to_have_text(
        ["0", "3", "−6", "−6"]
    )
    button(page, "Next hand").click()
    wait_phase(page, "playing")
    expect(page.locator(".plate").nth(1)).to_contain_text("Total −6")


def test_a_drag_lights_its_targets_and_a_bad_drop_flies_back(new_page, site):
    page = start(new_page(), site, mode="two", position=position(FREE, FREE))
    lift(page, "8H0", "01")
    expect(page.locator("[data-target]")).to_have_attribute("data-target", "02")
    page.mouse.up()
    expect(page.locator("[data-target]")).to_have_count(0)
    drag(page, "AS0", "F7")  # anywhere in the middle will do
    expect_in(page, "AS0", "F1")
    expect(card(page, "AS0").locator(".tab")).to_be_visible()
    assert centre(card(page, "8H0")) == pytest.approx(centre(place(page, "04")), abs=1)


def test_a_pause_covers_the_cards_and_sends_a_drag_home(new_page, site):
    page = start(new_page(), site, mode="two", position=position(FREE, FREE))
    index = card(page, "9C0").get_by_text("9")
    expect(index).to_be_visible()
    lift(page, "8H0", "02")
    page.keyboard.press("Escape")
    wait_phase(page, "paused")
    page.mouse.up()
    expect(index).to_be_attached()
    expect(index).to_be_hidden()
    button(page, "Resume").click()
    wait_phase(page, "playing")
    assert centre(card(page, "8H0")) == pytest.approx(centre(place(page, "04")), abs=1)

    page.evaluate(
        """Object.defineProperty(document, "hidden", { value: true });
           document.dispatchEvent(new Event("visibilitychange"))"""
    )
    wait_phase(page, "paused")
    give_up(page, "Quit")
    wait_phase(page, "menu")


def test_keys_go_by_position_count_once_and_leave_shortcuts_alone(new_page, site):
    page = start(new_page(), site, mode="two", position=position(FREE, FREE))
    page.keyboard.press("Alt+q")
    page.keyboard.down("u")
    expect_in(page, "AS1", "F1")
    page.keyboard.down("u")  # a repeat
    page.keyboard.up("u")
    page.evaluate("dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyQ', key: 'A' }))")
    expect_in(page, "AS0", "F2")
    expect_in(page, "AD1", "1N")


def test_yellow_blue_and_stuck_show(new_page, site):
    waits_for_a_turn = seat("9S", "KS|KC|KH|KD", stock="AD 7C 5D")
    page = start(new_page(), site, mode="two", position=position(waits_for_a_turn, STUCK))
    expect(page.locator(".plate").nth(1).get_by_text("Stuck")).to_be_visible()
    expect(page.locator(".plate").nth(0).get_by_text("Stuck")).to_be_hidden()
    expect(place(page, "0S")).to_have_attribute("data-mark", "hint")
    page.keyboard.press("e")
    expect(card(page, "AD0")).to_have_attribute("data-mark", "ready hint")


def test_a_blocked_hand_has_its_notice_and_its_box(new_page, site):
    page = new_page()
    page.goto(link(site, mode="two", game="hand", position=position(STUCK, STUCK)))
    expect(page.get_by_role("log")).to_contain_text("Blocked!")
    expect(page.get_by_role("heading", name="A draw")).to_be_visible()


def test_a_wait_runs_fast_by_itself_and_warns_before_the_play(new_page, site):
    waiting = position(seat("KS 7H", "KC|KH|KD|4S"), seat("KD 6H 5H 4H 3H 2H AH", "QS|QC|JS|JC"))
    page = start(new_page(), site, mode="computer", level="easy", pace="0.5", position=waiting)
    expect(card(page, "7H0")).to_have_attribute("data-mark", "ready hint")
    expect(page.get_by_role("log")).to_contain_text(re.compile("Get ready.*7 of hearts can go up"))
    expect(page.locator("#skip")).to_be_hidden()


def test_house_rules_are_judged_remembered_and_named_on_the_table(new_page, site):
    page = new_page()
    page.goto(site)
    wait_phase(page, "menu")
    page.get_by_label("Rivals", exact=True).select_option("2")
    button(page, "Who plays").click()
    page.get_by_label("Teal’s level").select_option("hard")
    page.get_by_label("Second person").fill(" <i>Zoë</i> ")
    button(page, "Done").click()
    button(page, "House rules").click()
    size = page.get_by_role("spinbutton", name="Nertz pile 5 to 20")
    size.fill("21")
    button(page, "Done").click()
    expect(page.get_by_text("“Nertz pile” must be a whole number from 5 to 20")).to_be_visible()
    size.fill("11")
    page.get_by_label("Handicap").check()
    for name, cards in [("Orange", "7"), ("Purple", "11"), ("Teal", "12")]:
        page.get_by_label(f"{name}’s nertz pile").fill(cards)
    page.get_by_label("Work piles", exact=True).select_option("6")
    page.get_by_label("Play for").select_option("hands")
    button(page, "Done").click()
    expect(page.locator("#house-rules")).to_be_hidden()
    page.reload()
    expect(page.locator("#game option:checked")).to_have_text("5 hands")
    expect(page.locator("#level option:checked")).to_have_text("Mixed")
    button(page, "2 Players").click()
    expect(page.locator(".plate").nth(1)).to_contain_text("<i>Zoë</i>")
    expect(page.locator("#table")).to_contain_text("6 work piles")
    expect(page.locator(".plate").nth(2)).to_contain_text("Hard")
    expect(place(page, "16")).to_have_attribute("data-key", "=")
    expect(page.locator('[data-pile^="F"]')).to_have_count(12)
    button(page, "Pause").click()
    expect(page.locator("#paused")).to_contain_text("Nertz piles 7 / 11 / 12 · 6 work piles")


def test_nertz_is_called_by_its_button(new_page, site):
    last_card = position(seat("AS", "|||", stock="5D"), FREE)
    page = start(new_page(), site, mode="two", manual_call="yes", position=last_card)
    tap(page, "AS0")
    page.get_by_role("button", name="Call Nertz!").click()
    wait_phase(page, "hand-over")
