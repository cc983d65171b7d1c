"""What a discovery needs of language. `reader/wishes.py` provides it."""

from dataclasses import dataclass
from datetime import date
from typing import Literal, Protocol

from trip_designer.discovery.state import DiscoveryState, Offer, Topic, Wishes
from trip_designer.places.location import Location

Move = Literal[
    "wish", "skip", "skip_all", "go_back", "cheaper", "fancier", "closer", "others", "pick", "ask_about", "yes", "no"
]


@dataclass(frozen=True)
class Heard:
    wishes: Wishes
    """With whatever the message adds or changes."""
    moves: frozenset[Move]
    offers: tuple[Offer, ...] = ()
    """Those picked or asked about."""
    place: Location | None = None
    """A pick that was never on offer."""
    topic: Topic | None = None
    """The question to go back to, if the message names one."""


class Listener(Protocol):
    def wish(self, text: str, today: date) -> Wishes:
        """What the message that starts a discovery already says."""

    def option(self, text: str, topic: Topic, wishes: Wishes, today: date) -> Wishes:
        """The wishes after a text that is known to answer the question on `topic`."""

    def hear(self, text: str, state: DiscoveryState, today: date) -> Heard | None:
        """None for a message that is not about the discovery."""
