"""A discovery's words."""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_

from trip_designer.discovery.matching import Fit, Miss
from trip_designer.discovery.state import Offer, Suggestion, Wishes
from trip_designer.discovery.vocabulary import KINDS
from trip_designer.places.destinations import destinations
from trip_designer.places.months import season
from trip_designer.places.names import key
from trip_designer.text import counted, listed

_EASED = {
    Miss.CHEAPER: "the lower price",
    Miss.CLOSER: "the shorter distance",
    Miss.NEW: "the wish for new places",
    Miss.CLIMATE: "the weather",
    Miss.SEASON: "the time of year",
    Miss.RANGE: "the distance",
    Miss.KIND: "the kind of holiday",
    Miss.AREA: "the part of the world",
    Miss.BUDGET: "the budget",
    Miss.DISLIKE: "what you wanted to avoid",
    Miss.EXCLUSION: "the places you ruled out",
}
_STYLES = {
    "luxury": "luxury hotels",
    "mid-range": "mid-range hotels",
    "simple": "simple guesthouses",
    "shoestring": "hostels and street food",
}


def offer(fit: Fit, wishes: Wishes) -> Offer:
    destination, place = fit.destination, fit.destination.location
    reasons = [destination.pitch]
    if met := [KINDS[kind][0] for kind in wishes.kinds if kind in destination.kinds]:
        reasons.append(f"Good for {listed(met)}")
    if wishes.origin and fit.km:
        reasons.append(f"About {round(fit.km, -1):,.0f} km from {wishes.origin.label.split(',')[0]}")
    suggestion = Suggestion(
        name=place.name,
        country=place.country,
        reason=". ".join(reasons) + ".",
        season=season(destination.months),
        estimated_cost=fit.cost,
    )
    return Offer(
        suggestion=suggestion, label=place.label, point=place.point, months=destination.months, daily_usd=fit.daily_usd
    )


def summary(wishes: Wishes) -> str:
    """What was understood, so that the traveller can correct it."""
    return "; ".join(part for part in _understood(wishes) if part)


def _understood(wishes: Wishes) -> Iterator[str | None]:
    yield listed(KINDS[kind][0] for kind in wishes.kinds)
    yield wishes.climate and f"{wishes.climate} weather"
    yield f"starting {wishes.start_date.day} {wishes.start_date:%b %Y}" if wishes.start_date else season(wishes.months)
    yield f"{counted(wishes.day_count, 'day')}{'' if wishes.days else ' (assumed)'}"
    yield f"{counted(wishes.head_count, 'person', 'people')}{'' if wishes.travelers else ' (assumed)'}"
    yield f"up to {wishes.total_budget}" if wishes.budget else wishes.style
    if wishes.origin:
        yield f"from {wishes.origin.label}"
        yield wishes.border
        yield f"within {wishes.within_km:,} km" if wishes.within_km else None
    yield f"in {listed(wishes.areas, 'or')}" if wishes.areas else None
    if unwanted := [*wishes.excluded, *(KINDS[kind][0] for kind in wishes.disliked_kinds)]:
        yield f"not {listed(unwanted, 'or')}"


def three_destinations(fits: Sequence[Fit], offers: Sequence[Offer], wishes: Wishes) -> str:
    lines = [f"Three ideas for: {summary(wishes)}.", ""]
    for number, (fit, offered) in enumerate(zip(fits, offers, strict=True), 1):
        place = offered.suggestion
        cost = f"About {place.estimated_cost} with {_STYLES[fit.style]}"
        lines.append(f"{number}. **{_title(place)}**: {place.reason} Best time: {place.season}. {cost}.")
    if misses := reduce(or_, (fit.misses for fit in fits)):
        eased = listed(words for miss, words in _EASED.items() if miss in misses)
        names = listed(fit.destination.location.name for fit in fits if fit.misses)
        lines += ["", f"Fewer than three places fit everything, so I eased {eased} for {names}."]
    if bare := [fit.destination.location.name for fit in fits if not fit.can_be_planned]:
        lines += ["", f"With live sources off, I know too few sights to plan the days in {listed(bare, 'or')}."]
    if not wishes.origin and (wishes.within_km or wishes.border):
        lines += ["", "To keep to your distance I need your starting point: say “from” and your town."]
    closing = "Costs are rough, for everyone, without the journey there. Pick one, or tell me what to change."
    return "\n".join([*lines, "", closing])


def details(offers: Sequence[Offer]) -> str:
    """All that our table holds on some offers."""
    kinds = {ours.location.label: ours.kinds for ours in destinations()}
    paragraphs = []
    for offered in offers:
        place, known_for = offered.suggestion, listed(KINDS[kind][0] for kind in kinds.get(offered.label, ()))
        fame = f" People go for {known_for}." if known_for else ""
        paragraphs.append(
            f"**{_title(place)}**: {place.reason}{fame} Best time: {place.season}. "
            f"About {place.estimated_cost} for everyone."
        )
    return "\n\n".join([*paragraphs, "Pick one, or tell me what to change."])


def _title(place: Suggestion) -> str:
    return place.name if key(place.name) == key(place.country) else f"{place.name}, {place.country}"
