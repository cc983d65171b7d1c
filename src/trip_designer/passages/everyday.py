"""Tap water, tipping and sockets: what travellers ask about every country, for when no guide can be had."""

from functools import cache

from trip_designer import resources
from trip_designer.passages.passage import Passage, our_passage
from trip_designer.places.location import Location
from trip_designer.text import listed

_SOURCE = "table of everyday facts (model-written, not checked)"


def everyday_facts(location: Location) -> dict[str, Passage]:
    """By topic."""
    if (row := _table().get(location.country_code)) is None:
        return {}
    sockets = f"Sockets in {location.country} take type {listed(plug_types(location.country_code), 'or')} plugs"
    water, tipping = (resources.document("advice.yaml")[topic][row[topic]] for topic in ("water", "tipping"))
    return {
        "water": our_passage("Health and drinking water", water.format(country=location.country), _SOURCE),
        "tipping": our_passage("Tipping", tipping.format(country=location.country), _SOURCE),
        "plugs": our_passage("Plugs and adapters", f"{sockets}, at {row['volts']} V.", _SOURCE),
    }


def plug_types(country_code: str) -> list[str]:
    """By their IEC letters; empty where they are not known."""
    return _table().get(country_code, {}).get("plugs", "").split()


@cache
def _table() -> dict[str, dict[str, str]]:
    return {row["code"]: row for row in resources.table("everyday_facts.csv")}
