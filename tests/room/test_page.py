"""A room through the App's door, with the test in the place of the page's channel."""

import json
import sys
from itertools import count
from subprocess import run

import pytest

from nertz.formats import SAVED_ROOM
from nertz.room import protocol
from tests.driver import DAY, Browser, Driver, link
from tests.room.scenes import seat
from tests.words import words
from tools.environment import ROOT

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
        self.send(f"lobby.{request}", **fields)

    def _carry_out(self, effects):
        super()._carry_out(effects)
        self.room = effects.get("room", self.room)
        self.mail = [*getattr(self, "mail", []), *effects.get("mail", [])]

    @property
    def status(self):
        return " ".join(words(self.room["lines"]))

    @property
    def buttons(self):
        return words([button["label"] for button in self.room["buttons"]])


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
    ann.choose(work_piles=5)
    bo.choose(unit="hands")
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
    assert reply["mail"] == [{"link": name, "text": protocol.write("pong", word="x")}]


def test_review_and_statistics_are_from_each_devices_own_seat_and_count_once():
    ann, bo = pair(seed=3, game="hand", nertz_cards=5)
    ann.request("start")
    while ann.phase != "match-over":
        pass_time(300, ann, bo)
        for own, tab in enumerate((ann, bo)):
            hand = ann.app.state.peer.host.room.hand.race.hand
            if tab.frame["open"] and (move := hand.hint(own)):
                tab.app.state.peer.guest.play(own, move)
        pass_time(100, ann, bo)
    pass_time(500, ann, bo)
    scores = [row["score"] for row in ann.frame["box"]["rows"]]
    bo = Tab(browser=bo.browser).enter("Bo").call(ann)
    pass_time(500, ann, bo)
    for own, tab in enumerate((ann, bo)):
        assert tab.send("review.just_scored")
        assert tab.send("review.scene", step=0)["own"] == [own]
        (hand,) = json.loads(tab.ask("export"))["hands"]
        assert (hand["score"], hand["rival_score"]) == (scores[own], scores[1 - own])


def test_each_absence_is_named_with_what_can_be_done():
    ann, bo = pair()
    ann.request("start")
    pass_time(3000, ann, bo)
    pass_time(3000, ann)
    assert (ann.phase, ann.frame["silent"]) == ("playing", [1])
    pass_time(6000, ann)
    assert (ann.status[:28], ann.room["mayResume"]) == ("Waiting for Bo to come back.", False)
    assert ann.buttons == ["Keep waiting", "Let a computer stand in", "Seats and rules"]
    ann.request("stand_in")
    assert ann.told() == "A computer plays for Bo until they are back."
    pass_time(14_000, bo)
    assert (bo.status, bo.buttons) == ("Waiting for Ann, the host.", [])
    bo.send("room.step", step="nobody")
    bo.send(bo.room["buttons"][0]["command"])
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
    assert words(friend.frame["rules"][0]).endswith("score of 1")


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


def test_a_guest_who_leaves_keeps_only_their_token_and_old_rooms_are_forgotten():
    ann, bo = pair()
    bo.send("room.leave", for_good=True)
    ticket = json.loads(bo.browser.stored["room:CODE:Bo"])
    assert (bo.room, ticket["token"], "text" in ticket) == (None, "Bo", False)
    ann.close()
    ann.browser.time += 8 * DAY
    assert [*Tab(browser=ann.browser).enter("Cy", hosts=True).browser.stored] == ["room:CODE:Cy"]


def test_a_room_that_each_version_saved_comes_back_paused():
    for version in range(1, SAVED_ROOM.version + 1):
        text = (ROOT / f"tests/samples/room-{version}.json").read_text()
        ann = Tab(browser=Browser(**{"room:CODE:Ann": text})).enter("Ann")
        assert (ann.phase, ann.cards("F1"), ann.status[:28]) == (
            "paused",
            ["AH1"],
            "Waiting for Bo to come back.",
        )


@pytest.mark.parametrize("host", ["Ann", "Bo"])
def test_a_match_that_version_1_saved_at_its_box_opens_whole_under_either_host(host):
    def opened(name, role):
        text = (ROOT / f"tests/samples/room-1.{role}.json").read_text()
        return Tab(browser=Browser(**{f"room:CODE:{name}": text})).enter(name)

    first, second = opened("Ann", "host"), opened("Bo", "guest")
    assert (first.phase, first.told(), second.told()) == ("hand-over", "", "")
    if host == "Bo":
        first, second = second, first
        first.wait(9000)
        first.send("room.step", step="nobody")
        first.send("room.carry_on")
        second.send("room.rival", rank=first.room["rank"])
    assert not second.room["rank"]
    second.call(first)
    pass_time(500, first, second)
    removed = Tab().enter("Di").call(first)
    pass_time(500, first, second, removed)
    first.request("leave_table")
    lobby = first.room["lobby"]
    assert [(row["total"], row["stepper"]["size"]) for row in lobby["rows"]] == [
        (1, 13),
        (-2, 8),
        (-4, 6),
        (-6, 11),
    ]
    assert [words(row["name"])[:4] for row in lobby["rows"]] == ["Ann", "Bo", "Cy", "Hard"]
    assert (first.app.state.peer.roster.setup.length.target, words(lobby["rules"])) == (
        100,
        ["Turn one"],
    )
    assert removed.room["refusal"] == "removed"


def test_a_damaged_room_is_set_aside():
    ann, _ = pair(position={"seats": [seat(), seat()], "foundations": []})
    ann.close()
    ticket = json.loads(ann.browser.stored["room:CODE:Ann"])
    ann.browser.stored["room:CODE:Ann"] = json.dumps(ticket | {"text": ticket["text"][:-9]})
    again = Tab(browser=ann.browser).enter("Ann")
    assert (len(again.browser.aside), again.room["rank"]) == (1, "")
    assert again.told()


def test_the_app_loads_no_room_until_there_is_one():
    code = "import sys, nertz.app.main; sys.exit('nertz.room' in sys.modules)"
    assert run([sys.executable, "-c", code], cwd=ROOT, check=False).returncode == 0
