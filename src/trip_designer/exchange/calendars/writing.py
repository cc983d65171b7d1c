"""A trip as an iCalendar file."""

from datetime import UTC, date, datetime
from hashlib import sha256
from typing import TYPE_CHECKING

from trip_designer.exchange.calendars.zone_rules import zone_definition
from trip_designer.trip.moment import Moment
from trip_designer.trip.segment import Segment
from trip_designer.trip.trip import Trip

if TYPE_CHECKING:
    from icalendar import Event

OURS = "X-TRIP-DESIGNER-"
"""Opens the names of the properties that let an import restore what a calendar has no word for."""


def uid_of(trip: Trip, segment: Segment) -> str:
    """The same in every export. A shared calendar carries it, so it does not give the trip's id away."""
    return f"{segment.id}.{sha256(trip.id.encode()).hexdigest()[:20]}@trip-designer"


def write_calendar(trip: Trip) -> bytes:
    from icalendar import Calendar

    calendar = Calendar()
    heading = {
        "VERSION": "2.0",
        "PRODID": "-//Trip Designer//EN",
        "X-WR-CALNAME": trip.title,
        "X-PUBLISHED-TTL": "PT1H",
        f"{OURS}DESTINATION": trip.area.name if trip.area else trip.destination,
        f"{OURS}TIMEZONE": trip.timezone,
    }
    for name, value in heading.items():
        calendar.add(name, value)
    # Even an empty calendar must hold a component, so the trip's own zone is always there.
    ends = [end for segment in trip.segments for end in (segment.start, segment.end)]
    days = [trip.start_date, trip.end_date, *(end.day for end in ends)]
    years = range(min(days).year - 1, max(days).year + 2)
    for zone in sorted({trip.timezone, *(end.zone for end in ends)}):
        calendar.add_component(zone_definition(zone, years))
    now = datetime.now(UTC)
    for segment in trip.segments:
        calendar.add_component(_event(trip, segment, now))
    return bytes(calendar.to_ical())


def _event(trip: Trip, segment: Segment, now: datetime) -> "Event":
    from icalendar import Event

    cost = f"{total.amount} {total.currency}" if (total := segment.total) else None
    facts = {"Cost": cost, "Confirmation": segment.confirmation}
    description = [segment.notes, *(f"{label}: {fact}" for label, fact in facts.items() if fact)]
    ours = segment.model_dump(include={"kind", "mode", "origin", "destination", "confirmation", "category"})
    ours["cost"] = cost
    properties = {
        "UID": uid_of(trip, segment),
        "DTSTAMP": now,
        "SEQUENCE": trip.revision,
        "SUMMARY": segment.name,
        "DTSTART": segment.start.day if segment.all_day else _exactly(segment.start),
        "DTEND": segment.end.day if segment.all_day else _exactly(segment.end),
        "STATUS": "CONFIRMED" if segment.status == "booked" else "TENTATIVE",
        "TRANSP": "OPAQUE" if segment.takes_a_slot else "TRANSPARENT",
        "LOCATION": segment.location or segment.origin,
        "GEO": tuple(segment.point) if segment.point else None,
        "DESCRIPTION": "\n".join(filter(None, description)),
        **{OURS + name.upper(): value for name, value in ours.items()},
    }
    event = Event()
    for name, value in properties.items():
        if value:
            event.add(name, value)
    return event


def _exactly(moment: Moment) -> date:
    """A wall time cannot name the second pass through a repeated hour; UTC can."""
    return moment.instant if moment.fold else moment.aware
