"""What a message adds to the traveller's wishes, by rules alone."""

from collections.abc import Iterable, Iterator
from datetime import date
from typing import Any

from trip_designer.discovery.figures import TIME_OF_YEAR, read_figures
from trip_designer.discovery.mentions import ORIGIN, is_negated, mentions
from trip_designer.discovery.state import Origin, Topic, Wishes
from trip_designer.discovery.vocabulary import COOL, KINDS, MOODS, STYLES, WARM, any_of
from trip_designer.places.destinations import destinations
from trip_designer.places.gazetteer import Gazetteer, well_known

_CHANGE_OF_MIND = any_of(r"instead|actually|rather|(?:what|how) about|change|switch|make it|i meant|sorry|wait")
_PRICEY = any_of(r"expensive|pricey|costly")
_DOMESTIC = any_of(r"domestic\w*|(?:my|our)(?: own)? country|staycation")
_ABROAD = any_of(r"abroad|overseas|international\w*|another country")
_HOURS_AWAY = any_of(r"(\d\d?)[ -]?(?:hours?|hrs?|h)")
_BY_LAND = any_of(r"driv\w+|car|road|train")
_RANGES = {
    any_of(r"driv(?:e|ing) (?:away|distance)|short drive|by car|no fl(?:ying|ights)|without flying"): 500,
    any_of(r"nearby|close (?:by|to home)|near (?:home|me|us)|not (?:too )?far"): 1_500,
    any_of(r"short.(?:flight|haul)|no long.(?:flights?|haul)"): 3_000,
}
_KM_AN_HOUR_BY_LAND, _KM_AN_HOUR_BY_AIR = 60, 700
# Each is a town somewhere, but in an answer it is a word.
_NOT_TOWNS = any_of(r"^(?:the|a|an|my|our|me|us|of|to|in|i|we|no|yes|ok|any|all|here|there|work|about|time|mid|best)")


def is_change_of_mind(text: str) -> bool:
    return bool(_CHANGE_OF_MIND.search(text))


def read_wishes(text: str, topic: Topic | None, wishes: Wishes, gazetteer: Gazetteer, today: date) -> Wishes:
    """`topic` is that of the question being answered, which gives a bare number or name its meaning."""
    text = " ".join(text.replace("’", "'").split())
    if topic == "avoid":
        text = f"not {text}"
    if origin := _origin(text, topic, gazetteer):
        wishes = wishes.model_copy(update={"origin": origin, "closer_than_km": None})
    places = {} if origin and topic == "origin" else _places(text, wishes)
    changes = places | _kinds(text, wishes) | _climate(text) | _style(text) | _reach(text)
    changes |= read_figures(text, topic, wishes, today)
    is_another_holiday = bool(set(wishes.kinds) - set(changes["kinds"]) - MOODS)
    if "budget" in changes or "style" in changes or is_another_holiday:
        changes |= {"cheaper_than_usd": None, "too_dear": ()}
    if "areas" in changes:
        changes = {"closer_than_km": None, "within_km": None, "border": None} | changes
    return wishes.model_copy(update=changes)


def _origin(text: str, topic: Topic | None, gazetteer: Gazetteer) -> Origin | None:
    for name in _possible_origins(text, topic):
        if not (_NOT_TOWNS.match(name) and not well_known(name)) and (places := gazetteer.destinations(name)):
            home = places[0]
            return Origin(label=home.label, country=home.country, currency=home.currency, point=home.point)
    return None


def _possible_origins(text: str, topic: Topic | None) -> Iterator[str]:
    for rest in [match["place"] for match in ORIGIN.finditer(text)] + [text] * (topic == "origin"):
        words = rest.split()[:4]
        for length in range(len(words), 0, -1):
            name = " ".join(words[:length]).strip(".,!")
            is_word = TIME_OF_YEAR.match(name) or any(pattern.fullmatch(name) for _, pattern in KINDS.values())
            if not is_word:
                yield name


def _joined(earlier: Iterable[str], added: Iterable[str], without: Iterable[str]) -> tuple[str, ...]:
    removed = set(without)
    return tuple(name for name in dict.fromkeys([*earlier, *added]) if name not in removed)


def _places(text: str, wishes: Wishes) -> dict[str, Any]:
    named = list(mentions(text))
    wanted = [name for mention in named if mention.is_wanted and mention.is_area for name in mention.names]
    unwanted = [name for mention in named if not mention.is_wanted for name in mention.names]
    changes = {"excluded": _joined(wishes.excluded, unwanted, wanted)}
    if wanted or set(unwanted) & set(wishes.areas):
        changes["areas"] = _joined(wanted or wishes.areas, (), unwanted)
    return changes


def _kinds(text: str, wishes: Wishes) -> dict[str, Any]:
    places = [destination.location.name for destination in destinations()]
    # "Mexico City" asks for no city break.
    for name in (name for name in places if " " in name and name in text):
        text = text.replace(name, "there")
    found = sorted((match.start(), kind) for kind, (_, words) in KINDS.items() for match in words.finditer(text))
    unwanted = [kind for position, kind in found if is_negated(text, position)]
    wanted = [kind for _, kind in found if kind not in unwanted] + list(_kinds_of_examples(text))
    earlier = wishes.kinds
    if is_change_of_mind(text) and set(wanted) - MOODS:
        earlier = tuple(kind for kind in earlier if kind in ("family", "romance"))
    # Leaving the children at home rules out no place.
    disliked = _joined(wishes.disliked_kinds, unwanted, [*wanted, "family"])
    changes: dict[str, Any] = {"kinds": _joined(earlier, wanted, unwanted), "disliked_kinds": disliked}
    return changes | ({"climate": None} if {"ski", "aurora"} & set(wanted) else {})


def _kinds_of_examples(text: str) -> Iterator[str]:
    examples = {mention.place for mention in mentions(text) if mention.is_example and not mention.unwanted}
    for destination in destinations() if examples else ():
        if destination.location in examples:
            yield from destination.kinds[:3]


def _climate(text: str) -> dict[str, Any]:
    for words, said, opposite in ((WARM, "warm", "cool"), (COOL, "cool", "warm")):
        if any(not is_negated(text, match.start()) for match in words.finditer(text)):
            return {"climate": said}
        if words.search(text):
            return {"climate": opposite}
    return {}


def _style(text: str) -> dict[str, Any]:
    for style, words in STYLES.items():
        if match := words.search(text):
            return {"style": "mid-range" if is_negated(text, match.start()) else style}
    pricey = _PRICEY.search(text)
    return {"style": "simple"} if pricey and is_negated(text, pricey.start()) else {}


def _reach(text: str) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    if ranges := [km for words, km in _RANGES.items() if words.search(text)]:
        changes["within_km"] = min(ranges)
    if hours := _HOURS_AWAY.search(text):
        changes["within_km"] = int(hours[1]) * (_KM_AN_HOUR_BY_LAND if _BY_LAND.search(text) else _KM_AN_HOUR_BY_AIR)
    if _DOMESTIC.search(text):
        changes["border"] = "domestic"
    elif abroad := _ABROAD.search(text):
        changes["border"] = "domestic" if is_negated(text, abroad.start()) else "abroad"
    return changes
