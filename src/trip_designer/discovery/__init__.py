"""From a vague wish, through a few questions, to three destinations."""

from trip_designer.discovery.machine import Discovery
from trip_designer.discovery.state import DiscoveryState, DiscoveryTurn

__all__ = ["Discovery", "DiscoveryState", "DiscoveryTurn"]
