"""recommend_places."""

import re
import textwrap
from typing import Annotated, Any, ClassVar, NamedTuple

from pydantic import BeforeValidator, Field

from trip_designer.errors import UserError
from trip_designer.geo import Point
from trip_designer.phrases.months import season
from trip_designer.places.catalog import no_guide
from trip_designer.places.location import Location
from trip_designer.places.place import SIGHT_KINDS, Place
from trip_designer.places.reach import reaches
from trip_designer.places.sight_names import spellings, words_of
from trip_designer.places.starter import SOURCE
from trip_designer.planning.interests import read_taste
from trip_designer.planning.ranking import NO_BRIEF, RankedPlace
from trip_designer.planning.suitability import objection, rules_anything_out
from trip_designer.text import fold
from trip_designer.tools.arguments import Arguments, Day, Name
from trip_designer.tools.locating import destination_in_question
from trip_designer.tools.timing import day_said
from trip_designer.tools.tool import Context, Effect, Outcome, tool
from trip_designer.trip.brief import Brief
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip
from trip_designer.trip.warnings import FALLBACK, TripWarning

Interests = Annotated[
    str,
    Field(max_length=1_000),
    BeforeValidator(lambda value: ", ".join(map(str, value)) if isinstance(value, list) else value),
]
_USUAL_LIMIT = 5
_SHOWN_DESCRIPTION = 200
_WALKING_KM = 2
_QUARTERS = ("area", "neighbourhood")


class _Spot(NamedTuple):
    name: str
    point: Point


class RecommendPlaces(Arguments):
    synonyms: ClassVar = {"destination": "near", "location": "near", "query": "interests", "category": "interests"}

    interests: Interests | None = Field(None, description="What is wanted, in English: vegetarian ramen")
    near: Name | None = Field(None, description="A town, a sight or their hotel; by default, where the traveller is")
    day: Day | None = Field(None, description="Near where they are on this day")
    limit: int | None = Field(None, ge=1, le=100)


@tool(writes=False, effects=Effect.QUOTES_OUTSIDE_TEXT)
def recommend_places(args: RecommendPlaces, context: Context) -> Outcome:
    """List real places to see or eat at, or areas to stay in, that suit the brief. Returns each one's
    tags, hours, rough price and source. It adds nothing, and knows no availability or live prices."""
    location, spot = _where(args, context)
    found, trip = context.kit.catalog.around(location), context.open_trip
    if not found.places:
        raise UserError("no_places", " ".join([no_guide(location.name), *found.warnings]))
    brief = trip.brief if trip else NO_BRIEF
    asked = re.sub(re.escape(location.name), "", args.interests or "", flags=re.IGNORECASE)
    ranking = context.kit.ranker.rank(
        found.places,
        centre=(spot or location).point,
        interests=asked or "; ".join(brief.interests),
        tier=context.kit.gatekeeper.tier_of(trip, location.country_code) if trip else None,
        limit=args.limit or _USUAL_LIMIT,
        brief=brief,
        kinds=None if asked else SIGHT_KINDS,
        only_matches=bool(asked) and (args.limit is None or "see" not in read_taste(asked).kinds),
        within_km=_WALKING_KM if spot else None,
    )
    places = ranking.places if not asked or any(ranked.matches for ranked in ranking.places) else []
    ruled_out = _ruled_out([asked, args.near], location, brief, context)
    return Outcome(
        trip,
        text="\n\n".join([*ruled_out, _listing(places, (spot or location).name, asked, trip)]),
        data={"places": [place_view(ranked) for ranked in places]} | ({"ruled_out": ruled_out} if ruled_out else {}),
        places=places,
        ruled_out=ruled_out,
        warnings=fallbacks([*found.warnings, *ranking.warnings]),
    )


def place_view(ranked: RankedPlace) -> dict[str, Any]:
    place = ranked.place.model_dump(mode="json", exclude={"as_of"})
    return place | {"date": str(ranked.place.as_of)} | ranked.model_dump(exclude={"place"})


def fallbacks(messages: list[str]) -> list[TripWarning]:
    return [TripWarning(code=FALLBACK, message=message) for message in messages]


