"""A discovery's words."""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_

from trip_designer.discovery.matching import DestinationFit, Miss, TripCost
from trip_designer.discovery.state import KINDS, Offer, Suggestion, Wishes
from trip_designer.phrases.months import season
from trip_designer.places.destinations import destinations
from trip_designer.places.names import key
from trip_designer.text import counted, listed

_EASED = {
    Miss.CHEAPER: "the lower price",
    Miss.CLOSER: "the shorter distance",
    Miss.NEW: "the wish for new places",
    Miss.CLIMATE: "the weather",
    Miss.SEASON: "the time of year",
    Miss.RANGE: "the distance",
    Miss.JOURNEY: "the journey for so short a trip",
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


def offer(fit: DestinationFit, wishes: Wishes) -> Offer:
    destination, place = fit.destination, fit.destination.location
    reasons = [destination.pitch]
    if met := [KINDS[kind] for kind in wishes.kinds if kind in destination.kinds]:
        reasons.append(f"Good for {listed(met)}")
    if wishes.origin and fit.km:
        reasons.append(f"About {round(fit.km, -1):,.0f} km from {wishes.origin.label.split(',')[0]}")
    suggestion = Suggestion(
        name=place.name,
        country=place.country,
        reason=". ".join(reasons) + ".",
        season=season(destination.months),
        estimated_cost=fit.price.stay,
        cost_basis=_cost_basis(fit.price, wishes),
    )
    return Offer(
        suggestion=suggestion,
        label=place.label,
        point=place.point,
        months=destination.months,
        daily_usd=fit.price.daily_usd,
    )


def _cost_basis(price: TripCost, wishes: Wishes) -> str:
    who = f"{counted(wishes.head_count, 'person', 'people')} and {counted(wishes.day_count, 'day')}"
    basis = f"For {who} with {_STYLES[price.style]}"
    if wishes.style not in (None, price.style):
        limit = "not be cheaper" if wishes.cheaper_than_usd else "be over your budget"
        basis += f", as {_STYLES[wishes.style]} would {limit}"
    journey = f"is roughly {price.fare} more" if price.fare else "is extra"
    return f"{basis}; getting there and back {journey}."


def summary(wishes: Wishes) -> str:
    """What was understood, so that the traveller can correct it."""
    return "; ".join(part for part in _understood(wishes) if part)


def _understood(wishes: Wishes) -> Iterator[str | None]:
    yield listed(KINDS[kind] for kind in wishes.kinds)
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
    if unwanted := [*wishes.excluded, *(KINDS[kind] for kind in wishes.disliked_kinds)]:
        yield f"not {listed(unwanted, 'or')}"


def three_destinations(fits: Sequence[DestinationFit], offers: Sequence[Offer], wishes: Wishes) -> str:
    lines = [f"Three ideas for: {summary(wishes)}.", ""]
    lines += [f"{number}. {_described(offered.suggestion)}" for number, offered in enumerate(offers, 1)]
    if misses := reduce(or_, (fit.misses for fit in fits)):
        eased = listed(words for miss, words in _EASED.items() if miss in misses)
        names = listed(fit.destination.location.name for fit in fits if fit.misses)
        lines += ["", f"Fewer than three places that I can plan fit everything, so I eased {eased} for {names}."]
    if not wishes.origin and (wishes.within_km or wishes.border):
        lines += ["", "To keep to your distance I need your starting point: say “from” and your town."]
    return "\n".join([*lines, "", "Costs are rough. Pick one, or tell me what to change."])


def details(offers: Sequence[Offer]) -> str:
    """All that our table holds on some offers."""
    kinds = {ours.location.label: ours.kinds for ours in destinations()}
    paragraphs = []
    for offered in offers:
        known_for = listed(KINDS[kind] for kind in kinds.get(offered.label, ()))
        paragraphs.append(_described(offered.suggestion) + (f" People go for {known_for}." if known_for else ""))
    return "\n\n".join([*paragraphs, "Pick one, or tell me what to change."])


def _described(place: Suggestion) -> str:
    title = place.name if key(place.name) == key(place.country) else f"{place.name}, {place.country}"
    cost = f"About {place.estimated_cost}. {place.cost_basis}".strip()
    return f"**{title}**: {place.reason} Best time: {place.season}. {cost}"
