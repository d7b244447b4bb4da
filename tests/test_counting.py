"""Every hand is kept once, a deal is rated at most once, and the box says why not."""

import datetime
import json
import random
from collections import Counter
from itertools import count

import pytest

from nertz import Hand
from nertz.learn.daily import daily_setup
from nertz.learn.results import Results
from tests.driver import DATE, DAY, Browser, Driver, link
from tests.helpers import seat
from tests.room.test_page import Tab, pass_time
from tests.words import words
from tools.environment import ROOT

HOUR = DAY // 24
SEEN = "Not rated: you had seen these cards before."
LEFT_AT_BOX = "mode=computer&level=expert&game=500&seed=2"
RELEASES = ["first-release", "second-release", "both-releases"]


def day(offset):
    return str(datetime.date.fromisoformat(DATE) + datetime.timedelta(offset))


def deal_link(seed, **more):
    return link(**{"mode": "computer", "level": "easy", "game": "hand", "seed": seed} | more)


def daily_link(offset=0, **more):
    return deal_link(daily_setup(day(offset)).seed, **more)


def play(tab, card_ms=700, actions=None):
    """Follows the hints to the end of the hand, or for so many actions. It draws only the last."""
    tab.send("table.resume")
    session = tab.session
    for _ in range(actions or 2000):
        if session.hand_is_scored:
            break
        tab.now += card_ms
        session.advance(tab.now)
        if session.takes_moves and (move := session.race.hand.hint(0)):
            session.play(0, move)
    tab.send("wake")
    return tab


