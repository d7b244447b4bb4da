"""All that the app knows, in one place."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from nertz.app.device import Device, Tab
from nertz.app.in_room import InRoom
from nertz.app.links.link import Link
from nertz.app.playing import Playing
from nertz.app.storage.saves import SavedMatches
from nertz.app.storage.settings import Settings
from nertz.app.table import Table
from nertz.present.screen import Offer, Screen
from nertz.referee.setup import Setup

if TYPE_CHECKING:
    from nertz.app.replay import Replay
    from nertz.app.storage.statistics import StoredStatistics
    from nertz.room.peer import Peer


@dataclass
class Menu:
    """The start screen. All but its offers belong to the one that the page opens with."""

    offers: list[Offer] = field(default_factory=list)
    link: Link | None = None
    """What the address asks for. It takes the remembered set-up's place, until a match begins."""
    link_is_bad: bool = False
    is_loading: bool = False
    """Whether the page has yet to say that it is ready for a match."""
    tab: Tab | None = None
    chosen_pace: str | None = None
    """A saved match keeps its own pace, unless the player has just chosen one."""


class State:
    def __init__(self) -> None:
        self.device = Device()
        self.settings = Settings(self.device)
        self.saves = SavedMatches(self.device)
        self.screen: Menu | Playing | InRoom = Menu()
        self.replay: Replay | None = None
        """The finished hand that is being looked at, over whichever screen."""
        self.address = ""
        """The parameters that a reload would find."""
        self.left_out: set[str] = set()
        """The parts of the game that are not offered in another site's frame."""
        self.is_hidden = False
        self.shown = Screen()
        """What the page was last given to draw."""

    @cached_property
    def statistics(self) -> "StoredStatistics":
        from nertz.app.storage.statistics import StoredStatistics

        return StoredStatistics(self.device)

    @property
    def playing(self) -> Playing | None:
        return self.screen if isinstance(self.screen, Playing) else None

    @property
    def peer(self) -> "Peer | None":
        return self.screen.peer if isinstance(self.screen, InRoom) else None

    @property
    def table(self) -> Table | None:
        return self.screen.table if isinstance(self.screen, InRoom) else self.playing

    @property
    def setup(self) -> Setup:
        """The set-up that the start screen shows, and that its buttons play."""
        link = self.screen.link if isinstance(self.screen, Menu) else None
        return link.setup if link else self.settings.setup

    def wake_at(self) -> int | None:
        if isinstance(self.screen, InRoom):
            return self.screen.wake_at()
        return self.playing.session.wake_at() if self.playing else None
