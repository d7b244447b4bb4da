"""The television, close games, beginners, cheers and kept rooms, through the app."""

import json

from tests.driver import DAY, Browser, link
from tests.room.scenes import seat
from tests.room.test_page import Tab, pair, pass_time
from tests.words import words

LOPSIDED = {"seats": [seat("AH"), seat("2D 3D 4D 5D 6D 7D 8D 9D TD JD")], "foundations": []}
EVEN = {"seats": [seat("AH"), seat()], "foundations": []}


def win_hand(host, *guests):
    host.request("start")
    pass_time(3000, host, *guests)
    host.key("0N")
    pass_time(2500, host, *guests)


def rows(tab):
    return {words(row["name"]): row for row in tab.room["lobby"]["rows"]}


def test_when_a_table_screen_hosts_the_first_phone_has_its_controls():
    tv = Tab().enter("TV", hosts=True, screen=True)
    ann, bo = (Tab().enter(name).call(tv) for name in ("Ann", "Bo"))
    pass_time(500, tv, ann, bo)
    assert ("Start" in ann.buttons, "Start" in bo.buttons) == (True, False)
    assert (bo.status, rows(ann)["TV"]["buttons"]) == ("Ann starts the game.", [])
    ann.choose(turn=1)
    bo.request("start")
    pass_time(300, tv, ann, bo)
    assert (bo.frame, words(bo.room["lobby"]["rules"])[-1]) == (None, "Turn one")
    pass_time(9000, tv, bo)
    assert "Start" in bo.buttons
    ann.call(tv)
    pass_time(1000, tv, ann, bo)
    ann.request("start")
    pass_time(500, tv, ann, bo)
    assert tv.phase == "countdown"


def test_a_lopsided_first_hand_offers_to_keep_it_close_and_the_sizes_follow_the_people():
    ann, bo = pair(position=LOPSIDED, game="100")
    win_hand(ann, bo)
    assert ("Keep it close" in ann.buttons, bo.buttons) == (True, [])
    for _ in range(2):
        ann.request("keep_close")
    pass_time(300, ann, bo)
    assert "Keep it close" not in ann.buttons
    ann.request("leave_table")
    sizes = {name: row["stepper"]["size"] for name, row in rows(ann).items()}
    assert sizes["Ann"] > 13 > sizes["Bo"]
    ann.request("move_up", member=bo.app.state.peer.id)
    ann.request("start")
    pass_time(500, ann, bo)
    assert [bo.frame["piles"][pile]["size"] for pile in ("0N", "1N")] == [sizes["Bo"], sizes["Ann"]]


def test_a_room_that_is_kept_close_resizes_by_itself_and_an_even_hand_offers_nothing():
    ann, bo = pair(position=LOPSIDED, game="100")
    ann.request("set_game", close=True)
    win_hand(ann, bo)
    ann.request("start")
    pass_time(500, ann, bo)
    assert bo.frame["piles"]["0N"]["size"] > 13 > bo.frame["piles"]["1N"]["size"]
    ann, bo = pair(position=EVEN, game="100")
    win_hand(ann, bo)
    assert "Keep it close" not in ann.buttons


def test_a_beginner_practises_in_the_lobby_is_called_in_and_is_coached_for_one_hand():
    ann = Tab(link(position=EVEN, game="100"))
    ann.choose(hasPlayed=True)
    ann.enter("Ann", hosts=True)
    bo = Tab().enter("Bo").call(ann)
    pass_time(500, ann, bo)
    assert bo.buttons == ["New to Nertz? Try it while you wait"]
    bo.send("room.practise")
    pass_time(3000, ann, bo)
    bo.key("0N")
    assert (bo.frame["purpose"], bo.cards("F1")) == ("lesson", ["AH0"])
    assert (bo.buttons, words(rows(ann)["Bo"]["tags"])) == (["Back to the room"], ["Practising"])
    ann.request("start")
    pass_time(9000, ann, bo)
    coaching = bo.frame["lesson"]
    assert (bo.frame["purpose"], ann.frame["lesson"]) == ("match", None)
    assert ["1N"] in [label["piles"] for label in coaching["labels"]]
    assert words(coaching["text"]).endswith("Tap the queen of diamonds.")
    ann.key("0N")
    pass_time(2500, ann, bo)
    ann.request("start")
    pass_time(500, ann, bo)
    assert (bo.phase, bo.frame["lesson"]) == ("countdown", None)


def test_a_cheer_shows_to_all_for_a_moment_and_cannot_be_flooded():
    ann, bo = pair(position=EVEN)
    assert bo.room["mayCheer"] == []
    win_hand(ann, bo)
    for cheer in bo.room["mayCheer"]:
        bo.request("cheer", cheer=cheer)
        pass_time(300, ann, bo)
        assert words(ann.room["cheers"]) == words(bo.room["cheers"]) == ["Bo: Bravo!"]
    pass_time(3000, ann, bo)
    assert ann.room["cheers"] == []
    assert bo.attempt("lobby.cheer", cheer="any words")["error"]


def test_a_closed_room_and_an_arrival_with_no_seat_say_so():
    ann, bo = pair()
    for _ in range(6):
        ann.request("add_computer", level="easy")
    cy = Tab().enter("Cy").call(ann)
    pass_time(300, ann, bo, cy)
    ann.request("close", closed=True)
    pass_time(300, ann, bo, cy)
    assert "All the seats are taken" in cy.status
    assert ann.status == "This room is closed to newcomers."


def test_a_kept_room_opens_weeks_later_under_whoever_comes_first():
    ann, bo = pair(position=EVEN, game="hand")
    ann.request("keep_room", name="Sundays")
    ann.request("close", closed=True)
    ann.request("fewer_cards", member=bo.app.state.peer.id)
    win_hand(ann, bo)
    bo.send("room.leave", for_good=True)

    same_day = Tab(browser=Browser(**bo.browser.stored)).enter("Bo")
    same_day.send("room.step", step="nobody")
    assert same_day.room["lobby"]["leads"]

    def weeks_later(tab, name):
        browser = Browser(**tab.browser.stored)
        browser.time += 30 * DAY
        Tab(browser=browser).enter("Someone else", hosts=True).close()
        assert json.loads(browser.stored[f"room:CODE:{name}"])["kept"] == "Sundays"
        return Tab(browser=browser).enter(name)

    bo, ann = weeks_later(bo, "Bo"), weeks_later(ann, "Ann")
    assert (ann.room["rank"], ann.frame) == ("", None)
    assert bo.status == "Looking for the others in Sundays…"
    bo.send("room.step", step="nobody")
    bo.request("add_computer", level="easy")
    assert bo.status.startswith("The match would start without Ann.")
    bo.request("start")
    bo.request("leave_table")
    ann.call(bo)
    pass_time(500, ann, bo)
    lobby = rows(bo)
    assert (ann.room["lobby"]["name"], ann.room["seats"]) == ("Sundays", [2])
    assert (words(lobby["Ann"]["tags"]), lobby["Bo"]["stepper"]["size"]) == (["1 win"], 12)