def play_in_room(host, *guests, card_ms=700):
    """Every seat of a person follows its hints."""
    tabs = host, *guests
    pass_time(500, *tabs)
    if not host.frame:
        host.request("start")
    for _ in range(1000):
        if all(tab.frame and tab.frame["box"] for tab in tabs):
            return host
        pass_time(card_ms, *tabs, step=card_ms // 2)
        hand = host.app.state.peer.host.room.hand.race.hand
        for tab in tabs:
            for own in tab.frame["own"] if tab.frame and tab.frame["open"] else ():
                if move := hand.hint(own):
                    tab.app.state.peer.guest.play(own, move)
    raise AssertionError(f"the hand did not end: {host.status}")


def room_with_a_computer(seed, browser=None, name="Ann", **more):
    host = Tab(link(seed=seed, game="hand", **more), browser).enter(name, hosts=True)
    host.request("add_computer", level="hard")
    return host


def rows(tab):
    return json.loads(tab.ask("export"))["hands"]


def verdict(tab):
    told = tab.ask("of_hand")
    return "rated" if "rating" in told else words(told["why"])


def streaks(tab):
    daily = tab.ask("overview")["daily"]
    return daily["streak"], daily["longest"]


def upgraded(release):
    """A browser as a release left it: a daily deal, seed 1, and seed 2 at its box."""
    sample = ROOT / f"tests/samples/left-at-box-{release}.json"
    left = json.loads(sample.read_text(encoding="utf-8"))
    browser = Browser(**left["localStorage"])
    browser.earlier_statistics = left["statistics"]
    return browser


def test_a_daily_deal_that_was_left_counts_from_a_link_and_its_own_save_is_then_practice():
    tab = Driver()
    tab.ask("play_daily")
    left = tab.frame["match"]
    tab.send("match.leave")
    friend = play(Driver(daily_link(), tab.browser))
    assert (verdict(friend), streaks(friend)) == ("rated", (1, 1))
    tab.send("match.resume", name=left)
    assert tab.ask("day")["state"] == "done"
    tab.send("wake")
    assert (words(tab.frame["rules"]), tab.frame["stake"]) == (["Practice · Jan 2, 2027"], None)
    assert (verdict(play(tab)), len(rows(tab))) == (SEEN, 2)


def test_tomorrows_deal_from_a_link_is_named_and_the_next_day_says_that_it_was_played():
    tab = play(Driver(daily_link(1, level="expert")), card_ms=6000)
    assert words(tab.frame["rules"]) == ["Daily deal · Jan 3, 2027"]
    tab.now += DAY
    today = tab.ask("day")
    assert "lost" in words(today["result"])
    assert words(today["note"]).startswith("You played these cards early, on Jan 2, 2027")
    tab.ask("play_daily", level="easy")
    assert words(tab.frame["rules"]) == ["Practice · Jan 3, 2027"]
    assert verdict(play(tab, card_ms=300)) == SEEN
    assert [row["match"] for row in rows(tab)] == ["lost", "won"]


@pytest.mark.parametrize("actions", [1, 20])
def test_a_restart_of_a_link_to_the_daily_deal_warns_and_is_then_practice(actions):
    tab = play(Driver(daily_link(beat=3)), actions=actions)
    assert words(tab.frame["stake"]).startswith("This gives up the day’s deal")
    tab.send("match.restart")
    assert (verdict(play(tab)), streaks(tab)) == (SEEN, (0, 0))
    assert tab.ask("day")["state"] == "given-up"


@pytest.mark.parametrize(("days", "longest"), [(1, 1), (2, 0), (6, 0)])
def test_a_daily_deal_that_is_finished_days_late_adds_to_no_streak(days, longest):
    tab = Driver()
    tab.ask("play_daily")
    tab.send("table.pause")
    tab.now += days * DAY
    assert (verdict(play(tab)), streaks(tab)[1]) == ("rated", longest)
    assert bool(tab.ask("day", date=DATE)["note"]) == (not longest)


def test_the_days_cards_as_a_position_are_the_daily_deal():
    position = Hand.deal(daily_setup(DATE).seed).to_dict()
    tab = play(Driver(link(mode="computer", game="hand", position=position)))
    assert (verdict(tab), streaks(tab)) == ("rated", (1, 1))


@pytest.mark.parametrize("release", RELEASES)
def test_a_match_that_a_release_left_at_its_box_is_one_hand(release):
    tab = Driver(LEFT_AT_BOX, upgraded(release))
    tab.send("table.resume")
    assert (tab.phase, verdict(tab)) == ("hand-over", "rated")
    assert (len(rows(tab)), tab.browser.earlier_statistics) == (3, "")
    for query in (deal_link(1), deal_link(2), daily_link(-1)):
        assert verdict(play(Driver(query, tab.browser))) == SEEN


def doubled_file(*, replays=True, between=(), **changes):
    """The export of statistics in which the last hand was stored by both releases."""
    _, extras, stored = upgraded("both-releases").earlier_statistics.split("\n")
    names = json.loads((ROOT / "tests/samples/statistics-1.json").read_bytes())["hands"][0]
    hands = [dict(zip(names, row, strict=False)) for row in json.loads(f"[{stored}]")]
    for hand in hands if replays else ():
        hand["replay"] = json.loads(extras)[0][hand["id"]]
    *earlier, twin = hands
    others = [hands[1] | {"id": "a" * 16, "at": twin["at"] - 1} | other for other in between]
    hands = [*earlier, *others, twin | changes]
    return json.dumps({"format": "nertz-statistics", "version": 1, "hands": hands})


@pytest.mark.parametrize(
    ("file", "hands"),
    [
        ({}, 3),
        ({"between": [{"ms": 1}]}, 4),
        ({"replays": False}, 3),
        ({"replays": False, "between": [{"ms": 1}]}, 5),
        ({"replays": False, "ms": 1}, 4),
        ({"replays": False, "match": "won"}, 4),
        ({"id": "b" * 16}, 4),
    ],
)
def test_a_hand_that_was_stored_twice_is_repaired_only_if_that_is_certain(file, hands):
    tab = Driver()
    assert tab.ask("bring_in", file=doubled_file(**file)) == hands
    assert tab.ask("bring_in", file=doubled_file(**file)) == 0


def test_what_a_tab_of_the_last_release_goes_on_storing_is_taken_in():
    tab = play(Driver(deal_link(9)))
    assert len(rows(tab)) == 1
    tab.browser.earlier_statistics = upgraded("second-release").earlier_statistics
    assert len(rows(tab)) == len(rows(tab.reloaded())) == 4


@pytest.mark.parametrize(
    ("query", "why", "kept"),
    [
        (link(mode="computer", position=Hand.deal(1).to_dict()), "were set, not shuffled", 1),
        (link(mode="computer", position={"seats": [seat("AH"), seat()]}), "Not counted", 0),
        (deal_link(1, turn=1), "standard rules", 1),
        (deal_link(1, pace=2), "standard rules and pace", 1),
        (deal_link(1, rivals="easy,easy"), "one rival", 1),
    ],
    ids=range(5),
)
def test_the_box_says_why_a_hand_is_not_rated(query, why, kept):
    tab = play(Driver(query))
    assert why in verdict(tab)
    assert (len(rows(tab)), tab.ask("overview")["rating"]) == (kept, None)


def test_a_room_with_one_computer_is_not_rated():
    host = play_in_room(room_with_a_computer(1))
    assert verdict(host) == "Hands in a room are not rated."
    (level,) = host.ask("overview")["levels"]
    assert (words(level["name"]), host.ask("overview")["rating"]) == ("With friends", None)


def test_a_hand_in_which_a_computer_stood_in_is_listed_and_not_rated():
    ann = Tab(link(seed=3, game="hand", nertz_cards=5)).enter("Ann", hosts=True)
    bo = Tab().enter("Bo").call(ann)
    pass_time(500, ann, bo)
    ann.request("start")
    pass_time(3000, ann, bo)
    pass_time(10_000, ann, step=500)
    ann.request("stand_in")
    pass_time(6000, ann, step=500)
    pass_time(1000, ann, bo.call(ann))
    ann.send("table.resume")
    play_in_room(ann, bo)
    assert verdict(bo) == "Not rated: a computer played part of this hand for you."
    assert words(bo.ask("overview")["recent"][0]["name"]) == "With friends, practice"
    assert verdict(ann) == "Hands in a room are not rated."


@pytest.mark.parametrize("how", ["give_up", "restart", "discard"])
def test_a_hand_that_is_given_up_counts_as_it_stood_and_the_question_says_so(how):
    tab = Driver("mode=computer&level=expert").count_down()
    tab.wait(20_000)
    tab.send("table.pause")
    own, rival = tab.race.hand.scores()
    assert f"counts for your rating as it stands: {own} to {rival}." in words(tab.frame["stake"])
    if how == "discard":
        tab.send("match.leave")
        assert rows(tab) == []
        tab.send("match.discard", name=tab.offers[0]["name"])
    else:
        tab.send(f"match.{how}")
    (row,) = rows(tab)
    assert (row["score"], row["rival_score"], row["quit"]) == (own, rival, True)
    seen = tab.ask("overview")
    assert (seen["rating"]["hands"], seen["bests"], seen["pace"]) == (1, None, [])


@pytest.mark.parametrize(("query", "ms"), [("mode=computer", 0), ("mode=computer&turn=1", 9000)])
def test_quitting_costs_nothing_before_the_first_move_or_in_a_hand_that_is_not_rated(query, ms):
    tab = Driver(query)
    tab.wait(ms)
    tab.send("table.pause")
    assert "rating" not in words(tab.frame["stake"])
    tab.send("match.give_up")
    assert rows(tab) == []


def test_a_look_at_a_deal_under_other_rules_uses_up_its_rating():
    tab = play(Driver(deal_link(1, nertz_cards=12)), actions=20)
    tab.send("match.give_up")
    tab = play(Driver(deal_link(1), tab.browser), actions=20)
    tab.ask("overview")
    tab.send("table.pause")
    assert "rating" not in words(tab.frame["stake"])
    assert verdict(play(tab)) == SEEN


def test_a_long_history_is_written_about_as_small_as_its_figures():
    (hand,) = Results.from_file(play(Driver(deal_link(1))).ask("export")).hands
    many = Results([hand._replace(replay=None)] * 20_000)
    assert len(str(many)) < 200 * 20_000
    assert Results.parse(str(many)) == many


class Player:
    """Opens a few deals by every door on two devices, and keeps its own account of them.

    A hand is known here by its length and scores, and a deal by its seed.
    """

    def __init__(self, rng, release):
        self.rng, self.done = rng, Counter()
        self.browsers = [upgraded(release) if release else Browser(), Browser()]
        self.browsers[1].secrets = count(1000)
        self.seeds = [1, 2, 3, *(daily_setup(day(offset)).seed for offset in (-1, 0, 1, 2))]
        # No pace comes twice, or is a sample's, so that no two hands are played alike.
        self.paces = rng.sample(range(401, 900, 2), 100)
        self.seed_of = {}
        self.finished = {browser: set() for browser in self.browsers}
        self.met = {browser: set() for browser in self.browsers}
        if release:
            stored = self.browsers[0].earlier_statistics.split("\n")[2]
            for row, seed in zip(json.loads(f"[{stored}]"), (self.seeds[3], 1, 2), strict=False):
                self.note(self.browsers[0], (row[8], row[5], row[6]), seed)

    def note(self, browser, hand, seed):
        self.seed_of[hand] = seed
        self.finished[browser].add(hand)
        self.met[browser].add(seed)

    def step(self):
        rng = self.rng
        browser = rng.choice([*self.browsers, self.browsers[0]])
        browser.time += rng.choice([0, 0, 0, HOUR, 9 * HOUR, DAY, -HOUR, -DAY])
        browser.utc_offset = rng.choice([0, -720, -480, 330, 840]) * 60_000
        doors = "start", "link", "challenge", "position", "rules", "daily", "saved", "saved"
        door = rng.choice([*doors, "room", "import"])
        self.done[door] += 1
        getattr(self, f"by_{door}")(browser, rng.choice(self.seeds))
        for tab in list(browser.tabs):
            tab.close()
        self.check(browser)

    def by_start(self, browser, seed):
        tab = Driver(self.rng.choice(["", link(seed=seed)]), browser, {"match": None})
        tab.send("match.play", mode="computer")
        self.go_on(tab)

    def by_link(self, browser, seed):
        self.go_on(Driver(deal_link(seed, game=self.rng.choice(["hand", 500])), browser))

    def by_challenge(self, browser, seed):
        self.go_on(Driver(deal_link(seed, level="medium", beat=9), browser))

    def by_position(self, browser, seed):
        position = Hand.deal(seed).to_dict()
        self.go_on(Driver(link(mode="computer", game="hand", position=position), browser))

    def by_rules(self, browser, seed):
        self.go_on(Driver(deal_link(seed, nertz_cards=5), browser))

    def by_daily(self, browser, _seed):
        tab = Driver(browser=browser, tab={"match": None})
        tab.ask("play_daily", level="easy")
        self.go_on(tab)

    def by_saved(self, browser, _seed):
        tab = Driver(browser=browser, tab={"match": None})
        if tab.offers:
            tab.send("match.resume", name=self.rng.choice(tab.offers)["name"])
            self.go_on(tab)

    def by_room(self, browser, seed):
        host = room_with_a_computer(seed, browser, name=f"Ann {self.done['room']}")
        play_in_room(host, card_ms=self.paces.pop() + 1)
        own, rival = (row["score"] for row in host.frame["box"]["rows"])
        self.note(browser, (host.send("review.just_scored")["times"][-1], own, rival), seed)
        assert verdict(host) in (SEEN, "Hands in a room are not rated.")

    def by_import(self, browser, _seed):
        (other,) = set(self.browsers) - {browser}
        theirs = Driver(browser=other, waits=True)
        tab = Driver(browser=browser, waits=True)
        tab.ask("bring_in", file=theirs.ask("export"))
        tab.ask("overview")
        theirs.close()
        self.finished[browser] |= self.finished[other]
        self.met[browser] |= self.met[other]

    def go_on(self, tab):
        """Finishes the hand, perhaps after a reload, a second tab or a restart, or leaves it."""
        rng, browser = self.rng, tab.browser
        what = rng.choice(["finish", "finish", "reload", "tab", "restart", "give_up", "leave"])
        self.done[what] += 1
        play(tab, self.paces.pop(), actions=12)
        if what != "finish" and not tab.race.is_over:
            if what in ("restart", "give_up"):
                self.met[browser].add(self.seed_at(tab))
            if what == "reload":
                tab = tab.reloaded()
            elif what == "tab":
                tab = Driver(tab.query, browser, tab.tab)
            else:
                tab.send(f"match.{what}")
        if not tab.frame:
            return
        play(tab, self.paces.pop())
        seed, hand = self.seed_at(tab), (tab.race.log[-1].ms, *tab.race.hand.scores())
        is_first, told = seed not in self.met[browser], verdict(tab)
        self.note(browser, hand, seed)
        self.done[told] += 1
        if is_first and not tab.setup.position and not tab.setup.rules.to_dict():
            assert told == "rated"
        kept = [row for row in rows(tab) if hand_of(row) == hand and not row["quit"]]
        assert (told == "rated") in [row["unrated"] is None for row in kept]
        if rng.random() < 0.3:
            tab.reloaded().send("table.resume")

    def seed_at(self, tab):
        if not tab.setup.position:
            return tab.session.match.hand_seed(tab.session.hand_index)
        return next(seed for seed in self.seeds if Hand.deal(seed).seats == tab.race.start.seats)

    def check(self, browser):
        tab = Driver(browser=browser, waits=True)
        kept = rows(tab)
        finished = Counter(hand_of(row) for row in kept if not row["quit"])
        assert finished == Counter(self.finished[browser])
        rated = Counter(
            int(row["seed"]) if row["quit"] else self.seed_of[hand_of(row)]
            for row in kept
            if row["unrated"] is None
        )
        assert set(rated.values()) <= {1}
        rating = tab.ask("overview")["rating"]
        assert (rating["hands"] if rating else 0) == len(rated)
        tab.close()


def hand_of(row):
    return row["ms"], row["score"], row["rival_score"]


def play_a_week(seed):
    player = Player(random.Random(seed), [None, *RELEASES][seed % 4])
    for _ in range(20):
        player.step()
    tab = Driver(browser=player.browsers[0], waits=True)
    file = tab.ask("export")
    assert tab.ask("bring_in", file=file) == 0
    assert tab.ask("export") == file
    return player.done


def test_by_any_doors_in_any_order_each_hand_is_kept_once_and_a_deal_rated_at_most_once():
    done = sum(map(play_a_week, range(4)), Counter())
    for each in ("start", "link", "challenge", "daily", "room", "import", "tab", "rated", SEEN):
        assert done[each] >= 3, done
