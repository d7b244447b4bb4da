"""Whole visits, played by commands alone. Their transcripts are in tests/transcripts/."""

import random

from tests.driver import Browser, Driver, link
from tests.room.test_page import Tab, pass_time

QUICK = {"nertz_cards": 5, "seed": 3}


def press(tab, luck):
    """Mostly plays a yellow card, or else any card that has a place, or else turns the stock."""
    frame = tab.frame
    for seat in frame["own"] if frame["open"] else ():
        cards = [card for card in frame["ready"] or frame["targets"] if card[2:] == str(seat)]
        piles = [p for p, it in frame["piles"].items() if p[0] != "F" and {*cards} & {*it["cards"]}]
        useful = [pile for pile in piles if frame["ready"] or pile[1] in "NW"]
        pile = luck.choice(useful or [f"{seat}S"])
        (tab.key if luck.random() < 0.5 else tab.tap)(pile if luck.random() < 0.9 else f"{seat}1")


def play(tab, presses=1000):
    luck = random.Random(1)
    for _ in range(presses):
        if tab.frame["box"]:
            tab.wait(2000)
            break
        tab.wait(900)
        press(tab, luck)


def newcomer():
    tab = Driver()
    tab.send("match.play_or_learn")
    tab.count_down().drop("01", "03")
    while not tab.frame["box"]:
        tab.wait_until(lambda: tab.frame["hints"])
        (mark,) = tab.frame["hints"]
        pile = next((p for p, it in tab.frame["piles"].items() if mark in it["cards"]), mark)
        tab.wait(300)
        tab.tap(pile, None if pile == mark else mark)
    tab.wait(2000)
    tab.send("match.play", mode="computer")
    play(tab, 10)
    tab.send("table.pause")
    tab.send("match.leave")
    tab.send("match.resume", name=tab.offers[0]["name"])
    tab.count_down().send("table.pause")
    tab.send("match.give_up")


def challenge():
    tab = Driver(link(mode="computer", level="hard", game="hand", challenger="A", beat=2, **QUICK))
    play(tab, 5)
    tab = tab.reloaded()
    tab.send("table.resume")
    play(tab)
    tab = tab.reloaded()
    tab.wait(2000)
    tab.send("review.just_scored")
    tab.send("review.practise", step=4)
    play(tab, 5)
    tab.send("match.give_up")


def daily():
    tab = Driver()
    tab.ask("play_daily", level="easy")
    play(tab, 8)
    tab.send("table.pause")
    tab.send("match.restart")
    play(tab, 4)
    tab.send("match.leave")
    tab.ask("play_daily")
    tab.count_down().send("table.pause")


def two_tabs():
    first = Driver(link(mode="two", game="2hands", **QUICK))
    play(first, 6)
    second = Driver(first.query, first.browser)
    second.send("table.resume")
    play(second)
    second.send("table.next_hand")
    second.count_down().send("match.give_up")


def embedded_with_picking():
    tab = Driver("level=wizard", Browser())
    tab.choose(pick=True, tellRivals=False)
    tab.start(mode="computer", partner="medium", name="Zoë", pace="step", **QUICK)
    for pile in ("0N", "01", "02", "02", "0S", "03", "F"):
        tab.wait(400)
        tab.send("table.key", **({"pile": pile} if pile == "F" else tab.sees(pile)))
    for kind in ("pause", "resume"):
        tab.send("embedding.hear", message={"nertz": 1, "type": kind})
    tab.count_down()


def room():
    ann = Tab(link(game="2hands", **QUICK)).enter("Ann", hosts=True)
    bo = Tab().enter("Bo").call(ann)
    tabs, luck = [ann, bo], random.Random(1)
    pass_time(500, *tabs)
    ann.request("add_computer", level="easy")
    ann.request("start")
    pass_time(3000, *tabs)
    tabs.append(Tab().enter("Cy").call(ann))
    bo.send("table.pause")
    pass_time(500, *tabs)
    ann.send("table.resume")
    while not (ann.frame["box"] and bo.frame["box"]):
        for tab in (ann, bo):
            press(tab, luck)
        pass_time(600, *tabs, step=100)
    pass_time(2000, *tabs)
    for tab in (bo, ann):
        tab.send("table.next_hand")
        pass_time(300, *tabs)
    pass_time(12_000, ann, tabs[2], step=500)
    ann.request("leave_table")
    pass_time(300, ann, tabs[2])
    tabs[2].send("room.leave", for_good=True)


VISITS = (newcomer, challenge, daily, two_tabs, embedded_with_picking, room)
