"""Tap water, tipping, sockets, money and the airport: what travellers ask everywhere, for when no guide can be had."""

from trip_designer import resources
from trip_designer.passages.passage import Passage, our_passage
from trip_designer.places.location import Location
from trip_designer.text import listed

_HEADINGS = {"water": "Health and drinking water", "tipping": "Tipping", "money": "Paying by cash or card"}
_SOURCE = "table of everyday facts (model-written, not checked)"


def everyday_facts(location: Location) -> dict[str, Passage]:
    """By topic."""
    facts = {}
    transfer = resources.rows_by("airport_transfers.csv", "town").get(location.name)
    if transfer and transfer["country"] == location.country_code:
        facts["airport"] = our_passage(f"Getting from the airport to {location.name}", transfer["way"], _SOURCE)
    if row := resources.rows_by("everyday_facts.csv", "code").get(location.country_code):
        sockets = f"Sockets in {location.country} take type {listed(plug_types(location.country_code), 'or')} plugs"
        facts["plugs"] = our_passage("Plugs and adapters", f"{sockets}, at {row['volts']} V.", _SOURCE)
        for topic, heading in _HEADINGS.items():
            sentence = resources.document("advice.yaml")[topic][row[topic]]
            facts[topic] = our_passage(heading, sentence.format(country=location.country), _SOURCE)
    return facts


def plug_types(country_code: str) -> list[str]:
    """By their IEC letters; empty where they are not known."""
    return resources.rows_by("everyday_facts.csv", "code").get(country_code, {}).get("plugs", "").split()
