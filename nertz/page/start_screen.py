"""The start screen shows one set-up, whatever it came from, and its buttons play exactly that."""

from collections.abc import Mapping
from dataclasses import replace
from urllib.parse import urlencode

from nertz.page import address, settings
from nertz.page.challenge import Claim
from nertz.page.settings import Settings
from nertz.referee.seat import PERSON, tidy_name
from nertz.referee.setup import Setup


class StartScreen:
    """A link's set-up takes the place of the remembered one, until a match has begun."""

    def __init__(self) -> None:
        self.remembered = dict(settings.STANDARD)
        self.link: dict[str, str] = {}
        """The address's parameters, while they wait for a match."""
        self.chosen: Settings = {}
        """What the player has changed since the last match began."""
        self.presets: Settings = {}
        """What an address or an embedder has set for this visit, until the player changes it."""
        self._linked: Settings = {}

    def follow(self, query: str) -> None:
        """Take up an address. A ValueError names what is wrong with it."""
        link = address.parameters(query)
        Claim.read(link)
        self._linked = settings.choices_of(address.read(link)) if link else {}
        self.link = link

    @property
    def shown(self) -> Settings:
        return self.remembered | self.presets | self._linked | self.chosen

    @property
    def is_newcomers(self) -> bool:
        """Whether nothing was ever played here, and neither a link nor the player chose a match."""
        has_chosen = any(self.shown[name] != settings.STANDARD[name] for name in settings.SET_UP)
        return not (self.shown["hasPlayed"] or self.link or has_chosen)

    @property
    def link_address(self) -> str:
        return urlencode(self.link)

    def choose(self, changes: Mapping[str, object]) -> None:
        settings.check(changes)
        self.remembered |= changes
        self.chosen |= changes
        self.presets = {name: value for name, value in self.presets.items() if name not in changes}

    def remember(self, stored: Settings) -> None:
        """Take up stored settings, which another tab may have changed."""
        self.chosen = {name: stored[name] for name in self.chosen}
        self.remembered = stored

    def setup(self, mode: str) -> Setup:
        link = self.link
        # A link with no mode seats all its rivals, however many people turn out to play.
        seats_level = "rivals" in link and link.get("mode") != "two"
        given = settings.parameters_of(self.shown, mode, seats_level)
        cards = {name: link[name] for name in ("seed", "position") if name in link}
        return self.with_names(address.read(given | cards))

    def with_names(self, setup: Setup) -> Setup:
        """Give a set-up's people the names that they have on this device."""
        names = [tidy_name(self.shown[name]) for name in settings.NAMES]
        seats = [*setup.seats]
        for index, name in zip(setup.people, names, strict=False):
            seats[index] = seats[index]._replace(name=name)
        if len(setup.people) == 1 and (partner := seats[0].partner) and partner.player == PERSON:
            seats[0] = seats[0]._replace(partner=partner._replace(name=names[1]))
        return replace(setup, seats=tuple(seats))

    def forget_link(self) -> None:
        self.link, self._linked, self.chosen = {}, {}, {}