def _where(args: RecommendPlaces, context: Context) -> tuple[Location, _Spot | None]:
    """The town in question, and the hotel or sight in it that `near` names."""
    trip = context.open_trip
    day = day_said(args.day, context) if args.day is not None and trip else None
    if args.near and trip and trip.area:
        here = destination_in_question(None, day, context, "near")
        at_hotel = args.near.lower().endswith("hotel") and len(args.near.split()) <= 2
        beds = [s for s in trip.segments if s.kind == "hotel" and (day is None or s.start.day <= day <= s.end.day)]
        meant = beds if at_hotel else [s for s in trip.segments if args.near in (s.name, s.id)]
        for segment in meant:
            if segment.point:
                return _town_of(segment.point, here, context), _Spot(segment.name, segment.point)
        if meant and meant[0].kind == "hotel":  # It has no pin, but its town is known.
            town = here if at_hotel else destination_in_question(None, meant[0].start.day, context, "near")
            return town, _quarter_of(meant[0], town, context)
        if at_hotel or args.near.lower() in ("me", "us", "here"):
            return here, None
        sight = context.kit.catalog.find(args.near, here.point)
        if sight and (fold(sight.name) == fold(args.near) or not context.kit.gazetteer.locate(args.near, here.point)):
            return here, _Spot(sight.name, sight.point)
    return destination_in_question(args.near, day, context, "near"), None


def _quarter_of(hotel: Segment, town: Location, context: Context) -> _Spot | None:
    """The part of town that a hotel's name or address holds: Alfama, of `Memmo Alfama`."""
    said = words_of(f"{hotel.name} {hotel.location or ''}")
    quarters = (place for place in context.kit.catalog.around(town).places if place.category in _QUARTERS)
    return next((_Spot(each.name, each.point) for each in quarters if any(map(said.issuperset, spellings(each)))), None)


def _ruled_out(names: list[str | None], town: Location, brief: Brief, context: Context) -> list[str]:
    """Why a place that was asked about by name is not for this party. Its mere absence would read as ignorance."""
    if not rules_anything_out(brief):
        return []
    named = filter(None, (context.kit.catalog.find(name, town.point) for name in names if name))
    return sorted({f"{place.name} {reason}." for place in named if (reason := objection(place, brief))})


def _town_of(point: Point, here: Location, context: Context) -> Location:
    return here if reaches(here, point) else context.kit.gazetteer.nearest(point) or here


def _listing(places: list[RankedPlace], where: str, interests: str, trip: Trip | None) -> str:
    if not places:
        matching = f" that matches “{interests.strip()}”" if interests.strip() else ""
        ruled_out = trip and (trip.brief.avoid or rules_anything_out(trip.brief))
        return f"I know of nothing around {where}{matching}{' and suits your party' if ruled_out else ''}."
    lines = [
        f"{number}. {_line(ranked.place, trip, is_odd_one_out=bool(interests) and not ranked.matches)}"
        for number, ranked in enumerate(places, 1)
    ]
    sources = "; ".join(dict.fromkeys(_short_source(ranked.place) for ranked in places))
    return "\n".join([f"Around {where}:", "", *lines, "", f"Sources: {sources}."])


def _short_source(place: Place) -> str:
    return SOURCE if place.source.startswith(SOURCE[:-1]) else place.source.partition(" (")[0]


def _line(place: Place, trip: Trip | None, *, is_odd_one_out: bool) -> str:
    facts = [place.category, "not a match"] if is_odd_one_out else [place.category]
    if place.season and not (trip and all(map(place.in_season_on, trip.dates))):
        facts.append(f"in season {season(place.season)}")
    if trip and (visit := next((s for s in trip.segments if s.point == place.point), None)):
        facts.append(f"already on Day {trip.day_number(visit.start.day)}")
    if place.rough_price and (price := place.rough_cost) and price.amount:
        facts.append(f"about {price}{' a night' if place.kind == 'sleep' else ''}")
    if "book_ahead" in place.tags:
        facts.append("book ahead")
    about = textwrap.shorten(place.description, _SHOWN_DESCRIPTION, placeholder="…")
    return f"**{place.name}** ({', '.join(facts)}){': ' if about else ''}{about}"
