"""Tap water, tipping and sockets: what travellers ask about every country, for when no guide can be had."""

from functools import cache

from trip_designer import resources
from trip_designer.passages.passage import Passage
from trip_designer.places.location import Location
from trip_designer.places.starter import OUR_LICENCE, WRITTEN
from trip_designer.text import listed

_WATER = {
    "safe": "Tap water is safe to drink in {}.",
    "cities": "Tap water is safe to drink in the largest cities of {}. Elsewhere, ask first or drink bottled water.",
    "treated": "Tap water is treated in the cities of {}, but most people drink it filtered, boiled or bottled.",
    "unsafe": "Do not drink the tap water in {}. Drink sealed bottled or boiled water, and be wary of ice.",
}
_TIPPING = {
    "none": "Tipping is not the custom in {}.",
    "optional": "Tipping is not expected in {}, though a little for good service is welcome.",
    "round": "In restaurants in {}, it is usual to round up the bill or tip 5 to 10%.",
    "ten": "A tip of about 10% is usual in restaurants in {}.",
    "service": "Restaurants in {} often add a service charge to the bill, and no further tip is needed then.",
    "high": "A tip of 15 to 20% is expected in restaurants, bars and taxis in {}.",
}


def everyday_facts(location: Location) -> dict[str, Passage]:
    """By topic."""
    if (row := _table().get(location.country_code)) is None:
        return {}
    sockets = f"Sockets in {location.country} take type {listed(plug_types(location.country_code), 'or')} plugs"
    facts = {
        "water": ("Health and drinking water", _WATER[row["water"]].format(location.country)),
        "tipping": ("Tipping", _TIPPING[row["tipping"]].format(location.country)),
        "plugs": ("Plugs and adapters", f"{sockets}, at {row['volts']} V."),
    }
    source, date = "Trip Designer's table of everyday facts (model-written, not checked)", WRITTEN.isoformat()
    return {
        topic: Passage(text=text, source=source, url=None, date=date, licence=OUR_LICENCE, heading=heading, kind="note")
        for topic, (heading, text) in facts.items()
    }


def plug_types(country_code: str) -> list[str]:
    """By their IEC letters; empty where they are not known."""
    return _table().get(country_code, {}).get("plugs", "").split()


@cache
def _table() -> dict[str, dict[str, str]]:
    return {row["code"]: row for row in resources.table("everyday_facts.csv")}
