"""recommend_places."""

import re
from dataclasses import replace
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field

from trip_designer.errors import UserError
from trip_designer.places.catalog import MORE_PLACES
from trip_designer.places.location import Location
from trip_designer.planning.ranking import RankedPlace
from trip_designer.tools.arguments import Arguments, Day, Name
from trip_designer.tools.locating import destination_in_question
from trip_designer.tools.timing import day_said
from trip_designer.tools.tool import Context, Outcome, tool
from trip_designer.trip.warnings import FALLBACK, TripWarning

Interests = Annotated[
    str,
    Field(max_length=1_000),
    BeforeValidator(lambda value: ", ".join(map(str, value)) if isinstance(value, list) else value),
]
_USUAL_LIMIT = 5
_SHOWN_DESCRIPTION = 200


class RecommendPlaces(Arguments):
    synonyms: ClassVar = {"destination": "near", "location": "near", "query": "interests", "category": "interests"}

    interests: Interests | None = None
    near: Name | None = Field(None, description="A town or a sight; by default, where the traveller is")
    day: Day | None = None
    limit: int | None = Field(None, ge=1, le=100)


@tool(writes=False, quotes_outside_text=True)
def recommend_places(args: RecommendPlaces, context: Context) -> Outcome:
    """List real places to see, do, eat or sleep. Adds nothing."""
    location = _centre(args, context)
    found = context.kit.catalog.around(location)
    if not found.places:
        raise UserError(
            "no_places", " ".join([f"I know no places around {location.name}.", MORE_PLACES, *found.warnings])
        )
    ranking = context.kit.ranker.rank(
        found.places,
        centre=location.point,
        interests=re.sub(re.escape(location.name), "", args.interests or "", flags=re.IGNORECASE),
        tier=context.kit.gatekeeper.tier_of(context.trip, location.country_code) if context.open_trip else None,
        limit=args.limit or _USUAL_LIMIT,
    )
    shown = [ranked for ranked in ranking.places if ranked.matches] or ranking.places
    intro = f"Around {location.name}:"
    if not any(ranked.matches for ranked in shown):
        intro = f"I know of nothing around {location.name} that matches “{args.interests}”. The best of the rest:"
    lines = [f"{number}. {_line(ranked)}" for number, ranked in enumerate(shown, 1)]
    sources = "; ".join(dict.fromkeys(ranked.place.source.partition(" (")[0] for ranked in shown))
    return Outcome(
        context.open_trip,
        text="\n".join([intro, "", *lines, "", f"Sources: {sources}."]),
        data={"places": [place_view(ranked) for ranked in (ranking.places if args.limit else shown)]},
        warnings=fallbacks([*found.warnings, *ranking.warnings]),
    )


def place_view(ranked: RankedPlace) -> dict[str, Any]:
    place = ranked.place.model_dump(mode="json", exclude={"as_of"})
    return place | {"date": str(ranked.place.as_of)} | ranked.model_dump(exclude={"place"})


def fallbacks(messages: list[str]) -> list[TripWarning]:
    return [TripWarning(code=FALLBACK, message=message) for message in messages]


def _centre(args: RecommendPlaces, context: Context) -> Location:
    day = day_said(args.day, context) if args.day is not None and context.open_trip else None
    trip = context.open_trip
    if args.near and trip and trip.area:
        here = destination_in_question(None, day, context, "near")
        at_hotel = args.near.lower().endswith("hotel") and len(args.near.split()) <= 2
        own = (s.point for s in trip.segments if s.point and (s.name == args.near or (at_hotel and s.kind == "hotel")))
        if point := next(own, None):
            return replace(here, point=point)
        if at_hotel or args.near.lower() in ("me", "us", "here"):
            return here
        if not context.kit.gazetteer.locate(args.near, here.point) and (
            sight := context.kit.catalog.find(args.near, here.point)
        ):
            return replace(here, point=sight.point)
    return destination_in_question(args.near, day, context, "near")


def _line(ranked: RankedPlace) -> str:
    place = ranked.place
    about = place.description
    if len(about) > _SHOWN_DESCRIPTION:
        about = about[:_SHOWN_DESCRIPTION].rsplit(" ", 1)[0] + "…"
    return f"**{place.name}** ({place.category}){': ' if about else ''}{about}"
