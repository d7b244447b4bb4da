"""A room through the App's door, with the test in the place of the page's channel."""

import hashlib
import json
import sys
from itertools import count
from subprocess import run

from nertz.commands import commands_of
from nertz.formats import SAVED_ROOM
from nertz.referee.sight import Sight
from nertz.room import protocol
from nertz.room.guest import Guest
from nertz.room.requests import Requests
from tests.driver import DAY, Browser, Driver, link
from tests.room.scenes import seat
from tests.words import words
from tools.environment import ROOT
from tools.shapes import Declarations

LINKS = count()


class Tab(Driver):
    room, ends = None, ()

    def enter(self, name, hosts=False, screen=False):
        key = f"room:CODE:{name}"
        new = {"version": 1, "code": "CODE", "token": name, "name": name, "time": self.browser.time}
        stored = json.loads(self.browser.stored.get(key, "null"))
        self.ends = {}
        self.send("room.enter", key=key, ticket=stored or new | {"hosts": hosts, "screen": screen})
        return self

    def call(self, host):
        name = f"link {next(LINKS)}"
        self.ends[name], host.ends[name] = host, self
        for end in (host, self):
            end.send("room.connected", link=name)
        return self

    def request(self, request, **fields):
        self.send("room.ask", request=request, fields=fields)

    def _obey(self, news):
        super()._obey(news)
        self.room = news.get("room", {}).get("frame", self.room)
        self.mail = [*getattr(self, "mail", []), *news.get("room", {}).get("mail", [])]

    @property
    def status(self):
        return " ".join(words(self.room["status"]))


