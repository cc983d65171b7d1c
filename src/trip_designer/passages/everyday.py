"""Tap water, tipping, sockets, money and the airport: what travellers ask everywhere, for when no guide can be had."""

from functools import cache

from trip_designer import resources
from trip_designer.passages.passage import Passage, our_passage
from trip_designer.places.location import Location
from trip_designer.text import listed

_HEADINGS = {"water": "Health and drinking water", "tipping": "Tipping", "money": "Paying by cash or card"}
_SOURCE = "table of everyday facts (model-written, not checked)"


def everyday_facts(location: Location) -> dict[str, Passage]:
    """By topic."""
    facts = {}
    if way := _ways_from_airports().get((location.name, location.country_code)):
        facts["airport"] = our_passage(f"Getting from the airport to {location.name}", way, _SOURCE)
    if row := _table().get(location.country_code):
        sockets = f"Sockets in {location.country} take type {listed(plug_types(location.country_code), 'or')} plugs"
        facts["plugs"] = our_passage("Plugs and adapters", f"{sockets}, at {row['volts']} V.", _SOURCE)
        for topic, heading in _HEADINGS.items():
            sentence = resources.document("advice.yaml")[topic][row[topic]]
            facts[topic] = our_passage(heading, sentence.format(country=location.country), _SOURCE)
    return facts


def plug_types(country_code: str) -> list[str]:
    """By their IEC letters; empty where they are not known."""
    return _table().get(country_code, {}).get("plugs", "").split()


@cache
def _table() -> dict[str, dict[str, str]]:
    return {row["code"]: row for row in resources.table("everyday_facts.csv")}


@cache
def _ways_from_airports() -> dict[tuple[str, str], str]:
    return {(row["town"], row["country"]): row["way"] for row in resources.table("airport_transfers.csv")}
