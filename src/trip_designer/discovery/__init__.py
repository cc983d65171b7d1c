"""From a vague wish, through a few questions, to three destinations."""

from trip_designer.discovery.intents import is_wish
from trip_designer.discovery.machine import Discovery
from trip_designer.discovery.state import DiscoveryState, Step

__all__ = ["Discovery", "DiscoveryState", "Step", "is_wish"]
