"""A short packing list, from the weather, the plans and the brief."""

import re
from collections.abc import Sequence

from trip_designer.passages.everyday import plug_types
from trip_designer.preparation.weather import DayWeather
from trip_designer.resources import document
from trip_designer.text import counted, fold, listed
from trip_designer.trip.trip import Trip

_MOST_DAYS_OF_CLOTHES = 7
_FREEZING_C, _COLD_C, _COOL_C, _HOT_C = 2, 8, 15, 25
_WORDS = document("packing.yaml")


def packing_list(
    trip: Trip, weather: Sequence[DayWeather], home: str | None, visited: Sequence[str]
) -> dict[str, list[str]]:
    """The things, under the reason for them. Countries are ISO codes."""
    abroad = home is None or set(visited) != {home}
    clothes = f"Clothes for {counted(min(len(trip.dates), _MOST_DAYS_OF_CLOTHES), 'day')}"
    papers = ["Passport", "Travel insurance details", *_adapter(home, visited)] if abroad else ["Photo ID"]
    groups = {
        "Essentials": [*papers, "Phone charger", "Medicines", clothes, "Walking shoes"],
        "For the weather": _for_weather(weather),
        "For your plans": _for_plans(trip),
        "For your party": _for_party(trip, abroad=abroad),
    }
    return {reason: things for reason, things in groups.items() if things}


def _adapter(home: str | None, visited: Sequence[str]) -> list[str]:
    """None where every country has just the sockets of home."""
    others = [types for code in visited if not (types := plug_types(code)) or types != plug_types(home or "")]
    if visited and not others:
        return []
    needed = dict.fromkeys(types[0] for types in others if types)
    return [f"Plug adapter (type {listed(needed)})" if needed and all(others) else "Plug adapter"]


def _for_weather(weather: Sequence[DayWeather]) -> list[str]:
    low = min((day.low for day in weather if day.low is not None), default=_COOL_C + 1)
    high = max((day.high for day in weather if day.high is not None), default=_COOL_C)
    needed = {
        "Warm coat": low < _COLD_C,
        "Hat and gloves": low <= _FREEZING_C,
        "Jumper": low <= _COOL_C,
        "Rain jacket or umbrella": any(day.rainy for day in weather),
        **dict.fromkeys(("Sunscreen", "Sun hat", "Water bottle"), high >= _HOT_C),
    }
    return [thing for thing, is_needed in needed.items() if is_needed]


def _for_plans(trip: Trip) -> list[str]:
    plans = [s for s in trip.segments if s.kind != "hotel" and not s.meal]
    sights = [s for s in plans if s.suggested and s.category in _WORDS["sight_categories"]]
    told = [f"{s.name} {s.category}" if s.kind == "activity" else s.mode or "" for s in plans if s not in sights]
    told += [*trip.brief.interests, *(item.text for item in trip.lists if item.list == "ideas")]
    done, seen = fold(" ".join(told)), fold(" ".join([*told, *(sight.name for sight in sights)]))
    things = [
        thing
        for thing, words in _WORDS["for_plans"].items()
        if re.search(rf"\b(?:{'|'.join(words)})(?:e?s)?\b", seen if thing in _WORDS["for_sights"] else done)
    ]
    overnight = any(s.kind == "transport" and s.takes_a_slot and s.nights > 0 for s in plans)
    return [*things, "Eye mask and earplugs"] if overnight else things


def _for_party(trip: Trip, *, abroad: bool) -> list[str]:
    ages, diet = trip.brief.child_ages, fold(" ".join(trip.brief.diet))
    needs_explaining = re.search("|".join(_WORDS["diets_to_explain"]), diet)
    needed = {
        "Nappies and wipes": any(age < 3 for age in ages),
        "Pushchair or carrier": any(age < 4 for age in ages),
        "Snacks and games for the journey": any(age < 12 for age in ages),
        "A card that explains your diet in the local language": abroad and needs_explaining,
    }
    return [thing for thing, is_needed in needed.items() if is_needed]
