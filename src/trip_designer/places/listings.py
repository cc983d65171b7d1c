"""Turns a guide's listings into places."""

import hashlib
import math
import re
from collections.abc import Iterator
from datetime import date

from trip_designer.geo import Point, distance_km
from trip_designer.phrases.hours import OpeningHours
from trip_designer.phrases.hours_text import read_hours
from trip_designer.phrases.months import MONTH, month_span, months_in
from trip_designer.places.categories import guess_category
from trip_designer.places.entry_price import cost_level, read_price
from trip_designer.places.place import CostLevel, Place
from trip_designer.resources import any_of
from trip_designer.sources.article import Listing
from trip_designer.sources.wikivoyage import LICENCE, Guide
from trip_designer.text import fold

_LONGEST_NAME = 120
_LONGEST_DESCRIPTION = 400
_OPENING_CHARACTERS = 150
_WORLD_FAMOUS_SITELINKS = 120
_SELDOM_OPEN_RENOWN = 0.05
_CATEGORY_OF_KIND = {"eat": "restaurant", "sleep": "hotel"}
_SHUT = re.compile(any_of("listings.shut"), re.IGNORECASE)
_SEASONAL_HOURS = re.compile(rf"(?P<months>(?:{MONTH}) ?(?:-|–|to) ?(?:{MONTH}))[:,]? (?P<hours>.+)", re.IGNORECASE)
_SKI_AREA = re.compile(r"\bski (?:area|resort|field|slope)", re.IGNORECASE)
_LOWEST_SKI_LATITUDE = 30
_SAME_ITEM_KM = 1
_LEVEL_OF_HEADING: dict[str, CostLevel] = {"budget": "low", "mid range": "medium", "splurge": "high"}
_EVENT = re.compile(rf"\b(?:{any_of('listings.events')})\b(?! hall)", re.IGNORECASE)
_CHORE = re.compile(rf"\b(?:{any_of('listings.chores')})", re.IGNORECASE)
_CAFE = re.compile(rf"\b(?:{any_of('listings.cafes')})", re.IGNORECASE)
_LESSER_KINDS = ("drink", "buy")
_NEVER_OPEN = OpeningHours(week=((),) * 7)


def places_in(guide: Guide, currency: str) -> list[Place]:
    listings = _without_repeats([entry for entry in guide.listings if not _is_everyday_shop(entry)])
    return [_place(listing, guide.sitelinks.get(listing.wikidata or "", 0), currency) for listing in listings]


def _is_everyday_shop(listing: Listing) -> bool:
    return listing.kind == "buy" and bool(_CHORE.search(f"{listing.heading} {listing.name}"))


def _without_repeats(listings: list[Listing]) -> Iterator[Listing]:
    """A region and its town may list one sight under two names; the Wikidata item and the position give it away."""
    seen: dict[str, Point] = {}
    for listing in listings:
        if listing.wikidata and listing.point:
            first = seen.setdefault(listing.wikidata, listing.point)
            if first is not listing.point and distance_km(first, listing.point) < _SAME_ITEM_KM:
                continue
        yield listing


def _place(listing: Listing, sitelinks: int, currency: str) -> Place:
    assert listing.point
    name, aliases = _names(listing)
    price = read_price(listing.price, currency) if listing.is_sight else None
    is_shut = bool(_SHUT.search(listing.hours))
    seldom_open = is_shut or _is_event(listing) or bool(_SHUT.search(listing.description[:_OPENING_CHARACTERS]))
    hours, season = _hours_and_season(listing.hours)
    description = _sentences(name, listing.description)
    identity = f"{fold(name)} {listing.kind in _CATEGORY_OF_KIND} {listing.point.lat:.3f} {listing.point.lon:.3f}"
    return Place.model_validate(
        {
            "id": f"wikivoyage:{hashlib.sha256(identity.encode()).hexdigest()[:16]}",
            "name": name,
            "aliases": aliases,
            **_kind_and_category(listing),
            **listing.point._asdict(),
            "description": f"({listing.hours[:120]}) {description}" if seldom_open and listing.hours else description,
            "cost_level": cost_level(price) if price else _level_of_heading(listing),
            "price": f"{price.amount} {price.currency}" if price and price.amount else None,
            "renown": _SELDOM_OPEN_RENOWN if seldom_open else _renown(listing, sitelinks),
            "hours": _NEVER_OPEN if is_shut else hours,
            "season": season or _ski_season(name, listing.point),
            "source": f"Wikivoyage: {listing.page.title}",
            "licence": LICENCE,
            "url": listing.page.url,
            "as_of": min(listing.page.edited, date.today()),
        }
    )


