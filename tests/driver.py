"""Talks to the App as the page does, under a virtual clock, and keeps its storage for it."""

import datetime
import json
from itertools import count
from urllib.parse import urlencode

from nertz.app.main import App
from tests.words import words

DATE = "2027-01-02"
NOON = int(datetime.datetime.fromisoformat(f"{DATE}T12:00Z").timestamp()) * 1000
HOME = "https://example.com/nertz/"
DAY = 86_400_000


class Browser:
    """What tabs share: localStorage, the stored statistics, and the time of day."""

    def __init__(self, **stored):
        self.stored = stored
        self.aside = []
        self.statistics = ""
        self.earlier_statistics = ""
        self.is_full = False
        self.tabs = []
        self.time = NOON
        self.utc_offset = 0
        self.secrets = count()


class Driver:
    """One tab. It opens at ``query``, and the engine is there at once unless it ``waits``."""

    def __init__(self, query="", browser=None, tab=None, waits=False, secret=None, framed=False):
        self.browser = browser or Browser()
        self.browser.tabs.append(self)
        self.app, self.query, self.tab = App(), query, tab
        self.now, self.wake, self.frame = 0, None, None
        self.events, self.said, self.notices, self.posts, self.offers = [], [], [], [], []
        self._ids = count(1)
        self.send("page.calendar", epoch=self.browser.time, utc_offset=self.browser.utc_offset)
        secret = secret or str(next(self.browser.secrets))
        stored = self.browser.stored
        self.send("page.load", query=query, stored=stored, tab=tab, secret=secret, framed=framed)
        if not waits:
            self.send("page.ready", is_reading=False)

    def attempt(self, kind, **details):
        """Sends a command that may be refused."""
        text = json.dumps({"id": next(self._ids), "type": kind} | details)
        reply = json.loads(self.app.handle(text, self.now))
        self.frame, self.wake = reply.get("frame", self.frame), reply["wake"]
        if shown := reply.get("settings"):
            self.settings, self.locked = shown["values"], shown["locked"]
        self.offers = [] if self.frame else reply.get("offers", self.offers)
        self.events += self.frame["events"] if reply.get("frame") else []
        self.said += self.frame["said"] if reply.get("frame") else []
        self._carry_out(reply)
        self._carry_out(json.loads(self.app.afterwards() or "{}"))
        return reply

    def send(self, kind, **details):
        reply = self.attempt(kind, **details)
        assert "error" not in reply, reply["error"]
        return reply["answer"]

    def refusal(self, kind, **details):
        return words(self.attempt(kind, **details)["error"]["message"])

    def _carry_out(self, effects):
        self.notices += effects.get("notices", [])
        self.notices += [effects["challengeReply"]] if "challengeReply" in effects else []
        self.posts += effects.get("posts", [])
        self.tab = effects.get("tab", self.tab)
        self.query = "" if effects.get("dropsLink") else self.query
        for name in effects.get("aside", []):
            self.browser.aside.append(self.browser.stored.pop(name, None))
        self._store(effects.get("writes", {}))

    def _store(self, writes):
        stored = self.browser.stored
        changes = {k: v for k, v in writes.items() if v is None or not self.browser.is_full}
        for name, text in changes.items():
            stored.pop(name, None) if text is None else stored.update({name: text})
        for other in self.browser.tabs if changes else ():
            if other is not self:
                other.send("page.stored", changes={name: stored.get(name) for name in changes})

    def close(self):
        self.browser.tabs.remove(self)
        self.browser.time += self.now + 1

    def reloaded(self, **options):
        self.close()
        return Driver(self.query, self.browser, self.tab, **options)

    def choose(self, **changes):
        self.send("settings.change", changes=changes)

    def ask(self, kind, **details):
        """Brings the stored statistics up to date, as the page does before it asks about them."""
        browser = self.browser
        update = self.send(
            "statistics.read", text=browser.statistics, earlier=browser.earlier_statistics
        )
        if update["text"] and not browser.is_full:
            browser.statistics, browser.earlier_statistics = update["text"], ""
            self.send("statistics.stored", receipt=update["receipt"])
        return self.send(f"statistics.{kind}", **details)

    def shares(self, just_scored=False):
        return self.send("review.shares", home=HOME, just_scored=just_scored)

    def start(self, *seats, foundations=(), wait=True, **parameters):
        """Starts a match, from a position if seats are given, and waits out the countdown."""
        if seats:
            parameters["position"] = {"seats": seats, "foundations": list(foundations)}
        message = {"nertz": 1, "type": "start", "params": {"mode": "two"} | parameters}
        self.send("embedding.hear", message=message)
        return self.count_down() if wait else self

    def count_down(self):
        self.wait_until(lambda: self.phase != "countdown")
        return self

    def wait(self, ms):
        """Lets time pass, with every timer on time."""
        end = self.now + ms
        while self.wake is not None and self.wake < end:
            self.now = self.wake
            self.send("wake")
        self.now = end
        self.send("wake")

    def wait_until(self, condition):
        for _ in range(10_000):
            if condition():
                return
            assert self.wake is not None, "nothing more will happen"
            self.now = self.wake
            self.send("wake")
        raise AssertionError("it never happened")

    def play_out(self):
        """Follows the hints to the end of the hand, and waits for the score box's buttons."""
        while not self.session.box_is_ready:
            self.wait(500)
            for seat in self.race.people:
                if self.session.takes_moves and (move := self.race.hand.hint(seat)):
                    self.session.play(seat, move)
        self.send("wake")

    def sees(self, pile, card=None):
        card = card or next(reversed(self.cards(pile)), None)
        return {"pile": pile, "card": card, "ready": card in self.frame["ready"]}

    def tap(self, pile, card=None):
        self.send("table.tap", **self.sees(pile, card))

    def key(self, pile):
        self.send("table.key", **self.sees(pile))

    def drop(self, pile, *over, card=None):
        self.send("table.drop", **self.sees(pile, card), over=over)

    def cards(self, pile):
        return self.frame["piles"][pile]["cards"]

    def kinds(self, seat=None):
        return [event["kind"] for event in self.events if seat in (None, event["seat"])]

    def heard(self):
        """All that has been said since this was last asked."""
        said, self.said = self.said, []
        return " ".join(words(said))

    def told(self):
        notices, self.notices = self.notices, []
        return " ".join(words(notices))

    @property
    def phase(self):
        return self.frame["phase"] if self.frame else "menu"

    @property
    def session(self):
        return self.app.state.table.session

    @property
    def race(self):
        return self.session.race

    @property
    def setup(self):
        return self.session.setup


def link(**parameters):
    return urlencode(
        {k: json.dumps(v) if isinstance(v, dict) else v for k, v in parameters.items()}
    )