def pass_time(ms, *tabs, step=50):
    """Mail is carried once a step."""
    for _ in range(ms // step):
        for tab in tabs:
            tab.wait(step)
            mail, tab.mail = tab.mail, []
            for letter in mail:
                if letter["text"] and tab.ends.get(letter["link"]) in tabs:
                    tab.ends[letter["link"]].send("room.heard", **letter)


def pair(**parameters):
    ann = Tab(link(**parameters)).enter("Ann", hosts=True)
    bo = Tab().enter("Bo").call(ann)
    pass_time(500, ann, bo)
    return ann, bo


def test_a_room_plays_its_links_game_and_then_what_the_hosts_forms_say():
    ann, bo = pair(seed=7, game="100", turn=1)
    assert (ann.query, bo.status) == ("", "Ann starts the game.")
    ann.choose(work_piles="5")
    bo.choose(game="hand")
    ann.request("start")
    pass_time(300, ann, bo)
    assert words(bo.frame["about"]) == ["With friends", "100 points", "5 work piles", "Turn one"]
    alone = Driver(link(mode="two", seed=7, turn=1, work_piles=5))
    assert bo.frame["piles"] == ann.frame["piles"] == alone.frame["piles"]
    assert (ann.frame["own"], bo.frame["own"]) == ([0], [1])


def test_a_heartbeat_draws_nothing():
    ann, bo = pair()
    ann.request("start")
    pass_time(3000, ann, bo)
    (name,) = bo.ends
    reply = bo.attempt("room.heard", link=name, text=protocol.write("ping", word="x"))
    assert "frame" not in reply
    assert reply["room"] == {"mail": [{"link": name, "text": protocol.write("pong", word="x")}]}


def test_review_and_statistics_are_from_each_devices_own_seat_and_count_once():
    ann, bo = pair(seed=3, game="hand", nertz_cards=5)
    ann.request("start")
    while ann.phase != "match-over":
        pass_time(300, ann, bo)
        for own, tab in enumerate((ann, bo)):
            hand = ann.app.room.peer.host.room.deal.session.race.hand
            if tab.frame["open"] and (move := hand.hint(own)):
                tab.app.room.peer.guest.play(own, move)
        pass_time(100, ann, bo)
    pass_time(500, ann, bo)
    scores = [row["score"] for row in ann.frame["box"]["rows"]]
    bo = Tab(browser=bo.browser).enter("Bo").call(ann)
    pass_time(500, ann, bo)
    for own, tab in enumerate((ann, bo)):
        assert tab.send("study.review")
        assert tab.send("study.scene", step=0)["own"] == [own]
        (hand,) = json.loads(tab.ask("export"))["hands"]
        assert (hand["score"], hand["rival_score"]) == (scores[own], scores[1 - own])


def test_each_absence_is_named_with_what_can_be_done():
    ann, bo = pair()
    ann.request("start")
    pass_time(3000, ann, bo)
    pass_time(3500, ann)
    assert (ann.status, ann.room["mayResume"]) == ("Waiting for Bo to come back.", False)
    assert ann.room["offers"] == ["stand-in", "lobby"]
    pass_time(9000, bo)
    assert bo.status.startswith("Waiting for Ann, the host. If they have gone for good")
    bo.send("room.carry_on")
    assert (bo.frame, bo.status) == (None, "A computer stands in for Ann.")


def test_a_slow_player_is_told_so_at_the_table_once_a_hand():
    ann, bo = pair()
    pass_time(5000, ann, bo, step=1000)
    ann.request("start")
    pass_time(5000, ann, bo, step=1000)
    assert bo.heard().count("Your connection is slow") == 1
    assert "slow" not in ann.heard()


def test_a_latecomer_reads_above_the_table_that_they_are_watching():
    ann, bo = pair()
    ann.request("start")
    late = Tab().enter("Cy").call(ann)
    pass_time(500, ann, bo, late)
    assert words(late.frame["rules"][-1]).startswith("You are watching")
    assert (len(bo.frame["rules"]), late.notices) == (1, [])


def test_a_guest_rotates_alone_and_shares_the_deal_from_their_own_seat():
    seats = [seat("KD AS AD", "9S|9C|6S|6C"), seat("2D", "KS|KC|KH|KD", stock="5D 7C 3H AH")]
    ann, bo = pair(position={"seats": seats, "foundations": []}, rotate="alone", game="hand")
    ann.request("start")
    pass_time(8000, ann, bo)
    assert (bo.kinds(1), bo.frame["seats"][1]["stuck"]) == (["rotate"], False)
    ann.key("0N")
    pass_time(500, ann, bo)
    bo.key("1N")
    pass_time(500, ann, bo)
    friend = Driver(bo.shares(just_scored=True)["deal"])
    assert (friend.cards("0N"), friend.setup.rules.rotate) == (["2D0"], "alone")
    assert words(friend.frame["rules"][0]).endswith("claimed 1")


def test_phones_are_hands_beside_a_table_screen():
    screen = Tab().enter("TV", hosts=True, screen=True)
    bo = Tab().enter("Bo").call(screen)
    screen.request("add_computer", level="easy")
    pass_time(500, screen, bo)
    screen.request("start")
    pass_time(500, screen, bo)
    assert not bo.frame["handOnly"]
    bo.choose(showRivals=False)
    assert [(t.frame["own"], t.frame["handOnly"]) for t in (screen, bo)] == [
        ([], False),
        ([1], True),
    ]


def test_a_match_that_an_embedding_site_starts_ends_the_stay():
    ann, _ = pair()
    ann.start()
    assert (ann.room, ann.phase) == (None, "playing")


def test_a_guest_who_leaves_keeps_nothing_and_old_rooms_are_forgotten():
    ann, bo = pair()
    bo.send("room.leave", for_good=True)
    pass_time(200, ann, bo)
    assert (bo.browser.stored, len(ann.room["state"]["devices"])) == ({}, 1)
    ann.close()
    ann.browser.time += 8 * DAY
    assert [*Tab(browser=ann.browser).enter("Cy", hosts=True).browser.stored] == ["room:CODE:Cy"]


def test_a_room_that_each_version_saved_comes_back_paused():
    for version in range(1, SAVED_ROOM.version + 1):
        text = (ROOT / f"tests/samples/room-{version}.json").read_text()
        ann = Tab(browser=Browser(**{"room:CODE:Ann": text})).enter("Ann")
        assert (ann.phase, ann.cards("F1"), ann.status) == (
            "paused",
            ["AH1"],
            "Waiting for Bo to come back.",
        )


def test_a_damaged_room_is_set_aside():
    ann, _ = pair(position={"seats": [seat(), seat()], "foundations": []})
    ann.close()
    ticket = json.loads(ann.browser.stored["room:CODE:Ann"])
    ann.browser.stored["room:CODE:Ann"] = json.dumps(ticket | {"text": ticket["text"][:-9]})
    again = Tab(browser=ann.browser).enter("Ann")
    assert (len(again.browser.aside), again.room["rank"]) == (1, "")
    assert again.told()


def test_the_version_changes_with_the_messages():
    """If this fails, raise protocol.VERSION, and add the new digest."""
    declared = Declarations()
    shapes = [shape for kind in (Guest, Requests) for shape in commands_of(kind).items()]
    text = f"{[(name, declared.fields(shape, set())) for name, shape in shapes]}{declared}"
    digest = hashlib.sha256(f"{text}{Sight._fields}".encode()).hexdigest()[:12]
    assert {1: "0f45cde4a11f", 2: "0f45cde4a11f"}[protocol.VERSION] == digest


def test_the_app_loads_no_room_until_there_is_one():
    code = "import sys, nertz.page.app; sys.exit('nertz.room' in sys.modules)"
    assert run([sys.executable, "-c", code], cwd=ROOT, check=False).returncode == 0
