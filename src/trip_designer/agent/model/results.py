"""A tool's result in the compact words that a language model reads."""

from collections.abc import Iterator

from trip_designer.agent.calls import has_effect
from trip_designer.agent.model.situation import AT_A_GLANCE, as_data, by_day, described, entry, outlook
from trip_designer.planning.ranking import RankedPlace
from trip_designer.text import clipped
from trip_designer.tools.call import Call
from trip_designer.tools.tool import Effect, Outcome
from trip_designer.trip import wording
from trip_designer.trip.settling import settle_up
from trip_designer.trip.trip import Trip
from trip_designer.trip.warnings import FALLBACK, HOLIDAY

_LONGEST_KEPT_RESULT = 600


def result_text(call: Call, outcome: Outcome, room: int, afterword: str = "") -> str:
    """All that the model needs in the turn of the call. The `afterword` is about the step as a whole."""
    trip = outcome.trip
    if trip and outcome.days_shown:
        return as_data(described(trip, outcome.days_shown, outcome.shown_segments, 2 * room, room))
    lines = _saved(outcome)
    if trip and outcome.stops:
        lines.append(as_data(plan_lines(trip, outcome, 2 * room)))
    elif has_effect(call, Effect.QUOTES_OUTSIDE_TEXT):
        found = "\n".join([*map(_place, outcome.places), *outcome.ruled_out]) if outcome.places else outcome.text
        lines.append(as_data([clipped(found, room)]))
    else:
        lines.append(outcome.text)
    for warning in outcome.warnings[:5]:
        lines.append(f"{'Caveat' if warning.code in (FALLBACK, HOLIDAY) else 'Warning'}: {warning.message}")
    if outcome.options:
        labels = " / ".join(option.label for option in outcome.options)
        lines.append(f"The traveller gets a button for this: {labels}. If it makes sense, end by asking that.")
    return clipped("\n".join(filter(None, [*lines, afterword])) or "Done.", 3 * room)


def kept_text(call: Call, outcome: Outcome) -> str:
    """The short form that later turns get: it quotes no guide and no view of the trip."""
    lines = _saved(outcome)
    if outcome.days_shown or (has_effect(call, Effect.QUOTES_OUTSIDE_TEXT) and not outcome.stops):
        lines.append(f"Read. {'; '.join(ranked.place.name for ranked in outcome.places or ())}".strip())
    elif not outcome.stops:
        lines.append(outcome.text)
    return clipped("\n".join(filter(None, lines)) or "Done.", _LONGEST_KEPT_RESULT)


def after_changes(trip: Trip, *, in_json_mode: bool) -> str:
    """What a step's changes have led to, so that a model need not read the trip again or do sums."""
    lines = [wording.spending(trip)] if trip.budget is not None else []
    if not in_json_mode:
        debts = "; ".join(f"{debtor} owes {to} {trip.money(amount)}" for debtor, to, amount in settle_up(trip))
        lines += [outlook(trip), debts and f"Settling up: {debts}", *_meals_left_behind(trip)[:5]]
    return "\n".join(filter(None, lines))


def _meals_left_behind(trip: Trip) -> list[str]:
    """The planner names a meal after the sight beside it, which may since have moved."""
    lines = []
    for meal in (segment for segment in trip.segments if segment.suggested and segment.is_filler):
        sight = meal.name.partition(" near ")[2]
        if sight and not any(sight in (other.name, other.location) for other in trip.starting_on(meal.start.day)):
            lines.append(f"{meal.id} is still called “{meal.name}”, though that has left its day: mend it.")
    return lines


def _saved(outcome: Outcome) -> list[str]:
    if outcome.stops:
        return ["Saved. The traveller sees the stops and their times."]
    return [f"Saved{f' {c.segment_id}' if c.segment_id else ''}. {c.summary}" for c in outcome.changes]


def plan_lines(trip: Trip, outcome: Outcome, room: int) -> Iterator[str]:
    """Ids, lengths and travel times: what it takes to judge a plan and repair it."""
    added = {change.segment_id for change in outcome.changes if change.action == "added"}
    days = {segment.start.day for segment in trip.segments if segment.id in added}
    entries = []
    for segment in (segment for segment in trip.segments if segment.start.day in days):
        stop = outcome.stops.get(segment.id)
        minutes = round(stop.leg.minutes) if stop else 0
        travel = f", {minutes} min {stop.leg.mode} to get there" if stop and minutes else ""
        entries.append((segment, entry(trip, segment, AT_A_GLANCE) + travel))
    return by_day(trip, days, entries, room)


def _place(ranked: RankedPlace) -> str:
    place = ranked.place
    price = place.price or (place.rough_price and f"about {place.rough_price}") or place.cost_level
    facts = [place.category, *place.tags, "" if ranked.matches else "not a match", price]
    facts += [f"{place.minutes} min" if place.minutes else "", place.hours.in_words() if place.hours else ""]
    source = place.source.partition(" (")[0]
    return f"{place.name} ({', '.join(filter(None, facts))}): {clipped(place.description, 300)} [{source}]"