def _names(listing: Listing) -> tuple[str, tuple[str, ...]]:
    """`Shukkeien (縮景園)` and `縮景園 (Shukkeien)` are both called Shukkeien, and known by either name."""
    name = listing.name[:_LONGEST_NAME].strip(" .,:;")
    others = re.split(r"[,;/()]| or ", listing.alt[:_LONGEST_DESCRIPTION])
    if both := re.fullmatch(r"([^()]+) \(([^()]+)\)", name):
        name, other = both.groups() if re.search("[a-z]", fold(both[1])) else reversed(both.groups())
        others.append(other)
    return name or listing.name, tuple(other.strip() for other in others if other.strip())


def _hours_and_season(text: str) -> tuple[OpeningHours | None, list[int] | None]:
    """`Apr-Oct 09:00-18:00` gives both. Where several seasons have hours of their own, neither is read."""
    if (seasonal := _SEASONAL_HOURS.fullmatch(text)) and (hours := read_hours(seasonal["hours"])):
        return hours, sorted(months_in(seasonal["months"]))
    return read_hours(text), None


def _ski_season(name: str, point: Point) -> list[int] | None:
    if abs(point.lat) < _LOWEST_SKI_LATITUDE or not _SKI_AREA.search(name):
        return None
    return month_span(12, 4) if point.lat > 0 else month_span(6, 10)


def _level_of_heading(listing: Listing) -> CostLevel | None:
    """Guides sort restaurants and hotels by price."""
    return None if listing.is_sight else _LEVEL_OF_HEADING.get(fold(listing.heading))


def _kind_and_category(listing: Listing) -> dict[str, object]:
    """A guide's Drink section holds cafés as well as bars."""
    if listing.kind == "drink" and _CAFE.search(f"{listing.heading} {listing.name}"):
        return {"kind": "eat", "category": "restaurant", "tags": ("snack",)}
    if listing.kind == "drink":
        return {"kind": "do", "category": "nightlife"}
    if listing.kind == "buy":
        return {"kind": "do", "category": "market" if guess_category(listing.name) == "market" else "shopping"}
    return {"kind": listing.kind, "category": _category(listing)}


def _category(listing: Listing) -> str:
    if listing.kind in _CATEGORY_OF_KIND:
        return _CATEGORY_OF_KIND[listing.kind]
    guesses = [
        guess_category(listing.name),
        guess_category(listing.alt),
        "entertainment" if _is_event(listing) else "other",
        guess_category("", listing.description),
        guess_category(listing.heading),
    ]
    return next((guess for guess in guesses if guess not in ("other", *_CATEGORY_OF_KIND.values())), "other")


def _is_event(listing: Listing) -> bool:
    """A festival is on for a few days a year, so it should not be planned for any others."""
    dated = months_in(listing.hours) and not re.search(r"\d:\d\d|\d ?[AP]M", listing.hours)
    return listing.kind == "do" and bool(dated or _EVENT.search(f"{listing.heading} {listing.name}"))


def _renown(listing: Listing, sitelinks: int) -> float:
    """How many wikis write about it; failing that, how much this guide does."""
    written_up = min(len(listing.description) / 800, 1)
    by_guide = 0.1 + 0.1 * (listing.kind == "see") + 0.1 * bool(listing.wikidata) + 0.15 * written_up
    by_guide -= 0.05 * (listing.kind in _LESSER_KINDS)
    by_world = 0.2 + 0.8 * min(math.log1p(sitelinks) / math.log(_WORLD_FAMOUS_SITELINKS), 1) ** 1.5 if sitelinks else 0
    return round(max(by_guide, by_world), 2)


def _sentences(name: str, text: str) -> str:
    """As many whole sentences as fit."""
    text = re.sub(r"^(?:\([^()]*\))?[\s\-–—:,.]*", "", text)
    if re.match(r"(?:is|was|are|were|has) ", text):
        text = f"{name} {text}"
    if len(text) > _LONGEST_DESCRIPTION:
        start = text[:_LONGEST_DESCRIPTION]
        text = start[: start.rindex(". ") + 1] if ". " in start[60:] else start.rsplit(" ", 1)[0] + "…"
    return text[:1].upper() + text[1:]
