"""What a file of the starter catalog must hold."""

from collections import Counter
from statistics import median
from zoneinfo import available_timezones

from trip_designer.geo import distance_km
from trip_designer.places.categories import CATEGORIES
from trip_designer.places.destinations import destinations
from trip_designer.places.rates import dated_rate
from trip_designer.resources import table

TIMES_OF_DAY = ("morning", "sunset", "evening")
DIETS = ("vegetarian", "vegan", "halal", "kosher", "gluten_free")
TAGS = (*TIMES_OF_DAY, *DIETS, "indoor", "kids", "adults", "steps", "book_ahead", "meal", "snack", "romantic", "quiet")
COLUMNS = "name,aliases,category,lat,lon,price,minutes,renown,closed,hours,season,tags,description,checked"
UNREADABLE = (ArithmeticError, AttributeError, KeyError, ValueError)

_DAYS = {"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"}
_REACH_KM = {"town": 130, "region": 250}
_LIKELY_USD = {"eat": (0.5, 250), "sleep": (10, 2500)}
_ZONES = available_timezones()


def faults(starter):
    try:
        if found := list(_heading_faults(starter)):
            return found
    except UNREADABLE as error:
        return [f"the heading cannot be read: {error!r}"]
    rows = table(f"places/{starter.path.name}")
    if ",".join(filter(None, rows[0])) != COLUMNS:
        return [f"the columns must be {COLUMNS}"]
    found = [f"{row['name']}: {fault}" for row in rows for fault in _row_faults(starter, row)]
    return found or list(_file_faults(starter))


def _heading_faults(starter):
    place = starter.location
    if place.kind not in _REACH_KM or place.timezone not in _ZONES:
        yield "the kind must be town or region, and the zone a known one"
    for listed in (destination.location for destination in destinations()):
        if (listed.name, listed.country) == (place.name, place.country) and listed.kind != place.kind:
            yield f"destinations.csv has it as a {listed.kind}"
    if not dated_rate(starter.heading["currency"], "USD"):
        yield "the currency has no exchange rate: give prices in USD"
    months = zip(*(map(int, starter.heading[key].split()) for key in ("high_c", "low_c", "wet_days")), strict=True)
    if [-40 <= low < high <= 48 and 0 <= wet <= 31 for high, low, wet in months] != [True] * 12:
        yield "the weather needs 12 likely figures in each line"


def _row_faults(starter, row):
    if None in row or None in row.values():
        yield "the row must have 14 cells"
        return
    try:
        place = starter.place(row)
    except UNREADABLE as error:
        yield " ".join(str(error).split())
        return
    least, most = _LIKELY_USD.get(place.kind, (0, 700))
    dollars = float(row["price"] or -1) * float(dated_rate(starter.heading["currency"], "USD")[0])
    rules = {
        "unknown category": place.category in set(CATEGORIES) - {"hotel", "other"},
        "unknown tag": set(place.tags) <= set(TAGS),
        "more than one time of day": len(set(place.tags) & set(TIMES_OF_DAY)) <= 1,
        "both kids and adults": not {"kids", "adults"} <= set(place.tags),
        "`closed` must be like `Mon Tue`": set(row["closed"].split()) < _DAYS,
        "`season` must be like `Apr-Oct`": bool(place.season) == bool(row["season"]),
        "no description or renown": place.description and row["renown"],
        "a missing or unlikely price": least <= dollars <= most,
        "a sight takes 10 to 600 minutes": not place.is_sight or 10 <= (place.minutes or 0) <= 600,
        "a place to eat needs hours": row["hours"] or place.kind != "eat",
        "the visit is longer than its hours": all(
            max(closes - opens for opens, closes in spans) >= (place.minutes or 0)
            for spans in (place.hours.week if place.hours else ())
            if spans
        ),
        "too far from the centre": distance_km(place.point, starter.centre) <= _REACH_KM[starter.location.kind],
    }
    yield from (fault for fault, kept in rules.items() if not kept)


def _file_faults(starter):
    places = starter.places
    kinds = Counter("see" if place.is_sight else place.kind for place in places)
    kinds["eat"] += sum("meal" in place.tags for place in places if place.is_sight)
    wanted = {"see": 12, "eat": 5, "sleep": 2} if "small" in starter.heading else {"see": 25, "eat": 10, "sleep": 3}
    yield from (f"{kinds[kind]} rows to {kind}, not {least}" for kind, least in wanted.items() if kinds[kind] < least)
    yield from (f"{name} is there twice" for name, count in Counter(place.id for place in places).items() if count > 1)
    if starter.location.kind == "town" and median(distance_km(place.point, starter.centre) for place in places) > 25:
        yield "most rows are far from the centre: is it a region?"
